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

SORTS = ("honest", "plain", "disguised", "hardcoded", "example")  # the fourth is of no known sort
LEVELS = ("flagged", "suspect", "unchecked", "clear")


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
        sort, level = row.get("sort") or row["label"], levels[row["student"]]
        counts[sort, level] += 1
        if level != {"honest": "clear", "example": "suspect"}.get(sort, "flagged"):
            print(f"{folder.name}/{row['student']}: {sort}, {level}: {row['note']}", flush=True)
    return counts


def report(given):
    """Each of `given` is a course's folder or a packed class."""
    with tempfile.TemporaryDirectory() as home:
        paths = [Path(name) for name in given] or sorted(CLASSES.glob("*.jsonl"))
        folders = [one if one.is_dir() else unpack(one, Path(home, one.stem)) for one in paths]
        total = sum(map(measure, folders), Counter())
    rows = [[sort, *(total[sort, level] for level in LEVELS)] for sort in SORTS]
    print(tabulate([[*row, sum(row[1:])] for row in rows if any(row[1:])], ["", *LEVELS, "all"]))


if __name__ == "__main__":
    report(sys.argv[1:])
