ERRO: conta inexistente
ERRO: saldo insuficiente
lia 0
luan 80
