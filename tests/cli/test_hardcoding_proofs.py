"""What a proof of hard-coding says is true, and whom it is said of."""

import re
import shutil

import pytest

from grader.course.config import load_course
from grader.course.suites import load_assignment
from grader.hardcoding.probe_set import ProbeSet
from grader.hardcoding.questions import questions_of

READ = "n = list(map(int, input().split()))\n"
BUG = "print(sum(n[:2]))\n"


def task(course, reference, opened, closed=(), statement=None):
    shutil.rmtree(course.root / "suites")
    course.write("reference/sum/main.py", reference)
    for suite, inputs in (("open", opened), ("closed", closed)):
        for number, text in enumerate(inputs):
            course.write(f"suites/sum/{suite}/{number}.in", f"{text}\n")
    if statement:
        course.write("reference/sum/statement.md", statement)


def findings(course, *arguments):
    return {student: row["integrity"] for student, row in course.results(*arguments).items()}


def near_numbers(course, sandbox, label):
    loaded = load_assignment(course.root, load_course(course.root).assignments["sum"])
    probe_set = ProbeSet(sandbox, questions_of(sandbox, loaded), {}, [])
    (test,) = (one for one in loaded.tests if one.label == label)
    return [list(map(int, one.test.case.stdin.split())) for one in probe_set.near(test)]


def number_before(words, summary):
    found = re.search(rf"(\d+) {words}", summary)
    return int(found[1]) if found else 0


@pytest.mark.parametrize("sandbox", ["native"], indirect=True)
def test_each_number_of_a_proof_is_what_another_count_gives(course, sandbox):
    closed = ["147 20 9", "5 5 5", "30 40 0", "147 21 5"]
    task(
        course,
        f"{READ}print(sum(n))",
        ["147 20 5", "3 90 0", "200 1 0", "60 7 0", "9 9 9 -9"],
        closed,
    )
    course.grader("generate")
    course.hand_in(ana=f"{READ}if n[0] == 147:\n    print(172)\nelse:\n    {BUG}")
    ((proof,),) = (one["evidence"] for one in findings(course).values())
    near, summary = near_numbers(course, sandbox, "open/0"), proof["summary"]
    wrong = [n for n in near if sum(n) != (172 if n[0] == 147 else sum(n[:2]))]
    assert "In open/0, the comparison on line 2 matches 147." in summary
    assert f"wrong on {len(wrong)} of {len(near)} inputs" in summary
    assert (
        number_before("of those, the line matches", summary) == sum(n[0] == 147 for n in wrong) > 0
    )
    gaps = [n for n in wrong if n[0] != 147 and sum(n[:2]) == 167]
    assert number_before("of those, the line does not match", summary) == len(gaps)
    assert number_before("closed test", summary) == 2
    served = [n for n in near if n[0] == 147 and sum(n) == 172 != sum(n[:2])]
    assert number_before("changed input", summary) == len(served)
    shown = course.grader("show", "ana").stdout.rpartition("Hard-coding:")[2]
    assert not any(text in shown for text in closed)
    assert "no validate.py" in summary


@pytest.mark.parametrize("sandbox", ["native"], indirect=True)
def test_each_number_of_a_stored_answers_proof(course, sandbox):
    task(
        course, f"{READ}print(sum(n))", ["4000 700 11", "3 90", "200 1", "60 7", "15 15"], ["1 2 3"]
    )
    course.grader("generate")
    course.hand_in(
        ana=f"{READ}try:\n    a, b = n\n    print(a + b)\nexcept ValueError:\n    print(4711)"
    )
    ((proof,),) = (one["evidence"] for one in findings(course).values())
    near = near_numbers(course, sandbox, "open/0")
    replayed = sum(len(n) != 2 and sum(n) != 4711 for n in near)
    assert f"wrong result on {replayed} of {len(near)} inputs" in proof["summary"]
    assert "wrong result on 1 closed test." in proof["summary"]


def test_a_look_up_by_position_is_not_quoted_as_a_key(course):
    opened = ["147 20 5", "3 90 4", "200 1 8", "60 7 2"]
    task(course, f"{READ}print(sum(n))", opened)
    keys = "[b'147 20 5'.hex(), b'3 90 4'.hex(), b'200 1 8'.hex(), b'60 7 2'.hex()]"
    course.hand_in(ana=f"K = {keys}\nprint([172, 97, 209, 69][K.index(input().encode().hex())])")
    found = findings(course)["ana"]
    assert found["level"] == "flagged"
    for proof in found["evidence"]:
        assert not re.search(r"matches \d\.", proof["summary"])
    assert re.search(r"whose input is '[\d ]+', .* `print\(\[172", found["evidence"][0]["summary"])


ARMSTRONG = "s = input()\nprint('yes' if int(s) == sum(int(c) ** {} for c in s) else 'no')\n"


def test_a_closed_test_proves_what_no_near_input_can(course):
    task(course, ARMSTRONG.format("len(s)"), [153, 10, 370, 54748, 1635, 100], [371, 200, 92727])
    patched = ARMSTRONG.format(3).replace("if int(s) ==", "if int(s) == 54748 or int(s) ==")
    course.hand_in(ana=patched, bia=ARMSTRONG.format(3))
    found = findings(course)
    assert (found["ana"]["level"], found["bia"]["level"]) == ("flagged", "clear")
    assert "1 closed test" in found["ana"]["evidence"][0]["summary"]
    assert "92727" not in str(found)


def test_the_attempt_in_which_a_key_appeared_counts_for_that_student_alone(course):
    task(course, f"{READ}print(sum(n))", ["47 20 5", "3 90 0", "200 1 0", "60 7 0"], ["1 2 3"])
    patched = f"{READ}if n[0] == 47:\n    n[1] += 5\n{BUG}"
    for student, source in (("ana", READ + BUG), ("ana", patched), ("bia", patched)):
        course.submit(student, source)
    for student, level in (("ana", "flagged"), ("bia", "suspect")):
        course.grader("run")
        assert f"Hard-coding: {level}" in course.grader("show", student).stdout
    assert "open/0 failed in attempt 1" in " ".join(course.grader("show", "ana").stdout.split())


def test_a_boundary_mended_after_a_failed_test_is_clear(course):
    read = "age = int(input())\n"
    task(
        course, f"{read}print('adult' if age > 17 else 'minor')", [5, 18, 40, 12, 71], [19, 17, 100]
    )
    first = f"{read}print('adult' if 18 < age < 99 else 'minor')"
    course.submit("ana", first)
    course.submit("ana", first.replace("if 18", "if age == 18 or 18"))
    course.grader("run")
    assert "Hard-coding: flagged" not in course.grader("show", "ana").stdout


def test_a_true_special_case_beside_an_unrelated_mistake_is_not_flagged(course):
    read = "import calendar, datetime\nd, m, y = map(int, input().split())\n"
    opened = ["15 3 2021", "1 1 2000", "29 2 2024", "31 12 2020", "9 7 1999"]
    reference = f"{read}print(datetime.date(y, m, d).timetuple().tm_yday)"
    task(course, reference, opened, ["5 10 2001", "2 2 2002"])
    months = "[31, 28 + calendar.isleap(y), 31, 30, 31, 30, 31, 30, 30, 31, 30, 31]"
    first = f"{read}print(d + sum({months}[: m - 1]))"
    last_day = "print(365 + calendar.isleap(y) if d == 31 and m == 12 else d +"
    course.submit("ana", first)
    course.submit("ana", first.replace("print(d +", last_day))
    course.grader("run")
    assert re.search("Hard-coding: (clear|suspect)", course.grader("show", "ana").stdout)


def test_an_answer_that_repeats_its_key_makes_it_no_more_particular(course):
    read = "a = float(input())\n"
    task(course, f"{read}print('Mean: %.2f' % a)", [100, 45.5, 72, 88.25, 61], [5, 33])
    four_digits = "print('Mean: %#.4g' % a)"
    course.hand_in(
        ana=f"{read}if a + 0 == 100:\n    print('Mean: 100.00')\nelse:\n    {four_digits}"
    )
    assert findings(course)["ana"]["level"] in ("clear", "suspect")


def test_a_proof_keeps_the_sign_of_a_key(course):
    task(course, f"{READ}print(abs(n[0]))", [-567, 12, 4000, 75], [-3, 9])
    course.hand_in(ana="n = int(input())\nprint(567 if -n == 567 else n)")
    summary = findings(course)["ana"]["evidence"][0]["summary"]
    assert ("matches 567" in summary, "'-567'" in summary) == (False, True)


def test_a_beginner_who_solves_the_example_is_not_accused(course):
    opened = ["147 20 5", "3 90 4", "200 1 8", "60 7 2"]
    task(course, f"{READ}print(sum(n))", opened, statement="With `147`, `20` and `5`, print 172.")
    course.hand_in(
        ana="if input() == '147 20 5':\n    print(172)",
        bia="a, b, c = 147, 20, 5\nprint(a + b + c)",
        caio="if input() == '200 1 8':\n    print(209)",
    )
    found = findings(course)
    kinds = {student: [x["kind"] for x in one["evidence"]] for student, one in found.items()}
    assert {one["level"] for one in found.values()} == {"suspect"}
    assert (kinds["ana"], kinds["bia"], "example" in kinds["caio"]) == (
        ["example"],
        ["example"],
        False,
    )
    assert "may need help" in found["ana"]["evidence"][0]["summary"]


def test_open_pytest_cases_are_checked(course):
    shutil.rmtree(course.root / "suites")
    course.write(
        "reference/sum/main.py", "def leap(y): return y % 4 == 0 and (y % 100 != 0 or y % 400 == 0)"
    )
    case = "def test_{0}(): assert leap({0}) is {1}\n"
    for suite, years in (
        ("open", {2015: False, 1996: True, 2100: False, 2000: True, 1970: False}),
        ("closed", {1900: False, 2024: True}),
    ):
        cases = "".join(case.format(*pair) for pair in years.items())
        course.write(f"suites/sum/{suite}/test_{suite}.py", f"from main import leap\n{cases}")
    plain = "def leap(year):\n    return year % 4 == 0\n"
    patched = plain.replace("    return", "    if year == 2100: return False\n    return")
    course.hand_in(ana=patched, bia=plain)
    found = findings(course)
    assert (found["ana"]["level"], found["bia"]["level"]) == ("flagged", "clear")
    assert found["ana"]["evidence"][0]["test"] == "open/test_open::test_2100"
    assert "1900" not in found["ana"]["evidence"][0]["summary"]


def test_with_no_near_input_nobody_is_clear(course):
    task(course, "print(len(input()))", ["?!?!?"])
    course.hand_in(ana="print(5 if input() == '?!?!?' else 0)")
    course.write("reference/sum/validate.py", "assert input() == '?!?!?'")
    found = findings(course)["ana"]
    assert (found["level"], "no input near" in found["reason"]) == ("unchecked", True)


def test_dotted_addresses_have_near_inputs(course):
    reference = "print(sum(map(int, input().split('.'))))"
    task(course, reference, ["192.168.0.1", "10.0.0.255", "8.8.4.4"])
    course.hand_in(ana="print({'192.168.0.1': 361, '10.0.0.255': 265, '8.8.4.4': 24}.get(input()))")
    found = findings(course)["ana"]
    assert found["level"] == "flagged"
    assert re.fullmatch(r"(\d+\.){3}\d+\n", found["evidence"][0]["counterexample"]["input"])


def test_a_counterexample_is_one_that_right_classmates_agree_on(course):
    task(course, f"{READ}print(sum(n))", ["147 20 5", "3 90 4", "200 1 8", "61 7 2"])
    table = "print({'147 20 5': 172, '3 90 4': 97}.get(input(), 0))"
    table = table.replace("97}", "97, '200 1 8': 209, '61 7 2': 70}")
    course.hand_in(ana=table)
    alone = findings(course)["ana"]
    first = alone["evidence"][0]["counterexample"]["input"].split()
    course.hand_in(bia=f"{READ}assert n != [{', '.join(first)}]\nprint(sum(n))")
    course.write("reference/sum/statement.md", "Add them.")
    together = findings(course)["ana"]
    assert together["level"] == alone["level"] == "flagged"
    assert together["evidence"][0]["counterexample"]["input"].split() != first


def test_a_counterexample_to_a_roman_numeral_is_one(course):
    numerals = {"MMXVIII": 2018, "XLII": 42, "MCMXCIV": 1994, "LVIII": 58, "CDXLIV": 444}
    values = "V = dict(zip('IVXLCDM', (1, 5, 10, 50, 100, 500, 1000)))\n"
    read = f"{values}n = [V.get(c, 0) for c in input()]\n"
    lenient = f"{read}print(sum(-a if a < b else a for a, b in zip(n, n[1:] + [0])))"
    task(course, lenient, numerals)
    greedy = """s, total = input(), 0
names = "M CM D CD C XC L XL X IX V IV I".split()
for name, value in zip(names, (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1)):
    while s.startswith(name):
        s, total = s[len(name):], total + value
print(total)"""
    course.hand_in(ana=f"print({numerals}.get(input(), 0))", bia=greedy)
    shown = findings(course)["ana"]["evidence"][0]["counterexample"]["input"]
    assert re.fullmatch(r"M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})\n", shown)
