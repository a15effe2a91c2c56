"""Programs written against the first release keep working. These tests use only its names."""

import inspect
import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from courses import HALF, RIGHT, ROOT

from grader.cli.arguments import parser
from grader.course.config import load_course
from grader.model.attempts import Sender, Upload, digest
from grader.model.errors import GraderError, SandboxError, UsageError
from grader.workflows.check import add, check
from grader.workflows.decide import adjust, review, show, undo
from grader.workflows.desk import DEFAULTS, Listener, Options
from grader.workflows.doctor import doctor
from grader.workflows.expected import generate
from grader.workflows.init import init
from grader.workflows.publish import export, kit, publish
from grader.workflows.run import run, submit

EXAMPLE = """
from pathlib import Path
from grader.course.config import load_course
from grader.workflows.desk import Options
from grader.workflows.run import run

graded = run(load_course(), Path("submissions"), options=Options(dry_run=True))
for result in graded.assessments[0].results:
    print(result.student, result.grade)
"""
PARAMETERS = {
    run: "course path assignment options",
    submit: "course student file assignment at options",
    review: "course student fraud reason assignment options",
    adjust: "course student reason deadline extra_submissions grade assignment options",
    undo: "course reason options",
    show: "course student assignment options",
    generate: "course assignment options",
    check: "course assignment options",
    add: "course findings",
    init: "folder template assignment reference inputs",
    publish: "course options",
    export: "course sheet output assignment column options",
    kit: "course assignment options",
    doctor: "course options",
    load_course: "config",
}
# Tuples get unpacked, so they can gain no field.
TUPLES = {
    "workflows.run.Graded": "assessments new_attempts",
    "workflows.run.Submitted": "attempt dossier",
    "workflows.assess.Assessment": "task sandbox results moves",
    "workflows.decide.Decided": "entry assessments attempts",
    "workflows.decide.Shown": "dossiers term",
    "workflows.publish.Published": "public feedback coded frauds",
    "workflows.publish.Exported": "path filled",
    "workflows.doctor.Diagnosis": "sandbox problem python landlock_abi stops",
    "workflows.check.Survivor": "mutant exposed_by",
    "workflows.check.Proposal": "test mutants would_fail",
    "workflows.check.Findings": "assignment faults mutants caught_by_open survivors searched vouched differing proposals disputed",
    "model.runs.Outcome": "verdict run message",
    "platforms.gradesheet.Filled": "content assignments grades rows_left students_left",
}
# These may gain fields at their end.
VALUES = {
    "workflows.desk.Options": "jobs sandbox scheduler integrity cache dry_run listener",
    "model.results.Result": "assignment student status attempts attempts_left counted tests total earned decisions fraud integrity name section unmatched",
    "model.results.TestResult": "suite name verdict cpu_seconds cause output key",
    "model.results.Placed": "number attempt state days_late",
    "model.results.Dossier": "task result files outcomes history found",
    "model.results.Mark": "assignment student status attempt earned max_grade tests python settings decisions at cause",
    "model.results.Move": "assignment student before after cause",
    "model.results.Integrity": "level evidence reason",
    "model.results.GradebookRow": "student name section grades statuses average frauds unmatched",
    "model.attempts.Attempt": "id assignment sender program problem remark time marked_late number",
    "model.attempts.Entry": "kind at assignment student reason program sender deadline extra_submissions grade max_grade voids id",
    "model.course.Task": "assignment tests rules reference generator validator solutions statements",
    "model.course.Course": "config name timezone assignments roster language default max_grade fraud_zeroes publish_by image timezone_assumed",
    "model.course.Assignment": "id title weight deadline late_penalty max_submissions counts compare tolerance limits max_grade max_size_mb python packages",
    "model.runs.Test": "suite name case expected exit_status",
    "model.runs.Case": "stdin args limits first_lines switch",
    "model.runs.Rules": "compare tolerance checker",
    "model.runs.Run": "stdout stderr exit_status cpu_seconds exceeded notes",
}
COMMAND_LINES = [
    "run p --json --no-integrity --no-cache --dry-run --scheduler s -a x -j 2 --sandbox none --config c",
    "--config c generate --assignment x --jobs 2",
    "check --add --yes -a x",
    "init d --template t --reference r --inputs a b -a x",
    "kit -a x --sandbox native",
    "submit s f --at t -a x -j 1 --sandbox docker",
    "show s --as-student -a x -j 1 --sandbox auto",
    "review s --fraud --reason r -a x -j 1",
    "review s --clear --reason r",
    "adjust s --deadline d --extra-submissions 2 --grade 6,5 --reason r -a x -j 1",
    "undo --reason r -j 1 --sandbox none",
    "publish -j 1 --sandbox none",
    "export s -o o --column c -a x -j 1 --sandbox none",
    "doctor --sandbox native -j 1",
]


def fields(name):
    module, _, attribute = name.rpartition(".")
    kind = getattr(import_module(f"grader.{module}"), attribute)
    return list(getattr(kind, "_fields", None) or kind.__struct_fields__)


def test_the_manuals_examples_print_the_grades(course):
    course.hand_in(ana=RIGHT, bia=HALF)
    manual = (ROOT / "docs/architecture.md").read_text("utf-8")
    for example in (EXAMPLE, re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]):
        printed = subprocess.check_output([sys.executable, "-c", example], cwd=course.root)
        assert printed == b"ana 10.0\nbia 5.0\n"


def test_functions_keep_their_parameters():
    for function, names in PARAMETERS.items():
        parameters = list(inspect.signature(function).parameters.values())
        count = len(names.split())
        assert [one.name for one in parameters[:count]] == names.split()
        assert all(one.default is not one.empty for one in parameters[count:])


def test_values_keep_their_fields():
    assert {name: " ".join(fields(name)) for name in TUPLES} == TUPLES
    for name, released in VALUES.items():
        assert fields(name)[: len(released.split())] == released.split()
    assert DEFAULTS[:6] == (None, "auto", None, True, True, False)
    assert [error.exit_status for error in (GraderError, UsageError, SandboxError)] == [1, 2, 1]
    assert issubclass(UsageError, GraderError) and issubclass(SandboxError, GraderError)


@pytest.mark.parametrize("line", COMMAND_LINES)
def test_flags_are_still_taken(line):
    assert parser().parse_args(line.split()).command in line.split()


def test_digests_keep_their_values():
    files = {"main.py": b"print('no idea')\n"}
    assert Upload(Sender("ana"), files).program == "6faed4f1bdd97130c6929a12e14dbef9"
    assert (
        Upload(Sender("ana"), {}, "no-main-file", "found no files").program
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


@pytest.mark.slow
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
    assert [one and one.run.stdout for one in dossier.outcomes] == [None, b"30\n", b"10\n", None]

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
    assert (findings.holds, add(loaded, findings)) == (True, [])
    assert [one[:2] for one in doctor(loaded, options)] == [("native", "")]
    assert init(Path(course.root, "new")) == "task1"
    with pytest.raises(UsageError):
        show(loaded, "nobody")
