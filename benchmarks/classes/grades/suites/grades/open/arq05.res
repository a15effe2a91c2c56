Media: 3.75
Melhor: Joao
Aprovados: 0 de 2
