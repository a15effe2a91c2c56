"""Write classes of honest mistakes: each honest sample program, with one seeded mutation.

Usage: python benchmarks/mistakes.py FOLDER [SEED], then python benchmarks/detection.py FOLDER/*
"""

import csv
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

from packing import CLASSES, unpack

from grader.analysis.inputs.probes import tried
from grader.authoring.mutants import mutants
from grader.course.config import load_course
from grader.course.suites import load_assignment
from grader.files import write_whole
from grader.sandbox.choose import open_sandbox
from grader.sandbox.contract import SandboxConfig

EACH = 3
TRIES = 12


def is_useful(sandbox, loaded, files):
    """It ends, and passes an open test: no other program can be accused."""
    passes = False
    for test in loaded.tests:
        case = test.case._replace(limits=test.case.limits._replace(cpu_seconds=0.3))
        (outcome,) = tried(sandbox, loaded, files, [test._replace(case=case)])
        if outcome.run.exceeded:
            return False
        passes |= outcome.verdict == "passed" and test.suite == "open"
    return passes


def write_class(sandbox, source, target, seed):
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("submissions"))
    (assignment,) = load_course(source).assignments.values()
    loaded = load_assignment(source, assignment)

    def variants(student):
        folder = source / "submissions" / assignment.id / student
        found = []
        with suppress(SyntaxError):
            found = mutants({path.name: path.read_bytes() for path in folder.glob("*.*")})
        Random(f"{seed} {student}").shuffle(found)
        useful = (one for one in found[:TRIES] if is_useful(sandbox, loaded, one.files))
        return [(f"{student}-{n}", one) for n, one in zip(range(EACH), useful, strict=False)]

    with open(source / "labels.csv", encoding="utf-8", newline="") as file:
        honest = [row["student"] for row in csv.DictReader(file) if row["label"] == "honest"]
    rows = [("student", "label", "note")]
    for name, mutant in (pair for pairs in sandbox.map(variants, honest) for pair in pairs):
        for path, content in mutant.files.items():
            write_whole(target / "submissions" / assignment.id / name / path, content)
        rows.append((name, "honest", mutant.after))
    with open(target / "labels.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    if not rows[1:]:
        shutil.rmtree(target)  # a class with no students cannot be graded


if __name__ == "__main__":
    with open_sandbox("native", SandboxConfig()) as sandbox, tempfile.TemporaryDirectory() as home:
        for packed in sorted(CLASSES.glob("*.jsonl")):
            source = unpack(packed, Path(home, packed.stem))
            if not any(source.glob("submissions/*/*/1")):  # those with histories are left out
                write_class(sandbox, source, Path(sys.argv[1], source.name), sys.argv[2:])
