Media: 6.17
Melhor: Ana
Aprovados: 2 de 3
