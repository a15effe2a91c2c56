ERRO: saldo insuficiente
ERRO: conta inexistente
iris 390
joao 210
leo 175
