ERRO: saldo insuficiente
ERRO: conta inexistente
cris 136
duda 99
enzo 66
