def neighbours(cell):
    raise NotImplementedError


def next_state(live):
    raise NotImplementedError


class World:
    def __init__(self, live):
        raise NotImplementedError

    def advance(self, steps):
        raise NotImplementedError

    def population(self):
        raise NotImplementedError
