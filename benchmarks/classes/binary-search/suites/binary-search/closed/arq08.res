4
encontrado
