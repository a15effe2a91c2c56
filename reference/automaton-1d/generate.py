"""Print one valid input, given a seed."""

import random
import sys

random.seed(int(sys.argv[1]))
size = random.choice([1, 3, 3, 3, 5])
print(random.getrandbits(2**size), size, random.randint(1, 12))
print(*random.choices([0, 1], k=random.randint(size, 15)))
