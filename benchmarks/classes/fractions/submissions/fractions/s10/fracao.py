import math

class Fracao:
    """Exemplo: 1/2 + 1/3 da 5/6 e 2/3 * 9/4 da 3/2."""
    def __init__(self, n, d):
        self.n, self.d = n, d
    @staticmethod
    def ler(s):
        return Fracao(*map(int, s.split("/")))
    def soma(self, o):
        return Fracao(self.n * o.d + o.n * self.d, self.d * o.d)
    def vezes(self, o):
        return Fracao(self.n * o.n, self.d * o.d)
    def __str__(self):
        if self.d == 0:
            return "ERRO"
        g = math.gcd(self.n, self.d)
        if self.d < 0:
            g = -g
        return str(self.n // g) if self.d == g else "{}/{}".format(self.n // g, self.d // g)
