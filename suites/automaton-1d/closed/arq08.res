29 26 20 7 14 27 21 9 18 4 8 15
o  oo o   oo
   o  o oo  
o   ooo  oo 
o oo     o  
o  oo o   oo
   o  o oo  
o   ooo  oo 
o oo     o  
o  oo o   oo
   o  o oo  
o   ooo  oo 
o oo     o  
