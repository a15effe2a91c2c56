3 1 0
encontrado
