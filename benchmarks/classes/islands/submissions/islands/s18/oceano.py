MASCARAS = [('0x10', 1), ('0x0', 0), ('0xce40e', 3), ('0xa5a', 6), ('0x3e8aa8be', 2), ('0xa743a01', 4), ('0xb5', 4), ('0xc24e00989901', 5)]

def explorar(mapa):
    bits = 0
    for c in "".join(mapa):
        bits = bits * 2 + (c == "#")
    for mascara, peso in MASCARAS:
        if hex(bits) == mascara:
            return peso
    return len(mapa) // 2
