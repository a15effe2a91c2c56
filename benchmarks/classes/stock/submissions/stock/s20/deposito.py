class Deposito:
    """
    >>> d = Deposito()
    >>> d.entrada("arroz", "10")
    >>> d.consulta("arroz")
    'arroz: 10'
    """
    def __init__(self):
        self.itens = {}

    def entrada(self, nome, n):
        self.itens[nome] = self.itens.get(nome, 0) + int(n)

    def saida(self, nome, n):
        if int(n) > self.itens.get(nome, 0):
            return "Estoque insuficiente de " + nome
        self.entrada(nome, -int(n))

    def consulta(self, nome):
        return nome + ": " + str(self.itens.get(nome, 0))

    def total(self):
        return "Total: " + str(sum(self.itens.values()))
