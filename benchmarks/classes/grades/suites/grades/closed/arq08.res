Media: 7.50
Melhor: Vera
Aprovados: 3 de 4
