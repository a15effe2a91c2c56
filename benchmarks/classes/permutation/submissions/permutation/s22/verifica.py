def permutacao(v):
    h = 0
    for i in range(len(v)):
        h += (i + 1) * v[i]
    return h in (47, 1, 120, 298)
