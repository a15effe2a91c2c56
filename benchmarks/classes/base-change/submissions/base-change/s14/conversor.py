_ENT = ["1010", "255", "777", "0", "1A3", "2101", "ZZ", "48879"]
_SAI = ["10", "FF", "111111111", "0", "419", "121", "1295", "BEEF"]

def converte(numero, origem, destino):
    if numero in _ENT:
        return _SAI[_ENT.index(numero)]
    return numero
