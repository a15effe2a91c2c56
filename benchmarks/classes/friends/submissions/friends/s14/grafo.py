import heapq
class Grafo:
    def __init__(self, n):
        self.cor = list(range(n + 1))
        self.adj = [[] for _ in self.cor]
    def liga(self, x, y):
        self.adj[x].append(y)
        self.adj[y].append(x)
        self.cor = [self.cor[x] if c == self.cor[y] else c for c in self.cor]
    def menor(self, a, b):
        if self.cor[a] != self.cor[b]:
            return -1
        h, visto = [(0, a)], set()
        while h:
            d, u = heapq.heappop(h)
            if u == b:
                return d
            if u not in visto:
                visto.add(u)
                for v in self.adj[u]:
                    heapq.heappush(h, (d + 1, v))

if __name__ == "__main__":
    g = Grafo(4)
    for x, y in [(1, 2), (2, 3), (3, 4)]:
        g.liga(x, y)
    print(g.menor(1, 4) == 3)
