ERRO: conta inexistente
davi 0
nina 48
