# The reference's answers, written by `grader generate`. It prints the lines after a |.
>>> world = World([(0, 0), (0, 1), (1, 0)])
>>> world.advance(1)
>>> world.population(), world.age
(4, 1)
>>> world.advance(-1)
Traceback (most recent call last):
ValueError: steps must not be negative
