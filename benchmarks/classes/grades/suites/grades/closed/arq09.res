Media: 6.03
Melhor: Enzo
Aprovados: 8 de 12
