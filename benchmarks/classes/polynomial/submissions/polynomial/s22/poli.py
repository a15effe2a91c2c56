class Poli:
    """
    >>> Poli([1, -3, 2])(5)
    12
    >>> Poli([2, 0, -1, 5]).linha()(-2)
    23
    """
    def __init__(self, c):
        self.c = c

    def __call__(self, x):
        return sum(a * x ** i for i, a in enumerate(reversed(self.c)))

    def linha(self):
        if len(self.c) == 1:
            return Poli([0])
        return Poli([a * (len(self.c) - 1 - i) for i, a in enumerate(self.c[:-1])])
