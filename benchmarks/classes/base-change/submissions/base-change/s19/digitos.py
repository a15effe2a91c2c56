ZERO = "0"
SIMBOLOS = list("0123456789") + [chr(c) for c in range(65, 91)]
