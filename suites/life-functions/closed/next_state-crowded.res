# The reference's answers, written by `grader generate`. It prints the lines after a |.
# Its habits:
>>> live = {(r, c) for r in range(3) for c in range(3)}
>>> next_state(live)
{(-1, 1), (0, 0), (0, 2), (1, -1), (1, 3), (2, 0), (2, 2), (3, 1)}
>>> len(live)
9
