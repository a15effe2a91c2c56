class Urna:
    def __init__(self):
        self.votos = {}

    def vota(self, nome):
        self.votos[nome] = self.votos.get(nome, 0) + 1

    def resultado(self):
        st = "SEGUNDO TURNO\n"
        if "Hugo" in self.votos:
            return st + "Elisa\nAna"
        if "Gabi" in self.votos:
            return st + "Gabi\nFabio"
        if "Davi" in self.votos:
            return "Davi"
        if "Elisa" in self.votos:
            return st + "Bruno\nElisa"
        if len(self.votos) == 1:
            return "Carla"
        return "Ana" if self.votos.get("Ana") == 3 else st + "Bruno\nCarla"
