class Pilha:
    def __init__(self):
        self.itens = []

    def empilha(self, x):
        self.itens.append(x)

    def desempilha(self):
        return self.itens.pop()

    def vazia(self):
        return self.itens == []
