"""Print one valid input, given a seed."""

import random
import sys

random.seed(int(sys.argv[1]))
height, width = random.randint(4, 9), random.randint(4, 9)
density = random.choice([0.3, 0.5, 0.8])
print("+" + "-" * width + "+")
for row in range(height):
    inside = [0 < row < height - 1 and 0 < column < width - 1 for column in range(width)]
    print("|" + "".join("@" if ok and random.random() < density else " " for ok in inside) + "|")
print("+" + "-" * width + "+")
print(random.choice([1, 2, 3, 5, 10, 12]))
