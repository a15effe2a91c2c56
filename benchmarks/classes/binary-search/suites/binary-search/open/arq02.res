3 1 2
nao encontrado
