class Turma:
    CORTE = 5.0

    def __init__(self):
        self.alunos = []

    def matricula(self, nome, nota):
        self.alunos.append({"nome": nome, "nota": float(nota)})

    def imprime(self):
        total = len(self.alunos)
        if total == 0:
            print("Turma vazia")
            return
        ordem = sorted(self.alunos, key=lambda a: -a["nota"])
        acima = [a for a in ordem if a["nota"] >= self.CORTE]
        print(f"Media: {sum(a['nota'] for a in ordem) / total:.2f}")
        print(f"Melhor: {ordem[0]['nome']}")
        print(f"Aprovados: {len(acima)} de {total}")
