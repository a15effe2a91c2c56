Media: 0.00
Melhor: Rui
Aprovados: 0 de 3
