PALAVRAS = "roma poder galeria ovo".split()

def compara(a, b):
    return b in PALAVRAS
