Davi
