tres mil e quatrocentos
