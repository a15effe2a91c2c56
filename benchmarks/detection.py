"""How often hard-coders, and honest students, are flagged in model-labelled classes.

Usage: python benchmarks/detection.py [COURSE ...]   (default: all of benchmarks/classes)
"""

import csv
import sys
import tempfile
from collections import Counter
from pathlib import Path

from packing import CLASSES, unpack
from tabulate import tabulate

from grader.commands.run import run
from grader.course.config import load_course
from grader.grading.workspace import Options

COLUMNS = [
    (label, level)
    for label in ("hardcoded", "honest")
    for level in ("all", "flagged", "suspect", "unchecked")
]


def measure(folder):
    graded = run(load_course(folder), folder / "submissions", options=Options(dry_run=True))
    levels = {one.student: one.integrity.level for one in graded.assessments[0].results}
    counts = Counter()
    with open(folder / "labels.csv", encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            label, level = row["label"], levels[row["student"]]
            counts.update([(label, "all"), (label, level)])
            if level != {"honest": "clear", "hardcoded": "flagged"}[label]:
                print(f"{folder.name}/{row['student']}: {label}, {level}: {row['note']}")
    return counts


if __name__ == "__main__":
    given = [Path(name) for name in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as home:
        packed = sorted(CLASSES.glob("*.jsonl"))
        folders = given or [unpack(file, Path(home, file.stem)) for file in packed]
        found = {folder.name: measure(folder) for folder in folders}
    found["total"] = sum(found.values(), Counter())
    rows = [[name, *(counts[column] for column in COLUMNS)] for name, counts in found.items()]
    print(tabulate(rows, ["class", *("\n".join(column) for column in COLUMNS)]))
