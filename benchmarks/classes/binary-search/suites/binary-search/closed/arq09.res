19 29 34 31 32 33
nao encontrado
