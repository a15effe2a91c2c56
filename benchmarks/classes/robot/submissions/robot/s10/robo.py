class Eixo:
    def __init__(self, pos, fim, menos, mais):
        self.pos, self.fim, self.menos, self.mais = int(pos), int(fim), menos, mais
    def percorre(self, movs):
        for m in movs:
            if m == self.menos and self.pos > 1:
                self.pos -= 1
            if m == self.mais and self.pos < self.fim:
                self.pos += 1
        return self.pos

if __name__ == "__main__":
    for movs, pos, esperado in [("NNL", 3, "1 4"), ("SSLLLN", 1, "2 4")]:
        print(Eixo(pos, 5, "N", "S").percorre(movs), Eixo(pos, 5, "O", "L").percorre(movs), "esperado", esperado)
