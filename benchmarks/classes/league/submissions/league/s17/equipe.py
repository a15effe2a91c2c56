class Equipe:
    def __init__(self, nome):
        self.nome = nome
        self.pts = 0
        self.sg = 0

    def joga(self, pro, contra):
        self.sg += pro - contra
        if pro >= contra:
            self.pts += 1 if pro == contra else 3

    def __lt__(self, o):
        return (o.pts, o.sg, self.nome) < (self.pts, self.sg, o.nome)
