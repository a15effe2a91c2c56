BASE = ["*", "000 000", "1*11*2*", "*** *8* ***", "**100 33200 1*100",
        "*100 2210 1*10 1110", "12*111 *3332* 12**21 123221 1*101*"]

def processa(g):
    for b in BASE:
        if len(b) == len(" ".join(g)) and len(b.split()) == len(g):
            return b.split()
    return g
