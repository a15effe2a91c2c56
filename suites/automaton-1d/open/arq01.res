6 4 7
 oo
 oo
