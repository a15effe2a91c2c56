"""Comparison, feedback, and the per-test features: arguments, exit status, checkers."""

import string

import pytest
from courses import HALF, INPUTS, RIGHT, verdicts
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.judge.compare import same
from grader.kinds.registry import explain, run_tests
from grader.locales import LANGUAGES, catalogue
from grader.model import runs
from grader.model.runs import Comparison, JudgedRun, Run, Test, TestInput

OUTPUTS = st.lists(
    st.sampled_from([b"a", b"1", b" ", b"\n", b"\r\n", b"\xff", b"\x1b", b"\xc3\xa9", b"x" * 70]),
    max_size=12,
).map(b"".join)


def explained(expected, printed, source=b"", rules=None, verdict="wrong-output", uncaught=""):
    test = runs.Test("open", "t", TestInput(b"1\n"), expected.encode())
    outcome = JudgedRun(verdict, Run(printed.encode(), uncaught=uncaught))
    return explain(test, outcome, rules or Comparison(), source, "en")


@pytest.mark.parametrize(
    ("rules", "expected", "printed", "equal"),
    [
        (Comparison(), b"a\nb\n", b"a  \r\nb\n\n \n", True),
        (Comparison(), b"a b\n", b"a  b\n", False),
        (Comparison(), b"a\n", b" a\n", False),
        (Comparison(), b"a\n", b"\na\n", False),
        (Comparison(), b"a\n", b"a\t\n", False),
        (Comparison("exact"), b"a\n", b"a", False),
        (Comparison("tokens"), b"a 1\n", b" a\n1", True),
        (Comparison("tokens"), b"1", b"1.0", False),
        (Comparison("tokens", 0.01), b"x 0.1", b"x 1.1e-1", True),
        (Comparison("tokens", 0.01), b"0.1", b"0.111", False),
        (Comparison("tokens", 0.01), b"0.1", b"nan", False),
        (Comparison("tokens", 0.01), b"0.1", b"1e999999999", False),
    ],
)
def test_comparisons(rules, expected, printed, equal):
    assert same(expected, printed, rules) is equal


@settings(derandomize=True, deadline=None, max_examples=300)
@given(OUTPUTS, OUTPUTS, st.sampled_from(["lines", "exact", "tokens"]))
def test_any_difference_is_marked_in_80_printable_columns(expected, printed, compare):
    if not same(expected, printed, Comparison(compare)):
        test = runs.Test("open", "t", TestInput(), expected)
        lines = explain(
            test, JudgedRun("wrong-output", Run(printed)), Comparison(compare), b"", "pt-BR"
        )
        assert all(line.isprintable() and len(line) <= 80 for line in lines)
        assert any("Primeira diferença" in line for line in lines)


def test_one_wrong_cell_in_eight_frames_is_pointed_at():
    row = " ".join(["|  @    |"] * 8)
    wrong = row[:75] + "@" + row[76:]
    lines = explained(f"{row}\n{row}\n", f"{row}\n{wrong}\n")
    assert lines[lines.index(wrong) + 1] == " " * 75 + "^"
    assert 'First difference at line 2, column 76: expected a space, got "@".' in lines


@pytest.mark.parametrize(
    ("printed", "words"),
    [
        ("n? Média: 3\nfim\n", "input() with nothing inside"),
        ("aqui\nMédia: 3\nfim\n", "debugging prints"),
        ("Média: 3\n", "stops early"),
        ("média: 3\nfim\n", "upper and lower case"),
        ("Media: 3\nfim\n", "accents"),
        ("Média:3\nfim\n", "spaces or line breaks"),
        ("Média:\xa03\nfim\n", "Média:\\xa03"),
        ("", "printed nothing"),
    ],
)
def test_hints(printed, words):
    assert words in " ".join(explained("Média: 3\nfim\n", printed, b"x = input('n? ')"))


def test_reading_past_the_end_has_its_hint():
    lines = explained("1", "", verdict="runtime-error", uncaught="EOFError")
    assert "past the end of the input" in " ".join(lines)


def test_both_languages_take_the_same_values():
    assert catalogue("en").keys() == catalogue("pt-BR").keys()
    for key in catalogue("en"):
        texts = [catalogue(language)[key] for language in LANGUAGES]
        english, portuguese = (
            {part[1] for part in string.Formatter().parse(text)} - {None} for text in texts
        )
        assert english == portuguese, texts


def test_arguments_exit_status_and_endless_programs(course):
    course.write("config.yaml", "assignments: {cli: }")
    program = "import sys, time\nif sys.argv[1] == 'a b': exit(1)\nfor n in range(300): print(n); time.sleep(0.05)"
    course.write("reference/cli/main.py", program)
    course.write("suites/cli/open/1.args", "'a b'")
    course.write("suites/cli/open/1.yaml", "exit_status: 1")
    course.write("suites/cli/open/2.args", "go")
    course.write("suites/cli/open/2.yaml", "endless: true\nfirst_lines: 3")
    course.write("submissions/right/main.py", program)
    course.write("submissions/crashes/main.py", "1 / 0")
    course.write("submissions/quits/main.py", "print(0)")
    assert verdicts(course.results()) == {
        "right": ["passed", "passed"],
        "crashes": ["runtime-error", "runtime-error"],
        "quits": ["runtime-error", "wrong-output"],
    }
    assert course.read("suites/cli/open/2.res") == "0\n1\n2\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    "fault", ["1 / 0", "__import__('time').sleep(30)", "return 'yes'", "open('/etc/passwd')"]
)
def test_a_broken_checker_costs_no_point_and_no_attempt(course, fault):
    checker = f"def check(stdin, args, expected, output):\n    if output == '3.0\\n':\n        {fault}\n    return float(output) == float(expected), 'not equal'"
    course.configure("max_submissions: 1")
    course.write("reference/sum/checker.py", checker)
    done = course.submit("ana", "print(float(sum(map(int, input().split()))))", status=1)
    assert "Attempts left: 0" in done.stdout  # held, since a student can provoke this
    result = course.results("-a", "sum", status=1)["ana"]
    assert (result["status"], result["grade"]) == ("grader-error", None)
    assert course.rows("reports/gradebook.csv")["ana"]["average"] == ""
    course.write("reference/sum/checker.py", checker.replace(fault, "pass"))
    result = course.results("-a", "sum")["ana"]
    assert (result["grade"], result["attempts_left"]) == (10, 1)
    assert "not equal" in course.submit("bia", RIGHT.replace("sum", "max")).stdout


@pytest.mark.parametrize(
    ("seconds", "verdict"),
    [
        ([0.9], "passed"),
        ([1.2, 1.1, 0.9], "passed"),
        ([1.2, 1.2, 1.2], "time-limit"),
        ([2], "time-limit"),
    ],
)
def test_only_a_narrow_miss_of_the_cpu_limit_is_tried_again(seconds, verdict):
    left = list(seconds)

    def execute(files, inputs):
        (limit,), used = [one.limits.cpu_seconds for one in inputs], left.pop(0)
        return [Run(b"1", cpu_seconds=min(used, limit), exceeded="cpu" if used > limit else "")]

    (outcome,) = run_tests(execute, {}, [runs.Test("open", "a", TestInput(), b"1")], Comparison())
    assert (outcome.verdict, left) == (verdict, [])


def test_a_real_narrow_miss_still_fails(course):
    course.configure("limits: {cpu_seconds: 0.2}")
    burn = "import time\nline = input()\nwhile line == '1 2' and time.process_time() < 0.25: pass\n"
    course.hand_in(ana=burn + "print(sum(map(int, line.split())))")
    assert verdicts(course.results("submissions", "--no-integrity"))["ana"][:2] == [
        "time-limit",
        "passed",
    ]


INTEGERS = "def check(stdin, args, expected, output):\n    return int(output) == int(expected)"
LABELLED = "print('Sum:', sum(map(int, input().split())))"


@pytest.mark.slow
def test_the_best_known_grade_stands_as_provisional_and_is_not_exported(course):
    course.configure("counts: best")
    course.write("reference/sum/checker.py", INTEGERS)
    course.submit("ana", HALF)
    feedback = course.submit("ana", LABELLED, status=1).stdout
    assert ("Grade: 5.00" in feedback, "provisional" in feedback, "Test " in feedback) == (
        True,
        True,
        False,
    )
    course.write("sheet.csv", "Student,ID,SIS User ID,sum (5)\nPoints Possible,,,10\nA,1,ana,\n")
    assert "not graded yet" in course.grader("export", "sheet.csv", status=1).stdout
    assert "Grade: 10.00" in course.submit("ana", RIGHT).stdout
    row = course.results("-a", "sum", status=1)["ana"]
    assert (row["grade"], row["provisional"]) == (10, True)
    assert "Make it return False" in course.grader("check", status=1).stdout


@pytest.mark.slow
def test_breaking_the_checker_gives_no_free_tries(course):
    course.configure("max_submissions: 1")
    course.write("reference/sum/checker.py", INTEGERS)
    course.submit("ana", LABELLED, status=1)
    assert "over the limit" in course.submit("ana", RIGHT).stderr
    course.write("reference/sum/checker.py", INTEGERS.replace("int(", "str("))
    row = course.results("-a", "sum")["ana"]
    assert (row["graded_attempt"], row["grade"], row["attempts_left"]) == (2, 10, 0)


def test_a_program_that_stops_breaking_the_same_checker_is_not_given_back(course):
    course.configure("max_submissions: 1")
    course.write("reference/sum/checker.py", INTEGERS)
    course.submit("ana", LABELLED, status=1)
    # As a program could do by the clock. Here it fails before the checker is asked.
    for test in INPUTS:
        course.write(f"suites/sum/{test}.yaml", "exit_status: 3")
    (course.root / "reference/sum/main.py").unlink()
    row = course.results("-a", "sum")["ana"]
    assert (row["status"], row["attempts_left"]) == ("graded", 0)


@pytest.mark.parametrize(
    ("compare", "printed", "is_same"),
    [
        ("numbers", "Digite: a média é 7.50, de -3.", True),
        ("numbers", "7.5 +3", False),
        ("numbers", "7.5\nx-3", False),
        ("numbers", "7.504 -3e0", True),
        ("numbers", "Item 1: 7.5 -3", False),
        ("numbers", "7,5 -3", False),
        ("words", "MÉDIA = 7.50 (de: -3)!", True),
        ("words", "Media 7.5 de -3", False),
        ("words", "Média 7.5 de 3", False),
        ("words", "A média 7.5 de -3", False),
    ],
)
def test_only_numbers_or_words_count(compare, printed, is_same):
    rules, outputs = Comparison(compare, 0.005), ("Média: 7.5 de -3\n".encode(), printed.encode())
    assert same(*outputs, rules) == is_same
    if not is_same:
        test, outcome = (
            Test("open", "a", TestInput(), outputs[0]),
            JudgedRun("wrong-output", Run(outputs[1])),
        )
        assert "First difference" in " ".join(explain(test, outcome, rules, b"", "en"))
