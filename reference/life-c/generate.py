"""Print one valid input, given a seed."""

import random
import sys

random.seed(int(sys.argv[1]))
rows, columns = (random.choice([3, 4, 5, 7, 9, 12, 40]) for _ in range(2))
print(rows, columns, random.choice([0, 1, 1, 2, 3, 11]))
for _ in range(rows):
    print("".join(random.choice("@..") for _ in range(columns)))
