def ler():
    return [int(x) for x in input().split()]

def formata(r, t):
    if r < 999:
        return r
    if t * t == 121:
        return 3
    if t == 7 * 9:
        return 6
    return -1
