ERRO: conta inexistente
