import re

class Contador:
    def __init__(self):
        self.freq = {}

    def adiciona(self, linha):
        for p in re.findall(r"\w+", linha.lower()):
            self.freq[p] = self.freq.get(p, 0) + 1

    def mostra(self):
        for p in sorted(self.freq):
            print(f"{p} {self.freq[p]}")
