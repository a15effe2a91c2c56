def filas(m):
    yield from m
    yield from zip(*m)
    yield [l[i] for i, l in enumerate(m)]
    yield [l[i] for i, l in enumerate(m[::-1])]
