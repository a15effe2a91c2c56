def agrupar(pontos):
    grupos = []
    for p in pontos:
        novo = {p}
        outros = []
        for g in grupos:
            if p - 1 in g or p - 1j in g:
                novo |= g
            else:
                outros.append(g)
        grupos = outros + [novo]
    return grupos
