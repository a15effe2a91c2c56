ERRO: conta inexistente
eva 65
fabi 33
