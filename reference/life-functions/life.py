"""The Game of Life on a board with no edges. A state is a set of live (row, column) cells."""


def neighbours(cell):
    row, column = cell
    return {(row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1)} - {cell}


def next_state(live):
    state = set()
    for cell in {near for one in live for near in neighbours(one)}:
        count = len(neighbours(cell) & live)
        if count == 3 or (count == 2 and cell in live):
            state.add(cell)
    return state


class World:
    def __init__(self, live):
        self.live = set(live)
        self.age = 0

    def advance(self, steps):
        if steps < 0:
            raise ValueError("steps must not be negative")
        for _ in range(steps):
            self.live = next_state(self.live)
        self.age += steps

    def population(self):
        return len(self.live)
