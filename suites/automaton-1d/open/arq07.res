4 7 13 25 18 3 5 9 18
 oo   o  
o   o   o
  o   oo 
o   oo   
