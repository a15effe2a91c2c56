# The reference's answers, written by `grader generate`. It prints the lines after a |.
>>> neighbours((0, 0))
{(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)}
>>> neighbours((5, -2))
{(4, -3), (4, -2), (4, -1), (5, -3), (5, -1), (6, -3), (6, -2), (6, -1)}
