limites = [0, 7, 15, 20, 32, 50, 64]
valores = [25, 25, 42.5, 60, 123, 217.5, 330.9]

def tarifa(x):
    for i in range(len(limites)):
        if limites[i] == x:
            return valores[i]
    return 0
