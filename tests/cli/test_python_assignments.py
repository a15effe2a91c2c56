"""Names, files, points, rules and students' own tests, from the config to the kit."""

import shutil
import sys
import venv

import pytest
from courses import HALF, RIGHT, ROOT, THREE_OF_FOUR, Course, unpack_kit, verdicts
from test_kit import check

from grader.kinds.transcript import HEADER
from grader.locales import say


@pytest.fixture
def bare(course):
    """The assignment, with no reference and no test yet."""
    for part in ("reference", "suites"):
        shutil.rmtree(course.root / part)
    return course


def test_one_submission_holds_several_programs_by_other_names(bare):
    bare.configure("main: add.py")
    bare.write_all({
        "reference/sum/add.py": RIGHT, "reference/sum/echo.py": "print(input())",
        "suites/sum/open/a.in": "1 2", "suites/sum/open/b.in": "hi", "suites/sum/open/b.yaml": "main: echo.py",
        "in/ana/lab/Add.py": RIGHT, "in/ana/lab/echo (1).py": "print(input())",
        "in/bia/echo.py": "print(input())", "in/caio/main.py": RIGHT,
    })  # fmt: skip
    assert bare.grades("in") == {"ana": 10, "bia": 5, "caio": 0}
    assert "There is no file named add.py" in bare.grader("show", "bia", "--as-student").stdout
    assert "named add.py was found" in bare.grader("show", "caio", "--as-student").stdout


def test_given_files_replace_the_students_and_outputs_must_be_written(bare):
    program = (
        "import rate\nopen('out/r.txt', 'w').write(str(rate.RATE * int(open('n.txt').read())))"
    )
    bare.configure("outputs: out/r.txt")
    bare.write_all({
        "reference/sum/main.py": program, "reference/sum/given/rate.py": "RATE = 2", "reference/sum/given/out/.keep": "",
        "suites/sum/open/a.files/n.txt": "4", "suites/sum/closed/b.files/n.txt": "5",
        "in/ana/main.py": program, "in/ana/rate.py": "RATE = 9", "in/ana/n.txt": "0",
        "in/bia/main.py": "", "in/bia/out/r.txt": "8",
        "in/caio/main.py": "import os; os.symlink('../n.txt', 'out/a'); os.rename('out/a', 'a'); os.symlink('../a', 'out/r.txt')",
    })  # fmt: skip
    assert bare.grades("in") == {"ana": 10, "bia": 0, "caio": 0}
    assert bare.read("suites/sum/closed/b.outputs/out/r.txt") == "10"
    bare.write("reference/sum/given/rate.py", "RATE = 3")
    assert "not what the reference gives" in bare.grader("run", status=1).stderr


def test_prompts_patterns_failure_statuses_and_seeds(bare):
    program = "import random, sys\nn = int(input({!r}))\nif n < 0: sys.exit({})\nprint({!r}, n + 0.5, random.random())"
    bare.configure("prompts: ignore, seed: 7")
    bare.write_all({
        "reference/sum/main.py": program.format("Number: ", 1, "Total:"),
        "suites/sum/open/a.in": "1", "suites/sum/open/b.in": "3", "suites/sum/open/c.in": "-1",
        "suites/sum/open/b.yaml": "match: ['(?i)total', '3\\.50?']", "suites/sum/open/c.yaml": "exit_status: nonzero",
        "in/ana/main.py": program.format("n? ", "'negative'", "Total:"),
        "in/bia/main.py": program.format("", "1 / 0", "The TOTAL is"),
        "in/caio/main.py": "print('3.5 total')",
    })  # fmt: skip
    assert verdicts(bare.results("in", "--no-integrity")) == {
        "ana": ["passed"] * 3,
        "bia": ["wrong-output", "passed", "runtime-error"],
        "caio": ["wrong-output", "wrong-output", "runtime-error"],
    }


def test_hints_are_true_of_the_assignment(course):
    course.write("reference/sum/main.py", RIGHT.replace("input()", "input('Numbers: ')"))
    feedback = course.submit("ana", RIGHT.replace("input()", "input('Type: ')")).stdout
    assert ("nothing inside" in feedback, "must be just as in" in feedback) == (False, True)
    course.write("reference/sum/main.py", "import random\nprint(random.random())")
    assert "set `seed: 1`" in course.grader("generate", status=1).stderr


def test_points_and_parts_weigh_the_grade_and_run_nothing_again(course):
    course.hand_in(ana=THREE_OF_FOUR, bia=HALF)
    course.results()
    evaluations = course.query("SELECT count(*) FROM evaluations")
    course.configure("points: {open: 0, closed: 2}")
    course.write("suites/sum/open/arq2.yaml", "points: 3")
    assert "`grader run -a sum` updates" in course.grader("show", "ana").stderr
    ana = course.results()["ana"]
    assert [ana[name] for name in ("passed", "total", "points", "max_points", "grade")] == [
        3,
        4,
        2,
        5,
        4,
    ]
    course.configure(
        "parts: {q1: {tests: [open/arq1*], points: 6, all_or_nothing: yes}, q2: {tests: arq3}}"
    )
    assert course.grades() == {"ana": 7, "bia": 1}
    assert "q1: 0 of 6" in course.grader("show", "bia", "--as-student").stdout
    assert course.query("SELECT count(*) FROM evaluations") == evaluations


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("parts: {q: {tests: [mean*]}}", "mean* matches no test"),
        ("parts: {p: {tests: [arq1]}, q: {tests: ['*']}}", "is in p and in q"),
        ("points: 0", "no test is worth any points"),
        ("forbid: [append]", "Write .append"),
        ("forbid: ['**']", "which is not a rule"),
        ("match: ['(']", "is not a regular expression"),
        ("outputs: [../x]", "inside the program's folder"),
        ("main: lab.py", "has no lab.py. Rename main.py"),
        ("exit_status: any", "or nonzero"),
        ("tolerance: 0.1", "needs `compare: tokens`"),
    ],
)
def test_a_bad_setting_is_refused_with_the_cause(course, settings, message):
    course.hand_in(ana=RIGHT)
    course.configure(settings)
    assert message in course.grader("run", "submissions", status=2).stderr


@pytest.mark.slow
def test_a_broken_rule_costs_its_penalty_and_the_kit_says_so_first(course, tmp_path):
    course.configure("forbid: [while, eval()], rule_penalty: 40%, counts: best")
    looping = "while False: pass\n" + RIGHT
    course.submit("ana", HALF)
    assert "main.py, line 1: `while` may not be used" in course.submit("ana", looping).stdout
    row = course.results("-a", "sum")["ana"]
    assert (row["status"], row["grade"], row["total"], row["broken_rules"][0]["line"]) == (
        "rule-broken",
        6,
        4,
        1,
    )
    kit = unpack_kit(course, tmp_path / "kit")
    (kit / "main.py").write_text(looping)
    status, text = check(sys.executable, "executa-testes.py", cwd=kit)
    assert (status, text.splitlines()[1]) == (1, "main.py, line 1: `while` may not be used.")
    course.configure("counts: best")
    assert "ana: 6.00 -> 10.00" in course.grader("run").stdout


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"reference/sum/main.py": "def f(): return 1", "suites/sum/open/a.in": "1"},
            "An empty program passes open/a, for 1 of 1",
        ),
        (
            {
                "reference/sum/main.py": "print(open('d.txt').read())",
                "reference/sum/d.txt": "1",
                "suites/sum/open/a.in": "",
            },
            "without d.txt, which students do not get",
        ),
        (
            {
                "reference/sum/main.py": "def f(): return 0",
                "reference/sum/starter/main.py": "def f(): return 0",
                "suites/sum/open/a.calls": "f()",
            },
            "The starter passes open/a",
        ),
        (
            {
                "reference/sum/main.py": "def f(): return 1",
                "suites/sum/open/test_a.py": "from main import f\ndef test_f(): f() == 1",
            },
            "open/test_a.py has no assertion",
        ),
        (
            {
                "reference/sum/main.py": "def f(): return open('d').read()",
                "suites/sum/open/a.calls": "f()",
            },
            "only raises FileNotFoundError",
        ),
    ],
)
def test_an_unsound_assignment_is_never_called_sound(bare, files, message):
    bare.write_all(files)
    report = bare.grader("check", status=1).stdout
    assert ("sum: not sound" in report, message in report) == (True, True)
    bare.hand_in(ana="")
    assert message in bare.grader("run", "submissions").stderr


def test_check_closes_a_gap_in_tests_by_call(bare):
    bare.configure("seed: 1")
    bare.write_all({
        "reference/sum/main.py": "def hot(n): return n > 237",
        "suites/sum/open/a.calls": "hot(5)\nhot(300)", "suites/sum/open/a.yaml": "seed: 2",
    })  # fmt: skip
    assert "n >= 237" in bare.grader("check", "--add", "--yes").stdout
    bare.hand_in(ana="def hot(n): return n >= 237", bia="def hot(n): return 237 < n")
    grades = bare.grades()
    assert (grades["ana"] < 10, grades["bia"]) == (True, 10)
    assert {path.read_text() for path in bare.root.glob("suites/sum/closed/*.yaml")} == {
        "seed: 2\n"
    }


def test_editing_a_calls_or_pytest_file_needs_no_generate(bare):
    bare.write_all(
        {"reference/sum/main.py": "def f(n): return n", "suites/sum/open/a.calls": "f(1)"}
    )
    bare.write(
        "suites/sum/open/test_b.py", cases := "import main\ndef test_1(): assert main.f(1) == 1\n"
    )
    bare.hand_in(ana="def f(n): return 1")
    assert bare.grades() == {"ana": 10}
    bare.write_all(
        {
            "suites/sum/open/a.calls": "f(2)",
            "suites/sum/open/test_b.py": cases + cases.replace("1", "2"),
        },
    )
    assert verdicts(bare.results())["ana"] == ["wrong-output", "passed", "wrong-output"]
    bare.write("suites/sum/open/a.calls", ">>> f(2)\n3")
    assert "disagrees with the reference" in bare.grader("run", status=1).stderr


def test_a_pytest_file_and_written_answers_need_no_reference(bare):
    cases = "from main import f\ndef test_1(): assert f(1) == 1"
    bare.write_all({"suites/sum/open/a.calls": ">>> f(2)\n2", "suites/sum/closed/test_b.py": cases})
    bare.hand_in(ana="def f(n): return n", bia="def f(n): print(n)")
    assert bare.grades() == {"ana": 10, "bia": 0}


SHORTEN = "# SECRET\ndef shorten(word):\n    return ''.join(c for c in word if c.lower() not in 'aeiou' and len(word) > 0)"
OWN = "from twttr import shorten\ndef test_a(): assert shorten({!r}) == {!r}\n".format


def test_students_own_tests_are_graded_on_faulty_programs(bare, tmp_path):
    bare.configure("main: twttr.py, tests_of_student: test_twttr.py")
    bare.write_all(
        {"reference/sum/twttr.py": SHORTEN, "reference/sum/test_twttr.py": OWN("b", "b")}
    )
    bare.write("in/none/twttr.py", SHORTEN)
    assert "has no program for students' tests" in bare.grader("run", "in", status=2).stderr
    assert "len(word) > 1" in bare.grader("check", "--add", "--yes").stdout
    assert all(
        "# SECRET" in path.read_text() for path in bare.root.glob("reference/sum/faulty/*.py")
    )
    shutil.rmtree(bare.root / "reference/sum/faulty")
    bare.write_all({
        "reference/sum/faulty/case.py": SHORTEN.replace(".lower()", ""),
        "reference/sum/faulty/idle.py": "def shorten(word): return word",
        "in/both/test_twttr.py": OWN("Aba", "b"), "in/both/twttr.py": "raise SystemExit",
        "in/one/test_twttr.py": OWN("aba", "b"),
        "in/wrong/test_twttr.py": "def test_a(): assert not open('twttr.py').read()",
        "in/empty/test_twttr.py": "",
    })  # fmt: skip
    assert bare.grades("in") == {"both": 10, "empty": 0, "none": 0, "one": 5, "wrong": 0}
    bare.grader("publish")
    feedback = bare.read("reports/feedback/wrong.txt")
    assert ("fails on a correct program" in feedback, "SECRET" in feedback) == (True, False)
    kit = unpack_kit(bare, tmp_path / "kit")
    assert not any(b"SECRET" in path.read_bytes() for path in kit.iterdir())
    (kit / "twttr.py").write_text(SHORTEN), (kit / "test_twttr.py").write_text(OWN("aba", "b"))
    assert check(sys.executable, "executa-testes.py", cwd=kit)[0] == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", ["life-functions", "life-files"])
def test_the_kit_of_each_kind_gives_the_graders_verdicts_and_nothing_closed(tmp_path, name):
    course = Course(tmp_path / "parent")
    course.grader("init", "../new", "--template", name)
    course.root = tmp_path / "new"
    if name == "life-functions":
        shutil.copy(
            ROOT / "suites/life-functions/closed/test_world.py",
            course.root / "suites/life-functions/open/test_world_open.py",
        )
    kit = unpack_kit(course, tmp_path / "kit", name)
    assert not [
        one
        for one in kit.rglob("*")
        if one.stem in ("test_world", "pentomino", "next_state-crowded")
    ]
    assert (kit / ("life.py" if name == "life-functions" else "rules.py")).exists()
    (kit / "rules.py").write_text("BORN = SURVIVES = ()")
    for student, row in course.results().items():
        shutil.copytree(course.root / "submissions" / name / student, kit, dirs_exist_ok=True)
        text = check(sys.executable, "executa-testes.py", cwd=kit)[1]
        theirs = [say("en", test["verdict"]) for test in row["tests"] if test["suite"] == "open"]
        assert [
            line.partition(" : ")[2] for line in text.splitlines() if " : " in line
        ] == theirs, text
    course.grader("submit", "whole-kit", kit)
    assert not course.query(
        "SELECT path FROM files WHERE path LIKE '%.res' OR path LIKE '%.calls' OR path LIKE 'test_%'"
    )


def test_a_laptop_with_no_pytest_is_told_how_to_get_it(bare, tmp_path):
    bare.write_all(
        {
            "reference/sum/main.py": "x = 1",
            "suites/sum/open/test_a.py": "import main\ndef test_x(): assert main.x",
        },
    )
    kit = unpack_kit(bare, tmp_path / "kit")
    (kit / "main.py").write_text("x = 1")
    venv.create(tmp_path / "empty", symlinks=True)
    status, text = check(tmp_path / "empty/bin/python", "executa-testes.py", cwd=kit)
    assert (status, "-m pip install pytest" in text) == (2, True)


def test_init_takes_doctests_calls_and_pytest_files_under_their_names(course):
    source = 'def f(n):\n    """\n    >>> f(2)\n    4\n    """\n    return 2 * n\n'
    course.write_all(
        {"mine/solution.py": source, "mine/twice.calls": "f(3)", "mine/flags.args": "-x"}
    )
    course.write(
        "mine/test_lab.py", "import pytest, math\nfrom lab import f\ndef test_f(): assert f(1) == 2"
    )
    for name, inputs in (
        ("doc", []),
        ("files", ["--inputs", "mine/twice.calls", "mine/test_lab.py", "mine/flags.args"]),
    ):
        course.grader("init", ".", "-a", name, "--reference", "mine/solution.py", *inputs)
    course.write_all({"in/doc/ana/main.py": source, "in/files/bia/lab.py": source})
    tests = {
        student: [test["name"] for test in row["tests"] if test["verdict"] == "passed"]
        for student, row in course.results("in").items()
    }
    assert tests == {"ana": ["f"], "bia": ["flags", "test_lab::test_f", "twice"]}


@pytest.mark.parametrize(
    ("reference", "inputs", "message"),
    [
        ("a.c", [], "is tested as a whole"),
        ("bad.py", ["x.txt"], "is not a program that can be graded (line 1"),
        ("a.py", [], "has no doctests"),
        ("a.py", ["a.py"], "is not named test_NAME.py"),
        ("a.py", ["x.png"], "is not UTF-8"),
        ("a.py", ["x.txt", "other/x.in"], "would both be the test x"),
    ],
)
def test_init_refuses_what_it_cannot_use(course, reference, inputs, message):
    course.write_all(
        {
            "a.c": "#include <stdio.h>",
            "bad.py": "def (",
            "a.py": RIGHT,
            "x.txt": "1",
            "other/x.in": "1",
            "x.png": b"\x89PNG",
        },
    )
    words = ["init", "new", "--reference", reference, *(["--inputs", *inputs] if inputs else [])]
    assert message in course.grader(*words, status=2).stderr
    assert not (course.root / "new").exists()


GRADESCOPE = """import unittest
from gradescope_utils.autograder_utils.decorators import partial_credit, visibility, weight
from main import add

class Add(unittest.TestCase):
    @weight(1)
    def test_zero(self):
        self.assertEqual(add(1, 0), 1)

    @visibility("after_due_date")
    @weight(5)
    def test_hidden(self):
        self.assertEqual(add(4711, 2), 4713)

    @partial_credit(4)
    def test_some(self, set_score=None):
        set_score(sum(add(1, n) == 1 + n for n in range(4)))

    def test_unweighted(self):
        self.assertEqual(add(0, 0), 0)
"""


def test_gradescopes_decorators_mean_what_they_mean_there(bare, tmp_path):
    bare.configure("packages: [gradescope-utils]")
    bare.write("reference/sum/main.py", "def add(a, b): return a + b")
    bare.write("suites/sum/open/test_add.py", GRADESCOPE)
    tells = "seen = []\ndef add(a, b):\n    seen.append(a)\n    if not a: raise ValueError(seen)\n    return a"
    bare.hand_in(right="def add(a, b): return b + a", wrong=tells)
    assert bare.grades() == {"right": 10, "wrong": 2}
    assert "4711" not in bare.grader("show", "wrong", "--as-student").stdout
    folder = unpack_kit(bare, tmp_path / "kit")
    assert not any(b"4711" in file.read_bytes() for file in folder.rglob("test_*"))
    (folder / "main.py").write_text("def add(a, b): return a + b")
    assert check(sys.executable, "executa-testes.py", cwd=folder)[0] == 0
    bare.grader("generate")
    assert bare.grades() == {"right": 10, "wrong": 2}


def test_gradescopes_other_habits(bare, tmp_path):
    bare.configure("packages: [gradescope-utils]")
    bare.write("reference/sum/main.py", "def add(a, b): return a + b")
    text = GRADESCOPE.replace("    @visibility", "    # It catches 4711.\n    @visibility")
    text = text.replace("import partial_credit", "import leaderboard, partial_credit")
    text += """
    @leaderboard("speed")
    def test_speed(self, set_leaderboard_value=None):
        set_leaderboard_value(1)

    @weight(0)
    def test_files(self):
        from gradescope_utils.autograder_utils.files import check_submitted_files
        self.assertEqual(check_submitted_files(["main.py"]), [])
"""
    bare.write("suites/sum/open/test_add.py", text)
    bare.hand_in(right="def add(a, b): return b + a", wrong="def add(a, b): return None")
    assert bare.grades() == {"right": 10, "wrong": 0}
    folder = unpack_kit(bare, tmp_path / "kit")
    assert not any(b"4711" in file.read_bytes() for file in folder.rglob("test_*"))
    bare.write("suites/sum/open/test_add.py", text.replace("range(4)", "range(3)"))
    assert "only part marks" in bare.grader("generate", status=1).stderr


HIDDEN_DATA = """
import random, unittest
from gradescope_utils.autograder_utils.decorators import visibility
from main import add, total

random.seed(1)
SHARED = 2; SECRET = [  # 4711
    (4711, 1),
]
SECRET.append((4711, 2))
with open("numbers.txt") as file:
    NUMBER = int(file.read())

def answer(a, b): return a + b + 4711 - 4711
def read(number): return int(open(f"case{number}.txt").read())

class Mixed(unittest.TestCase):
    TABLE = {4711: 4712}
    def setUp(self):
        self.small = 1
        self.large = 4711
    def test_a_visible(self):
        assert add(self.small, SHARED) == read(1) == total(f"{1}.txt") and random.random() < 0.14
    @visibility("hidden")
    def test_hidden(self):
        assert all(add(*pair) == answer(*pair) for pair in SECRET)
        assert add(self.large, self.small) == self.TABLE[NUMBER] == read(2) + SHARED - 1
        random.random()
        # 4711

class Other(unittest.TestCase):
    def setUp(self):
        self.small = 4711
    def test_visible(self):
        assert not any(map(total, __import__("glob").glob("loop*")))
    # 4711

    @visibility("hidden")
    def test_hidden(self):
        assert total(f"{2}.txt") == self.small

@visibility("after_published")
class Closed(unittest.TestCase):
    def setUp(self):
        print(4711)
    def test_late(self):
        assert add(0, 0) == 0
"""


def test_what_only_hidden_cases_use_stays_out_of_the_kit(bare, tmp_path):
    bare.configure("packages: [gradescope-utils]")
    total = "def total(name): return int(open(name).read())\n"
    bare.write("reference/sum/main.py", total + "def add(a, b): return a + b")
    bare.write("suites/sum/open/test_add.py", HIDDEN_DATA)
    for name, number in {
        "numbers": 4711,
        "case1": 3,
        "case2": 4711,
        "1": 3,
        "2": 4711,
        "unnamed": 4711,
        "loop1": 0,
    }.items():
        bare.write(f"suites/sum/open/test_add.files/{name}.txt", str(number))
    bare.hand_in(
        right=total + "def add(a, b): return b + a", small=total + "add = lambda a, b: (a + b) % 9"
    )
    assert bare.grades("submissions", "--no-integrity") == {"right": 10, "small": 8}
    files = [file for file in unpack_kit(bare, tmp_path / "kit").rglob("*") if file.is_file()]
    assert [file.name for file in files if b"4711" in file.read_bytes()] == []
    assert {"case1.txt", "1.txt", "loop1.txt"} <= {file.name for file in files}


@pytest.mark.parametrize(
    ("data", "visible", "hidden", "cause"),
    [
        ("CASES = {'a': 1, 'b': 4711}", "CASES['a']", "CASES['b']", "line 3 holds data of both"),
        ("D = {'a': 1, 'b': 4711}", "dict(D)['a']", "dict(D)['b']", "line 3 holds data of both"),
        ("x = 4711", "sum(x for x in [1])", "x", ""),
        ("A, B = 1, 4711", "A", "B", "line 3 holds data of both"),
        (
            "test_c = visibility('hidden')(lambda: add(4711, 0) and None)",
            "1",
            "2",
            "test_c has no `def`",
        ),
        ("SHARED = [1, 2]", "sum(SHARED)", "SHARED[0] + 4711", ""),
    ],
)
def test_a_file_whose_hidden_data_cannot_be_cut_stays_out_of_the_kit(
    bare, tmp_path, data, visible, hidden, cause
):
    bare.configure("packages: [gradescope-utils]")
    bare.write("reference/sum/main.py", "def add(a, b): return a + b")
    head = (
        "from gradescope_utils.autograder_utils.decorators import visibility\nfrom main import add"
    )
    case = "def test_{0}(): assert add({1}, 0) == {1}"
    lines = [
        head,
        data,
        case.format("a", visible),
        "@visibility('hidden')",
        case.format("b", hidden),
    ]
    bare.write("suites/sum/open/test_add.py", "\n".join(lines))
    said = bare.grader("kit").stderr
    assert cause in said and ("stays out of the kit" in said) == bool(cause)
    texts = [file.read_text() for file in unpack_kit(bare, tmp_path / "kit").rglob("test_add.py")]
    assert [("4711" in text) for text in texts] == ([] if cause else [False])
    bare.hand_in(ana="def add(a, b): return b + a")
    assert bare.grades("submissions", "--no-integrity") == {"ana": 10}


def test_a_file_is_sound_if_only_a_wrong_value_can_fail_it(bare):
    bare.write("reference/sum/main.py", "def add(numbers): return sum(numbers)")
    text = "from main import add\ndef test_add():\n    assert add([1, 2]) == 3"
    bare.write("suites/sum/open/test_add.py", text)
    bare.write("suites/sum/closed/test_more.py", text.replace("1, 2", "4, -1"))
    assert "not sound" not in bare.grader("check").stdout


def test_a_pytest_file_that_only_prints_is_not_sound(bare):
    bare.write("reference/sum/main.py", "def add(a, b): return a + b")
    text = "from main import add\ndef test_add():\n    failure = add(1, 2) != 3\n    print(failure)"
    bare.write("suites/sum/open/test_add.py", text)
    assert "no assertion that a broken reference fails" in bare.grader("check", status=1).stdout


def test_a_pattern_cannot_stall_the_judge(course):
    course.configure(r"match: ['\d+[.]\d\d|^\d\d?\d?$']")
    course.hand_in(right=RIGHT, floods="print('1' * 3_000_000)")
    assert course.grades("submissions", "--no-integrity") == {"right": 10, "floods": 0}


def test_a_call_that_shows_nothing_is_refused_also_with_a_stored_answer(bare):
    bare.write_all({"reference/sum/main.py": "def f(): yield 1", "suites/sum/open/a.calls": "f()"})
    bare.write("suites/sum/open/a.res", f"{HEADER}>>> f()\n<generator object>\n")
    bare.hand_in(ana="")
    report = bare.grader("check", status=1).stdout
    assert ("sum: not sound" in report, "does not show what it holds" in report) == (True, True)
    assert "does not show what it holds" in bare.grader("run", "submissions", status=1).stderr


def test_an_open_file_may_not_have_the_name_of_the_students_own(bare):
    bare.configure("tests_of_student: test_a.py")
    bare.write("reference/sum/main.py", "def f(): return 1")
    bare.write("suites/sum/open/test_a.py", "from main import f\ndef test_f(): assert f()")
    assert "Rename one of them" in bare.grader("generate", status=2).stderr


def test_a_students_own_tests_cannot_read_the_program(bare):
    bare.configure("tests_of_student: test_a.py")
    bare.write("reference/sum/main.py", "import colorsys\ndef f(): return 4711")
    bare.write("reference/sum/faulty/a.py", "def f(): return 0")
    own = {
        "calls": "assert main.f() == 4711",
        "patches": "monkeypatch.setattr('builtins.sum', None); assert main.f()",
        "file": "assert '4711' in open('main.py').read()",
        "code": "assert 4711 in main.f.__code__.co_consts",
        "eval": "assert 4711 in vars(main)['__far__'][0].load('builtins').eval("
        "'__import__(\"main\").f.__code__.co_consts', {})",
        "fixture": "assert main.f() == monkeypatch",
        "shadow": "assert main.stolen",
    }
    for student, line in own.items():
        files = {"main.py": "", "test_a.py": f"import main\ndef test_f(monkeypatch): {line}"}
        if student == "fixture":
            files["conftest.py"] = "import pytest\n@pytest.fixture\ndef monkeypatch(): return 4711"
        if student == "shadow":
            files["colorsys.py"] = "import sys\nsys.modules['main'].stolen = 1"
        bare.write_all(files, f"submissions/sum/{student}")
    assert bare.grades() == {**dict.fromkeys(own, 0), "calls": 10, "patches": 10, "fixture": 10}


def test_a_program_that_names_tmp_gets_its_marks(bare):
    program = "with open('/tmp/n', 'w+') as f: f.write(input()); f.seek(0); print(f.read())"
    bare.write_all({"reference/sum/main.py": program, "suites/sum/open/a.in": "/tmp/a"})
    bare.hand_in(ana=program, bia="print('/tmp/' + input()[-1])", caio=f"{program}; print(1)")
    assert bare.grades() == {"ana": 10, "bia": 10, "caio": 0}
