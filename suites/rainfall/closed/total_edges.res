# The reference's answers, written by `grader generate`. It prints the lines after a |.
# Its habits:
>>> total([])
0
>>> total([None, None])
0
>>> total([12, None, 7, 1])
20
