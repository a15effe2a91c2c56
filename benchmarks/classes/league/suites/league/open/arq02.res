Guarani 4 3
Ponte 4 1
Ituano 0 -4
