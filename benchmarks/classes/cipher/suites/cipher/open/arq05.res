nada muda
