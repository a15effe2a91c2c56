5 1 1 1 1 1 1 1 2 3
         o
        oo
       ooo
      oo o
     ooooo
    oo   o
   ooo  oo
  oo o ooo
