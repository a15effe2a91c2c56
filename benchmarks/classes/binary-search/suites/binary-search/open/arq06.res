7 11 13 12
encontrado
