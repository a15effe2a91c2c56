2 3
encontrado
