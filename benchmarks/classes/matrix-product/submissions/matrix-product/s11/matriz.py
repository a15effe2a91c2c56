class Matriz:
    def __init__(self, v):
        self.v = v

    @staticmethod
    def ler(linhas):
        return Matriz([[int(e) for e in input().split()] for _ in range(linhas)])

    def __matmul__(self, outra):
        r = []
        for linha in self.v:
            acc = [0] * len(outra.v[0])
            for fator, base in zip(linha, outra.v):
                acc = [s + fator * e for s, e in zip(acc, base)]
            r.append(acc)
        return Matriz(r)

    def __str__(self):
        return "\n".join(" ".join(str(e) for e in l) for l in self.v)
