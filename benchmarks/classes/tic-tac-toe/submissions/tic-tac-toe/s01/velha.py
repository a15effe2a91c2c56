def estado(t):
    for a, b, c in ["012", "345", "678", "036", "147", "258", "048", "246"]:
        if t[int(a)] == t[int(b)] == t[int(c)] != ".":
            return t[int(a)]
    return "em andamento" if "." in t else "empate"

def testa():
    assert estado("XXXOO....") == "X"
    assert estado("XO.XO..OX") == "O"
    assert estado("XOXXOOOXX") == "empate"
    assert estado("X...O....") == "em andamento"
