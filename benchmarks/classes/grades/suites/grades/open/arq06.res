Media: 6.64
Melhor: Lia
Aprovados: 4 de 5
