endless: true
first_lines: 22   # two generations
