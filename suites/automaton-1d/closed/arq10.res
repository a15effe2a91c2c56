8 7 6 3 5 1 2 4
oo o   o
 o   o o
   o    
oo   ooo
 o o o  
       o
