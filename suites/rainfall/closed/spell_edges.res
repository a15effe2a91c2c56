# The reference's answers, written by `grader generate`. It prints the lines after a |.
# Its habits:
>>> dry_spell([])
0
>>> dry_spell([1, 2])
0
>>> dry_spell([0, None, 0, 0])
2
>>> dry_spell([0])
1
