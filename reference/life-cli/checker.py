"""With a random start any first frame is right, and each later one must follow from it.

Students get this file in their kit.
"""


def check(stdin, args, expected, output):
    wanted = expected.rstrip().split("\n")
    got = [line.rstrip(" ") for line in output.rstrip("\n ").split("\n")]
    fixed = any(arg.startswith("p=") and arg != "p=RND" for arg in args)
    height = sum(not line.startswith("G") for line in wanted) // max(1, expected.count("G"))
    for at, (want, line) in enumerate(zip(wanted, got)):
        if fixed or want[0] not in ".#":
            right = line == want
        elif at <= height:
            right = len(line) == len(want) and set(line) <= set(".#")
        else:
            frame, row = divmod(at, height + 1)
            start = (frame - 1) * (height + 1) + 1
            right = line == successor(got[start : start + height], row - 1)
        if not right:
            return False, f"Line {at + 1} is wrong. / A linha {at + 1} está errada."
    if len(got) != len(wanted):
        return False, f"Expected {len(wanted)} lines. / Eram esperadas {len(wanted)} linhas."
    if not fixed and wanted[0].startswith("G") and len(set("".join(got[1 : height + 1]))) < 2:
        return False, "The start is not random. / O início não é aleatório."
    return True, ""


def successor(rows, row):
    near = rows[max(row - 1, 0) : row + 2]
    sums = (sum(r[max(c - 1, 0) : c + 2].count("#") for r in near) for c in range(len(rows[0])))
    return "".join(".#"[n == 3 or (n, old) == (4, "#")] for n, old in zip(sums, rows[row]))
