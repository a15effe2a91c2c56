1 1 1 1 1 1 2 3 5 1 1 1 1 1 1
       o       
      ooo      
     oo  o     
    oo oooo    
   oo  o   o   
  oo oooo ooo  
 oo  o    o  o 
oo oooo  oooooo
