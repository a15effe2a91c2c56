Inter 4 4
Gremio 4 1
Caxias 3 -3
Juventude 0 -2
