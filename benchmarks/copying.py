"""Measure `grader copies` on the labelled classes, or its speed.

Usage: python benchmarks/copying.py development | held-out | speed
"""

import csv
import random
import resource
import sys
import tempfile
import time
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path
from subprocess import run

from packing import CLASSES, read, unpack
from tabulate import tabulate

from grader.api import compare_programs

FOLDER = CLASSES / "copying"


def labelled(packed):
    """The programs by student, the reference, and the pairs that come from one source."""
    files, programs = read(packed), defaultdict(dict)
    for path, content in files.items():
        if path.startswith("submissions/"):
            *_, student, name = path.split("/")
            programs[student][name] = content
    reference = {Path(x).name: text for x, text in files.items() if x.startswith("reference/")}
    rows = csv.DictReader(files["copies.csv"].decode().splitlines())
    sources = {row["student"]: row["copied_from"] for row in rows}

    def origin(student):
        return origin(sources[student]) if student in sources else student

    copied = {frozenset(two) for two in combinations(programs, 2) if len({*map(origin, two)}) == 1}
    return dict(programs), reference, copied


def average_precision(scored):
    """Of (score, is a copy). Ties count against us."""
    ranks = [
        rank
        for rank, (_, copy) in enumerate(sorted(scored, key=lambda one: (-one[0], one[1])), 1)
        if copy
    ]
    return sum(found / rank for found, rank in enumerate(ranks, 1)) / len(ranks)


def accuracy(folder):
    rows = []
    for packed in sorted(folder.glob("*.jsonl")):
        programs, reference, copied = labelled(packed)
        pairs = compare_programs(programs, reference=reference, every_pair=True)
        labels = [frozenset((one.a, one.b)) in copied for one in pairs]
        count = Counter(zip(labels, (one.level for one in pairs), strict=True))
        rows.append(
            (
                *(
                    packed.stem,
                    average_precision(zip((x.score for x in pairs), labels, strict=True)),
                ),
                *(len(copied), count[True, "flagged"], count[True, "suspect"]),
                *(len(pairs) - len(copied), count[False, "flagged"], count[False, "suspect"]),
            )
        )
    kinds = ["copied", "flagged", "suspect", "independent", "flagged", "suspect"]
    print(tabulate(rows, ["class", "average precision", *kinds], floatfmt=".3f"))


def speed():
    """A hard case: each program is a sample less a few lines, so everyone has close likes."""
    sources = [
        content.splitlines(keepends=True)
        for packed in (FOLDER / "life.jsonl", CLASSES / "life.jsonl")
        for path, content in read(packed).items()
        if path.startswith("submissions/") and path.endswith("main.py")
    ]
    chooser, command = random.Random(0), [Path(sys.executable).with_name("grader"), "copies"]
    for size in (600, 6000):
        with tempfile.TemporaryDirectory() as home:
            unpack(FOLDER / "life.jsonl", home)
            for number in range(size - 32):
                lines = [line for line in chooser.choice(sources) if chooser.random() > 0.1]
                main = Path(home, f"submissions/life/n{number}/main.py")
                main.parent.mkdir()
                main.write_bytes(b"".join(lines))
            start = time.perf_counter()
            said = run(command, cwd=home, check=True, capture_output=True, text=True).stdout
            peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10
            print(f"{time.perf_counter() - start:.1f} s, {peak} MB:", said.partition("\n")[0])


if __name__ == "__main__":
    if sys.argv[1] == "speed":
        speed()
    else:
        accuracy({"development": FOLDER, "held-out": FOLDER / "held-out"}[sys.argv[1]])
