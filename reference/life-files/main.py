from rules import BORN, SURVIVES

with open("board.txt") as file:
    live = {(r, c) for r, line in enumerate(file) for c, mark in enumerate(line) if mark == "@"}
steps = int(input())

with open("census.csv", "w") as census:
    census.write("step,live,born,died\n")
    for step in range(1, steps + 1):
        counts = {}
        for row, column in live:
            for r in (-1, 0, 1):
                for c in (-1, 0, 1):
                    if r or c:
                        counts[row + r, column + c] = counts.get((row + r, column + c), 0) + 1
        state = {cell for cell, n in counts.items() if n in (SURVIVES if cell in live else BORN)}
        census.write(f"{step},{len(state)},{len(state - live)},{len(live - state)}\n")
        live = state
print(len(live), "live cells")
