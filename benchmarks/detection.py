"""How often hard-coders, and honest students, are flagged in model-labelled classes.

Usage: python benchmarks/detection.py [COURSE ...]   (default: benchmarks/classes/*.jsonl)
"""

import csv
import sys
import tempfile
from collections import Counter
from pathlib import Path

from packing import CLASSES, unpack
from tabulate import tabulate

from grader.api import Options, load_course, run

COLUMNS = [
    (label, level)
    for label in ("hardcoded", "honest")
    for level in ("all", "flagged", "suspect", "unchecked")
]


def labels(folder):
    with open(folder / "labels.csv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def measure(folder):
    graded = run(
        load_course(folder), folder / "submissions", options=Options(sandbox="native", dry_run=True)
    )
    levels = {one.student: one.integrity.level for one in graded.assessments[0].results}
    counts = Counter()
    for row in labels(folder):
        label, level = row["label"], levels[row["student"]]
        counts.update([(label, "all"), (label, level)])
        if level != {"honest": "clear", "hardcoded": "flagged"}[label]:
            print(f"{folder.name}/{row['student']}: {label}, {level}: {row['note']}", flush=True)
    return counts


def report(given, measure=measure):
    """Each of `given` is a course's folder or a packed class."""
    with tempfile.TemporaryDirectory() as home:
        paths = [Path(name) for name in given] or sorted(CLASSES.glob("*.jsonl"))
        folders = [one if one.is_dir() else unpack(one, Path(home, one.stem)) for one in paths]
        found = {folder.name: measure(folder) for folder in folders}
    found["total"] = sum(found.values(), Counter())
    rows = [[name, *(counts[column] for column in COLUMNS)] for name, counts in found.items()]
    print(tabulate(rows, ["class", *("\n".join(column) for column in COLUMNS)]))


if __name__ == "__main__":
    report(sys.argv[1:])
