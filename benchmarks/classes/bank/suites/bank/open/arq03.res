ERRO: saldo insuficiente
rui 40
