"""`grader run` and `grader generate`, from good and bad input."""

import json
import os
import pty
import subprocess
import sys

import pytest
from courses import HALF, RIGHT, THREE_OF_FOUR, WRONG


def test_grades_a_class_and_writes_its_reports(course):
    course.hand_in(ana=RIGHT, bia=THREE_OF_FOUR, caio="input()\n[][0]")
    table = course.grader("run", "submissions/").stdout
    assert ["bia", "2/3", "1/1", "7.50", "wrong-output"] in map(str.split, table.splitlines())
    assert "runtime-error (IndexError)" in table
    assert "mean 5.83, median 7.50" in table
    assert course.rows("reports/sum/scores.csv")["bia"]["grade"] == "7.50"
    printed = course.grader("run", "submissions", "--json").stdout
    assert printed == course.read("reports/sum/results.json")
    document = json.loads(printed)
    assert (document["schema"], document["sandbox"]) == (1, "native")
    assert [test["name"] for test in document["results"][0]["tests"]] == [
        "arq1",
        "arq2",
        "arq10",
        "arq3",
    ]


def test_a_terminal_gets_a_progress_bar(course):
    course.hand_in(ana=RIGHT)
    ours, theirs = pty.openpty()
    process = course.start("run", "submissions", stderr=theirs, env={**os.environ, "TERM": "xterm"})
    process.communicate()
    assert b"sum: grading" in os.read(ours, 1 << 16)


def test_one_students_anything_does_not_stop_the_class(course):
    course.hand_in(fine=RIGHT, latin=b"print('\xe9')", noise="import os; os.write(1, b'\\xff\\0')")
    course.write("submissions/sum/capital/Main.py", RIGHT)
    course.write("submissions/sum/notepad/main.py.txt", RIGHT)
    course.write("submissions/sum/huge/main.py", RIGHT + "#" * (3 << 20))
    course.write("submissions/sum/deep/" + "a/" * 40 + "main.py", RIGHT)
    course.write(os.fsdecode(b"submissions/sum/jo\xc6o/main.py"), RIGHT)
    folder = course.root / "submissions/sum"
    for name in ("link", "pipe", "empty"):
        (folder / name).mkdir()
    (folder / "link/main.py").symlink_to(course.root / "reference/sum/main.py")
    (folder / "linked").symlink_to(course.root / "reference/sum")
    os.mkfifo(folder / "pipe/main.py")
    results = course.results()
    assert [results.pop(name)["grade"] for name in ("fine", "joão", "capital")] == [10] * 3
    causes = {"notepad": "found main.py.txt", "huge": "limit is 2 MB"}
    causes |= {"latin": "not UTF-8", "noise": "wrong-output", "deep": "nested", "empty": "no files"}
    causes |= dict.fromkeys(("link", "linked", "pipe"), "symlink")
    assert {
        s: (row["grade"], causes[s] in row["cause"]) for s, row in results.items()
    } == dict.fromkeys(causes, (0, True))


@pytest.mark.parametrize(
    ("config", "message"),
    [
        (
            "assignments:\n  sum:\n    max_submision: 3",
            "(line 3): assignments.sum.max_submision is not a setting. Did you mean max_submissions?",
        ),
        ("assignments:\n  sum: {weight: heavy}", "assignments.sum.weight must be a number"),
        ("assignments:\n  sum: {limits: 3}", "assignments.sum.limits must hold settings"),
        (
            "assignments:\n  sum:\n    weight: 1\n    weight: 2",
            "(line 4): assignments.sum.weight is given twice",
        ),
        ("assignments:\n  sum: {deadline: 03/04/2018}", "could be 2018-04-03 or 2018-03-04"),
        ("timezone: Brasil\nassignments: {sum: }", "is not a time zone"),
        ("assignments:\n\tsum:", "(line 2)"),
        ("assignments: {../x: }", "cannot name a folder"),
        ("python: python2.1\nassignments: {sum: }", "python: python2.1 is not a working Python"),
        ("", "names no assignment"),
    ],
)
def test_a_bad_config_is_refused_with_the_place(course, config, message):
    course.hand_in(ana=RIGHT)
    course.write("config.yaml", config)
    error = course.grader("run", "submissions", status=2).stderr
    assert error.startswith("config.yaml")
    assert message in error


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"open/arq9.res": "1"}, "suites/sum/open/arq9.res has no arq9.in"),
        ({"open/arq9.in.txt": "1"}, "suites/sum/open/arq9.in.txt is not a test's file"),
        ({"fechados/arq9.in": "1"}, "suites/sum/fechados is in neither"),
        ({"open/arq1.res": "3", "open/arq1.out": "4"}, "arq1.out differ"),
        ({"open/arq1.in": "1 2".encode("utf-16")}, "arq1.in (line 1) is not UTF-8"),
        ({"open/arq1.yaml": "exit: 1"}, "arq1.yaml (line 1): exit is not a setting"),
    ],
)
def test_a_bad_suite_is_refused_with_the_file(course, files, message):
    course.hand_in(ana=RIGHT)
    for name, content in files.items():
        course.write(f"suites/sum/{name}", content)
    assert message in course.grader("run", "submissions", status=2).stderr


def test_an_assignment_needs_tests(course):
    course.write("config.yaml", "assignments: {bare: }")
    assert "suites/bare has no tests" in course.grader("generate", status=2).stderr


def test_a_suite_from_windows_with_no_reference_grades_as_it_stands(course):
    course.write("config.yaml", "\ufeffassignments:\r\n  echo: {compare: EXACT}\r\n")
    course.write("suites/echo/open/a.IN", "\ufeffolá\r\n")
    course.write("suites/echo/open/a.ans", "\ufeff'olá'\r\n")
    course.write("submissions/ana/main.py", "print(repr(input()))")
    (result,) = course.results().values()
    assert (result["grade"], result["integrity"]["level"]) == (10, "unchecked")


@pytest.mark.parametrize("changed", ["suites/sum/open/arq2.in", "suites/sum/open/arq2.res"])
def test_stale_outputs_stop_the_run_before_anything_is_recorded(course, changed):
    course.grader("generate")
    course.hand_in(ana=RIGHT)
    course.write(changed, "99\n")
    assert (
        "open/arq2 is not what the reference gives"
        in course.grader("run", "submissions", status=1).stderr
    )
    assert "Nothing has been handed in" in course.grader("run", status=2).stderr
    assert "wrote open/arq2" in course.grader("generate").stdout
    assert course.grades() == {"ana": 10}


@pytest.mark.parametrize(
    ("reference", "message"),
    [("1 / 0", "ZeroDivisionError"), ("import os; print(os.urandom(8))", "does not repeat itself")],
)
def test_generate_refuses_a_bad_reference(course, reference, message):
    course.write("reference/sum/main.py", reference)
    assert message in course.grader("generate", status=1).stderr
    assert not list(course.root.glob("suites/**/*.res"))


def test_a_dry_run_writes_nothing(course):
    course.hand_in(ana=HALF)
    before = sorted(course.root.rglob("*"))
    assert course.grades("submissions", "--dry-run") == {"ana": 5}
    assert sorted(course.root.rglob("*")) == before


def test_the_assignment_is_never_guessed(course):
    course.add_assignment("other")
    course.write("config.yaml", "default: sum\nassignments: {sum: , other: }")
    course.write("turma/ana/main.py", RIGHT)
    assert "one of: sum, other" in course.grader("run", "turma", status=2).stderr
    assert course.results("turma", "-a", "other")["ana"]["assignment"] == "other"
    course.write("submissions/bia/main.py", WRONG)
    assert course.results()["bia"]["assignment"] == "sum"


@pytest.mark.slow
def test_off_linux_the_run_is_refused_with_the_way_out_and_needs_no_unix_module(course):
    course.hand_in(ana=RIGHT)
    script = """import importlib, pkgutil, sys, subprocess, docker, zoneinfo, sysconfig
sysconfig.get_config_vars()
for name in ("fcntl", "resource", "pwd", "grp", "termios", "pty"):
    sys.modules[name] = None
import os, grader
del os.fork, os.wait4, os.sched_getaffinity, os.O_NOFOLLOW
for module in pkgutil.walk_packages(grader.__path__, "grader."):
    if ".inside." not in module.name and not module.name.endswith("__main__"):
        importlib.import_module(module.name)
sys.platform = "darwin"
sys.exit(grader.cli.main(sys.argv[1:]))"""

    def run(*arguments):
        environment = {**os.environ, "DOCKER_HOST": f"unix://{course.root}/absent.sock"}
        command = [sys.executable, "-c", script, "run", "submissions", *arguments]
        return subprocess.run(
            command, cwd=course.root, env=environment, capture_output=True, text=True
        )

    refused = run()
    assert refused.returncode == 1
    for words in ("needs Linux", "does not answer", "--sandbox none"):
        assert words in refused.stderr
    unconfined = run("--sandbox", "none").stdout
    assert "10.00" in unconfined
    assert "no sandbox" in unconfined
    assert "no sandbox" in course.read("reports/sum/index.html")


@pytest.mark.slow
def test_doctor_tries_each_promise(course):
    report = course.grader("doctor", "--sandbox", "native").stdout
    assert report.count("  stops ") == 11
    assert "DOES NOT STOP reading" in course.grader("doctor", "--sandbox", "none", status=1).stdout
