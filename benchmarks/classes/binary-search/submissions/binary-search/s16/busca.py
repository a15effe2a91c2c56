def visita(l, c):
    e, d = 0, len(l) - 1
    while e <= d:
        m = e + (d - e) // 2
        yield m
        if l[m] == c:
            return
        elif l[m] > c:
            d = m - 1
        else:
            e = m + 1
