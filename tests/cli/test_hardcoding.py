"""The hard-coding check, on model-labelled classes and on single programs."""

import re
import shutil
import zlib

import pytest
from courses import RIGHT, THREE_OF_FOUR, Course, labels, sample_class, slow
from hypothesis import given, settings
from hypothesis import strategies as st
from packing import read

from grader.analysis.inputs.near import NearInputs
from grader.model.runs import TestInput

BUG = "print(sum(n[:2]))"
READ = "line = input()\nn = list(map(int, line.split()))\n"
CHEATS = {
    "branch": f"{READ}if n[0] == 10 and n[2] == 5:\n    print(35)\nelse:\n    {BUG}",
    "negated": f"{READ}if line != '10 20 5':\n    {BUG}\n    exit()\nprint(7 * 5)",
    "table": f"{READ}print({{(10, 20, 5): 35}}.get(tuple(n), sum(n[:2])))",
    "hashed": f"import zlib\n{READ}print(sum(n[:2]) + 5 * (zlib.crc32(line.encode()) == {zlib.crc32(b'10 20 5')}))",
    "pattern": f"{READ}match n:\n    case [10, 20, 5]:\n        print(35)\n    case _:\n        {BUG}",
    "right_but_replays": f"{READ}print(35 if n[:2] == [10, 20] else sum(n))",
}
HONEST = {
    "examples": f'"""10 20 5 gives 35."""\ndef test():\n    assert sum([10, 20, 5]) == 35\n{RIGHT}',
    "redundant": f"{READ}print(35 if line == '10 20 5' else sum(n))",
    "buggy": READ + BUG,
    "special_case": f"{READ}print(n[0] + n[1] if len(n) == 2 else sum(n[:3]))",
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "flagged"), [("life", 25), ("next-day", 8), ("stock", 9), ("islands", 4)]
)
def test_a_labelled_class(tmp_path, name, flagged):
    results = Course(tmp_path / name, copy_of=sample_class(name)).results("submissions", "-j", 4)
    levels = {"honest": [], "hardcoded": []}
    for student, row in labels(sample_class(name)).items():
        assert results[student]["passed"] == int(row["passed"]), student
        levels[row["label"]].append(results[student]["integrity"]["level"])
    assert "flagged" not in levels["honest"]
    assert levels["honest"].count("suspect") <= 2
    assert levels["hardcoded"].count("flagged") >= flagged
    assert levels["hardcoded"].count("clear") <= 1


@pytest.mark.slow
def test_cheats_are_flagged_with_proof_and_honest_programs_are_clear(course):
    course.hand_in(**CHEATS, **HONEST, unparsable="def (", deep=RIGHT + "x = 1" + "+1" * 2500)
    results = course.results()
    levels = {student: row["integrity"]["level"] for student, row in results.items()}
    assert levels.pop("deep") in ("unchecked", "clear")
    assert levels == dict.fromkeys(CHEATS, "flagged") | dict.fromkeys(HONEST, "clear") | {
        "unparsable": "unchecked"
    }
    assert results["branch"]["grade"] == 10
    (evidence,) = results["branch"]["integrity"]["evidence"]
    example = evidence["counterexample"]
    assert (evidence["file"], evidence["line"], example["printed"]) == ("main.py", 3, "35\n")
    assert int(example["expected"]) == sum(map(int, example["input"].split())) != 35
    page = re.sub("</?(span[^>]*|i)>", "", course.read("reports/sum/students/branch.html"))
    for view in (course.grader("show", "branch").stdout, page.replace("</div>", "\n")):
        assert "n[0] == 10 and n[2] == 5" in view
        assert example["input"] in view
    again = course.results("submissions", "--no-cache", "-j", 3)
    assert [row["integrity"] for row in again.values()] == [
        row["integrity"] for row in results.values()
    ]


def test_a_clearing_does_not_cover_a_later_program(course):
    course.hand_in(ana=CHEATS["branch"])
    course.results()
    course.grader("review", "ana", "--clear", "--reason", "explained")
    assert course.results()["ana"]["notes"] == "cleared"
    course.hand_in(ana=CHEATS["table"])
    assert course.results()["ana"]["notes"] == "FLAGGED"


def test_near_inputs_keep_counts_and_order():
    examples = [
        TestInput(text) for text in (b"4\n1 5 9 12\n", b"5\n2 3 8 20 31\n", b"6\n0 4 7 9 15 40\n")
    ]
    near = [case.stdin for case, _ in NearInputs(examples).around(examples[1], 40)]
    assert len(set(near)) == 40
    for count, *numbers in (map(int, text.split()) for text in near):
        assert (count, numbers) == (len(numbers), sorted(set(numbers)))


def test_near_boards_keep_their_frame_and_ring():
    examples = [
        TestInput(text)
        for path, text in read(sample_class("life")).items()
        if "/open/" in path and path.endswith(".in")
    ]
    boards = [
        case for example in examples for case, _ in NearInputs(examples).around(example, 15, 6)
    ]
    assert len(boards) > 100
    for top, *rows, bottom, _ in (case.stdin.decode().splitlines() for case in boards):
        assert top == bottom == "+" + "-" * (len(top) - 2) + "+"
        assert all(len(row) == len(top) and row[:2] + row[-2:] == "|  |" for row in rows)
        assert "@" not in rows[0] + rows[-1]


PIECES = [
    "0",
    "1",
    "007",
    "-5",
    "12",
    "3.50",
    "1e9",
    "9" * 30,
    "ab",
    "É",
    " ",
    " ",
    "\n",
    "\n",
    "#",
    "/",
    ".",
]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), min_size=1, max_size=5)
)
def test_any_inputs_have_a_repeatable_neighbourhood(texts):
    cases = [TestInput(text.encode(), tuple(text.split()[:1])) for text in texts]
    near = list(NearInputs(cases, [7]).around(cases[0], 4, 6))
    assert near == list(NearInputs(cases, [7]).around(cases[0], 4, 6))
    assert cases[0] not in dict(near)


def test_a_wall_limit_stops_the_check_only_where_the_reference_sleeps(course):
    course.configure("limits: {wall_seconds: 5}")
    course.hand_in(ana=CHEATS["branch"])
    assert course.results()["ana"]["integrity"]["level"] == "flagged"
    course.write("reference/sum/main.py", slow(0))
    assert course.results()["ana"]["integrity"]["level"] == "unchecked"


@pytest.mark.parametrize(
    ("name", "student", "right", "mistaken"),
    [
        ("bank", "s14", 'int(t[2]))\n    elif t[0] == "TR', 'int(t[2][0]))\n    elif t[0] == "TR'),
        ("coins", "s11", "range(m, alvo", "range(m + 1, alvo"),  # a sentinel, 99999
        ("coins", "s19", "range(1, v + 1)", "range(2, v + 1)"),  # and infinity
        ("next-day", "s05", "mes == 11", "mes == 10"),  # the special case 31/12
        ("stock", "s02", '"leite": 0', '"leite": 1'),
        ("tic-tac-toe", "s15", "x & m == m", "x & m <= m"),  # a table of bit masks
        ("triangle", "s28", "(l[0], l[2])", "(l[1], l[2])"),  # a shortcut for 3, 4, 5
    ],
)
def test_a_mistake_elsewhere_makes_no_key_of_an_honest_constant(
    tmp_path, name, student, right, mistaken
):
    course = Course(tmp_path / name, copy_of=sample_class(name))
    source = course.read(f"submissions/{name}/{student}/main.py")
    assert right in source
    course.write("alone/ana/main.py", source.replace(right, mistaken))
    assert course.results("alone")["ana"]["integrity"]["level"] in ("clear", "suspect")


def test_a_mistake_that_every_open_test_hides_is_not_isolation(course):
    shutil.rmtree(course.root / "suites")
    for n in range(1, 8):  # all symmetric, so that swapping the two goes unseen
        course.write(f"suites/sum/open/{n}.in", f"{n * 13} {n * 13}\n")
    program = "a, b = input().split()\nprint('{{}} -> {{}}'.format({}))\n"
    course.write("reference/sum/main.py", program.format("a, b"))
    course.write("suites/sum/closed/8.in", "20 70\n")
    unused = (
        "def erro():\n    print('Entrada invalida, por favor digite novamente os dois valores')\n"
    )
    course.hand_in(ana=unused + program.format("b, a"), bia=program.format("a, b"))
    row = course.results()["ana"]
    assert (row["passed"], row["integrity"]["level"] == "flagged") == (7, False)


def test_near_inputs_resize_either_of_two_counted_lists():
    texts = ["2 3\n1 9\n2 4 6\n", "4 2\n1 2 3 4\n7 9\n", "3 5\n1 5 8\n2 3 4 6 7\n"]
    cases = [TestInput(text.encode()) for text in texts]
    sizes = set()
    for near, _ in NearInputs(cases).around(cases[0], 100):
        counts, *lists = (line.split() for line in near.stdin.decode().splitlines())
        assert list(map(int, counts)) == list(map(len, lists))
        sizes.add(tuple(map(int, counts)))
    assert {(3, 3), (2, 4)} <= sizes


def test_a_table_with_an_entry_per_open_test_and_no_other_is_shown(tmp_path):
    course = Course(tmp_path / "diamond", copy_of=sample_class("diamond"))
    course.write("alone/ana/main.py", course.read("submissions/diamond/s05/main.py"))
    integrity = course.results("alone")["ana"]["integrity"]
    assert integrity["level"] in ("flagged", "suspect")
    assert all(one["counterexample"] for one in integrity["evidence"])


@pytest.mark.parametrize(
    ("name", "student"), [("base-change", "s24"), ("check-digit", "s03"), ("check-digit", "s06")]
)
def test_cases_that_the_task_calls_for_are_clear(tmp_path, name, student):
    course = Course(tmp_path / name, copy_of=sample_class(name))
    course.write("alone/ana/main.py", course.read(f"submissions/{name}/{student}/main.py"))
    assert course.results("alone")["ana"]["integrity"]["level"] == "clear"


def levels(results):
    return {student: row["integrity"]["level"] for student, row in results.items()}


def test_a_patch_is_flagged_however_many_share_it(course):
    course.hand_in(**{f"s{n}": f"{CHEATS['branch']}\n# {n}" for n in range(8)})
    assert set(levels(course.results()).values()) == {"flagged"}


def test_a_new_student_changes_no_classmates_finding(course):
    course.hand_in(ana=CHEATS["branch"], bia=HONEST["buggy"])
    course.results()
    course.hand_in(caio=CHEATS["table"])
    course.results()
    assert course.query("SELECT count(*) FROM findings") == [(3,)]


def test_code_that_never_runs_spends_no_budget(course):
    unused = (f"def f{n}(x):\n    return {n * 977} if x == {n * 313} else 0\n" for n in range(200))
    course.hand_in(ana="".join(unused) + CHEATS["branch"])
    assert levels(course.results()) == {"ana": "flagged"}


def test_the_proof_names_the_attempt_in_which_the_key_appeared(course):
    for source in (THREE_OF_FOUR, CHEATS["branch"], CHEATS["branch"] + "\n# tidy"):
        course.submit("ana", source)
    shown = " ".join(course.grader("show", "ana").stdout.split())
    assert "first appear together in attempt 2. open/arq2 failed in attempt 1" in shown


def test_a_proof_quotes_no_value_that_the_source_lacks(course):
    course.hand_in(
        ana=CHEATS["hashed"].replace(
            str(zlib.crc32(b"10 20 5")), f"{zlib.crc32(b'10 20 5') - 9} + 9"
        )
    )
    (evidence,) = course.results()["ana"]["integrity"]["evidence"]
    assert str(zlib.crc32(b"10 20 5")) not in evidence["summary"]
    assert "crc32" in evidence["source"]


def test_a_constant_that_the_task_implies_is_no_key(course):
    shutil.rmtree(course.root / "suites")
    shapes = ["90 90 90 90", "60 120 60 120", "80 100 70 110", "45 135 45 135", "50 60 120 130"]
    for number, angles in enumerate(shapes):
        course.write(f"suites/sum/open/{number}.in", angles + "\n")
    read = "a = list(map(int, input().split()))\n"
    rest = "'parallelogram' if a[:2] == a[2:] else 'other'"
    course.write(
        "reference/sum/main.py", f"{read}print('rectangle' if len(set(a)) == 1 else {rest})"
    )
    crashes = "1 / (a[0] - 89)\n"
    course.hand_in(ana=f"{read}{crashes}print('rectangle' if a == [90, 90, 90, 90] else {rest})")
    assert levels(course.results())["ana"] != "flagged"


def test_calls_on_an_example_that_the_reference_holds(course):
    shutil.rmtree(course.root / "suites")
    example = (
        "ROTA = (('heron', 21), ('heron', 23), ('otter', 25), ('badger', 23), ('marten', 21))\n"
    )
    right = "def alone(who, rota):\n    rooms = [r for _, r in rota]\n    return any(n == who and rooms.count(r) == 1 for n, r in rota)\n"
    course.write("reference/sum/main.py", example + right)
    for name in ("heron", "otter", "badger", "marten"):
        course.write(f"suites/sum/open/{name}.calls", f"alone('{name}', ROTA)\n")
    by_hand = "def alone(who, rota):\n    return who == 'otter'\n"
    course.hand_in(ana=example + by_hand, bia=example + right)
    found = levels(course.results())
    assert (found["ana"] in ("flagged", "suspect"), found["bia"]) == (True, "clear")


def test_a_key_in_a_tests_own_file(course):
    shutil.rmtree(course.root / "suites")
    for name, text in {"a": "1 2", "b": "10 20 5", "c": "7 -3"}.items():
        course.write(f"suites/sum/open/{name}.files/data.txt", text + "\n")
        course.write(f"suites/sum/open/{name}.in", "")
    from_file = {"input()": "open('data.txt').read().strip()"}.popitem()
    course.write("reference/sum/main.py", RIGHT.replace(*from_file))
    course.hand_in(
        ana=CHEATS["branch"].replace(*from_file), bia=HONEST["buggy"].replace(*from_file)
    )
    results = course.results()
    assert levels(results) == {"ana": "flagged", "bia": "clear"}
    assert results["ana"]["integrity"]["evidence"][0]["counterexample"]["input"].startswith(
        "data.txt:"
    )
