Media: 6.00
Melhor: Gil
Aprovados: 3 de 4
