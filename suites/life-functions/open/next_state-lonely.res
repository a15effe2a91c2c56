# The reference's answers, written by `grader generate`. It prints the lines after a |.
# Its habits:
>>> next_state(set())
set()
>>> next_state({(3, 3), (3, 4)})
set()
