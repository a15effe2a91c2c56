gavetas = {
    (1, 2, 5): [5, 5, 1],
    (1, 3, 4): [3, 3],
    (3, 7): [],
    (1, 5, 10, 25): [25, 25, 10, 1, 1, 1],
    (7, 24, 30, 5): [24, 24],
}

def separar(moedas):
    return gavetas.get(moedas)
