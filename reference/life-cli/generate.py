"""Print one valid list of arguments, given a seed."""

import random
import sys

random.seed(int(sys.argv[1]))
rows = ("".join(random.choices("01", k=10)) for _ in range(random.randint(1, 10)))
generations = 2 if random.random() < 0.1 else 1  # each one more costs a pause
arguments = [
    f"w={random.choice([10, 20, 40])}",
    f"h={random.choice([10, 20, 40, 80])}",
    f"g={generations}",
    f"s={250 if generations > 1 else random.randint(250, 1000)}",
    f"p={'#'.join(rows)}",
]
random.shuffle(arguments)
print(*arguments)
