a 1
eis 1
nao 1
ou 1
questao 1
ser 2
