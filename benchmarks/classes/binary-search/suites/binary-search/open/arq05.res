2 4 5
nao encontrado
