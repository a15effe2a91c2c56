from functools import lru_cache, reduce
from math import gcd, inf


def menor_troco(valor, moedas):
    if valor % reduce(gcd, moedas) != 0:
        return -1

    @lru_cache(maxsize=None)
    def f(resto, i):
        if resto == 0:
            return 0
        if resto < 0 or i == len(moedas):
            return inf
        return min(f(resto, i + 1), 1 + f(resto - moedas[i], i))

    r = f(valor, 0)
    return -1 if r == inf else r
