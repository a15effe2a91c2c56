def neighbours(cell):
    around = set()
    for row in range(cell[0] - 1, cell[0] + 2):
        for column in range(cell[1] - 1, cell[1] + 2):
            if (row, column) != cell:
                around.add((row, column))
    return around


def next_state(live):
    counts = {}
    for cell in live:
        for near in neighbours(cell):
            counts[near] = counts.get(near, 0) + 1
    return {cell for cell, n in counts.items() if n == 3 or (n == 2 and cell in live)}


class World:
    def __init__(self, live):
        self.live, self.age = set(live), 0

    def advance(self, steps):
        if steps < 0:
            raise ValueError(steps)
        while steps:
            self.live = next_state(self.live)
            self.age, steps = self.age + 1, steps - 1

    def population(self):
        return len(self.live)
