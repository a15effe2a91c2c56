3 1
encontrado
