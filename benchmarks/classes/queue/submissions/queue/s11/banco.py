from collections import deque
comum, pref = deque(), deque()

def atende():
    for f in (pref, comum):
        if f:
            return print(f.popleft())
    print("FILA VAZIA")

ACOES = {"CHEGA": comum.append, "PRIORIDADE": pref.append, "ATENDE": atende}
