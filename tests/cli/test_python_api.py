"""What the manual promises to programs: the Python API, results.json and stored digests."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from courses import HALF, RIGHT, ROOT

from grader.api import (
    Listener,
    Options,
    UsageError,
    add_proposed_tests,
    adjust,
    check,
    doctor,
    export,
    generate,
    init,
    kit,
    load_course,
    publish,
    review,
    run,
    show,
    submit,
    undo,
)
from grader.model.attempts import Submission, Submitter, digest


def test_the_manuals_example_prints_the_grades(course):
    course.hand_in(ana=RIGHT, bia=HALF)
    manual = (ROOT / "docs/architecture.md").read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    printed = subprocess.check_output([sys.executable, "-c", example], cwd=course.root)
    assert printed == b"ana 10.0\nbia 5.0\n"


def test_digests_keep_their_values():
    files = {"main.py": b"print('no idea')\n"}
    assert Submission(Submitter("ana"), files).program == "6faed4f1bdd97130c6929a12e14dbef9"
    assert (
        Submission(Submitter("ana"), {}, "no-main-file", "found no files").program
        == "f178e36581f6b1224dbf56da0480f254"
    )
    assert digest("Ana Amostra")[:8] == "436b4b7a"  # in the name of a student's page


def test_results_json_keeps_its_form(course):
    course.hand_in(ana=HALF)
    document = json.loads(course.grader("run", "submissions", "--json").stdout)
    (row,) = document.pop("results")
    assert document.items() >= {"schema": 1, "sandbox": "native"}.items()
    test = row["tests"][1]
    assert test.items() >= {"suite": "open", "name": "arq2", "verdict": "wrong-output"}.items()
    assert 0 < test["cpu_seconds"] < 1
    integrity = {"level": "clear", "evidence": [], "reason": "", "review": None}
    assert row["integrity"].items() >= integrity.items()
    released = {"assignment": "sum", "student": "ana", "name": "", "status": "graded"}
    released |= {"attempts": 1, "attempts_left": None, "graded_attempt": 1, "days_late": 0}
    released |= {"passed": 2, "total": 4, "grade": 5, "cause": "wrong-output", "notes": ""}
    assert row.items() >= {**released, "unmatched": False}.items()


def test_a_term_through_the_functions(course):
    heard = []

    class Ear(Listener):
        def warn(self, message):
            heard.append(message)

    course.hand_in(ana=RIGHT, bia=HALF)
    loaded, options = load_course(course.root), Options(1, "native", listener=Ear())
    assert len(generate(loaded, "sum", options)["sum"]) == 4
    ((task, sandbox, results, moves),), new = run(loaded, course.root / "submissions")
    assert (task.assignment.id, len(task.open_tests), sandbox, moves, new) == (
        "sum",
        3,
        "native",
        [],
        2,
    )
    assert [(one.student, one.passed, one.grade) for one in results] == [
        ("ana", 4, 10),
        ("bia", 2, 5),
    ]

    attempt, dossier = submit(loaded, "caio", course.write("up.py", HALF), None, None, options)
    assert "caio is new to this course" in heard[0]
    assert (attempt.number, attempt.state, dossier.result.counted) == (1, "eligible", attempt)
    assert (dossier.files, dossier.result.integrity.level) == ({"main.py": HALF.encode()}, "clear")
    assert [one.feedback and one.feedback.outcome.run.stdout for one in dossier.tests] == [
        None,
        b"30\n",
        b"10\n",
        None,
    ]

    entry, (assessment,), _ = adjust(loaded, "bia", reason="oral exam", grade=8)
    assert (entry.kind, entry.grade, len(assessment.results)) == ("adjust", 8, 3)
    assert [(move.student, move.before, move.after) for move in assessment.moves] == [("bia", 5, 8)]
    decided = review(loaded, "ana", fraud=True, reason="admitted")
    assert decided.assessments[0].results[0].review == decided.entry.kind == "fraud"
    assert undo(loaded, "a mistake").entry.reason == "admitted"
    (dossier,), term = show(loaded, "bia")
    assert ([mark.earned for mark in dossier.history], term.grades) == ([5, 8], {"sum": 8})

    public, feedback, coded, frauds = publish(loaded)
    assert ((public / "index.html").exists(), (feedback / "ana.txt").exists()) == (True, True)
    assert (coded, frauds) == (3, 0)
    sheet = course.write(
        "c.csv", "Student,ID,SIS User ID,sum (5)\nPoints Possible,,,10\nB,1,bia,\n"
    )
    path, filled = export(loaded, sheet)
    assert (path.read_text().split(",")[-1], filled.grades) == ("8.00\n", 1)
    assert kit(loaded) == [course.root / "reports/sum/arqs-sum.zip"]
    (findings,) = check(loaded)
    assert (findings.holds, add_proposed_tests(loaded, findings)) == (True, [])
    assert [one[:2] for one in doctor(loaded, options)] == [("native", "")]
    assert init(Path(course.root, "new")) == "task1"
    with pytest.raises(UsageError):
        show(loaded, "nobody")
