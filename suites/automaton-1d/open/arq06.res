3 5 1 1 1 1 1 2
o       
oo     o
ooo   oo
oooo ooo
