"""Print one valid input, given a seed."""

import random
import sys

random.seed(int(sys.argv[1]))
rows, columns = random.randint(1, 11), random.randint(1, 11)
density = random.choice([0.3, 0.5, 0.8])
print(rows, columns)
for _ in range(rows):
    print(*(int(random.random() < density) for _ in range(columns)))
print(random.choice([1, 1, 2, 3, 10]))
