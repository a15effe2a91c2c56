0
encontrado
