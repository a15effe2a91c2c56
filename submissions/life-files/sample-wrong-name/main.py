import csv
from collections import Counter

import rules

live = set()
for r, line in enumerate(open("board.txt").read().splitlines()):
    live |= {(r, c) for c in range(len(line)) if line[c] == "@"}
rows = [["step", "live", "born", "died"]]
for step in range(int(input())):
    counts = Counter((r + i, c + j) for r, c in live for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j)
    born = {cell for cell in counts if cell not in live and counts[cell] in rules.BORN}
    died = {cell for cell in live if counts[cell] not in rules.SURVIVES}
    live = (live | born) - died
    rows.append([step + 1, len(live), len(born), len(died)])
with open("Census.csv", "w", newline="") as file:
    csv.writer(file).writerows(rows)
print(f"{len(live)} live cells")
