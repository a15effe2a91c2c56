# The reference's answers, written by `grader generate`. It prints the lines after a |.
>>> next_state({(0, 0), (0, 1), (0, 2)})
{(-1, 1), (0, 1), (1, 1)}
