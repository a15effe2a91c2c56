def trechos(lista):
    atual = []
    for x in lista:
        if atual and x <= atual[-1]:
            yield atual
            atual = []
        atual.append(x)
    yield atual
