# The reference's answers, written by `grader generate`. It prints the lines after a |.
# Its habits:
>>> total([4, None, 0, 6])
10
>>> total([2, 3, 9])
14
