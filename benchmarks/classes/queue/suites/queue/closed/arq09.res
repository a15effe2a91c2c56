Zeca
Yara
Davi
Beto
FILA VAZIA
