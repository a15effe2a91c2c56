from life import World

GLIDER = [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)]


def test_a_glider_moves_diagonally():
    world = World(GLIDER)
    world.advance(4)
    assert world.live == {(row + 1, column + 1) for row, column in GLIDER}


def test_steps_add_up():
    world = World(GLIDER)
    for steps in (2, 0, 3):
        world.advance(steps)
    assert (world.age, world.population()) == (5, 5)
