class Tela:
    def __init__(self, n):
        self.m = [[" "] * n for _ in range(n)]
    def pinta(self, y, x, c):
        self.m[y][x] = c
    def mostra(self):
        for l in self.m:
            print("".join(l).rstrip())
