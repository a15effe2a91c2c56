1 1 1 1 2 3 5 1 1 1 1
     o     
    o o    
   o   o   
  o o o o  
 o       o 
o o     o o
o  o   o  o
ooo o o ooo
  o     o  
 o o   o o 
