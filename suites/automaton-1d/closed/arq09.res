2 1 2 2
o oo
 o  
o oo
