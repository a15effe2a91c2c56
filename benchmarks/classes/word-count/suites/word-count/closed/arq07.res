arroz 2
feijao 1
lista 1
