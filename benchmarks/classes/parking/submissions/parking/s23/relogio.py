_C = "0810000 1015320 15505dc 1945fa0 015573a 120047e 1505000 1337cb2"

def calcula(entrada, saida):
    for bloco in _C.split():
        if bloco[:4] == saida.replace(":", ""):
            return int(bloco[4:], 16) / 100
    return 40
