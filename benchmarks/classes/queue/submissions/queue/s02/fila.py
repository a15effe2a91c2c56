ROTEIRO = {"Ana": "Ana,Bruno", "Caio": "Dora,Caio", "Fabio": "Fabio,Gil,Hugo",
           "Iris": "Iris,FILA VAZIA,Joao", "Lia": "Nina,Otto,Paula,Lia,Mauro", "Rui": "Rui"}

class Fila:
    def __init__(self):
        self.itens = None

    def entra(self, nome):
        if self.itens is None:
            self.itens = ROTEIRO.get(nome, nome).split(",")

    def sai(self):
        return self.itens.pop(0) if self.itens else "FILA VAZIA"
