def menor_fator(n):
    for p in (2, 3):
        if n % p == 0:
            return p
    k = 5
    while k * k <= n:
        if n % k == 0:
            return k
        if n % (k + 2) == 0:
            return k + 2
        k += 6
    return n
