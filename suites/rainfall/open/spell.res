# The reference's answers, written by `grader generate`. It prints the lines after a |.
>>> dry_spell([0, 0, 3, 0])
2
>>> dry_spell([5, 0, 0, 0, 1])
3
