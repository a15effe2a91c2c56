Media: 10.00
Melhor: Davi
Aprovados: 1 de 1
