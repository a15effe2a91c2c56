"""Attempts, the limit, deadlines and regrading."""

import shutil
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from courses import HALF, RIGHT, THREE_OF_FOUR, WRONG

from grader.course.times import parse_time


def standing(course, *arguments):
    row = course.results(*arguments)["ana"]
    return row["attempts"], row["graded_attempt"], row["grade"]


def test_the_twenty_first_attempt_is_kept_but_not_graded(course):
    course.configure("max_submissions: 20")
    for number in range(1, 22):
        course.write(
            f"submissions/sum/ana/{number}/main.py", {20: HALF, 21: RIGHT}.get(number, WRONG)
        )
    assert standing(course) == (21, 20, 5)
    assert "attempt 21 not graded: over the limit" in course.grader("run").stdout
    course.grader("adjust", "ana", "--extra-submissions", 1, "--reason", "lab outage")
    assert standing(course) == (21, 21, 10)


def test_the_best_attempt_can_count_and_submit_tells_what_is_left(course):
    course.configure("max_submissions: 3, counts: best")
    assert "Attempts left: 2" in course.submit("ana", THREE_OF_FOUR).stdout
    assert "Attempts left: 1" in course.submit("ana", HALF).stdout
    assert standing(course, "-a", "sum") == (2, 1, 7.5)


def test_a_folder_is_a_new_attempt_only_when_its_program_changes(course):
    course.hand_in(ana=HALF)
    assert standing(course) == (1, 1, 5)
    for stray in (
        "__pycache__/a.pyc",
        ".DS_Store",
        "executa-testes.py",
        "executa-testes.json",
        "arq1.in",
    ):
        course.write(f"submissions/sum/ana/{stray}", "x")
    course.submit("ana", RIGHT)
    assert standing(course) == (2, 2, 10)
    course.hand_in(ana=WRONG)
    assert standing(course) == (3, 3, 0)
    course.hand_in(ana=HALF)
    assert standing(course) == (4, 4, 5)


def test_an_old_download_never_replaces_newer_work_and_undo_takes_one_back(course):
    old, new = (
        course.zip(f"{n}.zip", {"ana/main.py": s, "bia/main.py": WRONG})
        for n, s in enumerate([HALF, RIGHT])
    )
    course.results(old)
    course.results(new)
    shutil.copy(course.root / old, course.root / "renamed.zip")
    assert (
        standing(course, old)
        == standing(course, "renamed.zip")
        == standing(course, new)
        == (2, 2, 10)
    )
    assert "1 attempt no longer stands" in course.grader("undo").stdout
    assert standing(course, "-a", "sum") == (1, 1, 5)
    assert standing(course, new) == (2, 2, 10)
    course.grader("undo")
    course.grader("undo")
    assert course.rows("reports/gradebook.csv") == {}
    assert "nothing to undo" in course.grader("undo", status=1).stderr


def test_a_late_attempt_neither_counts_nor_uses_the_limit(course):
    course.configure("deadline: 2018-11-03, max_submissions: 2")
    course.submit("ana", HALF, "--at", "2018-11-04T02:59:59Z")  # the clocks jump a second later
    late = course.submit("ana", RIGHT, "--at", "2018-11-04 01:00")
    assert "Attempts left: 1" in late.stdout
    assert standing(course, "-a", "sum") == (2, 1, 5)
    course.configure("deadline: 2018-11-03, late_penalty: 25")
    assert standing(course, "-a", "sum") == (2, 2, 7.5)
    course.submit("ana", RIGHT, "--at", "2018-11-05 00:00:01")
    assert standing(course, "-a", "sum") == (3, 3, 5)


@pytest.mark.parametrize(
    ("text", "utc"),
    [
        ("24/06/2018", "2018-06-25 02:59:59"),
        ("6/24/2018 11:59 PM", "2018-06-25 02:59:59"),
        ("24.06.2018 às 18h", "2018-06-24 21:00:00"),
        ("2018-11-03", "2018-11-04 02:59:59"),
        ("2018-02-17", "2018-02-18 02:59:59"),  # a day of 25 hours
        ("2018-06-24T10:00:00+02:00", "2018-06-24 08:00:00"),
    ],
)
def test_deadlines_as_they_are_typed(text, utc):
    instant = parse_time(text, ZoneInfo("America/Sao_Paulo"))
    assert instant.replace(microsecond=0) == datetime.fromisoformat(utc).replace(tzinfo=UTC)


def test_regrading_runs_only_what_changed_and_says_why(course):
    course.hand_in(
        ana=THREE_OF_FOUR + "import os; os.write(2, os.urandom(8).hex().encode()); exit(1)",
        bia=HALF,
    )
    course.results()

    def random_marks():
        lines = course.grader("show", "ana").stdout.splitlines()
        return [lines[at + 1] for at, line in enumerate(lines) if line == "Error message:"]

    before = random_marks()
    course.write("suites/sum/open/arq10.in", "7 3\n")
    course.grader("generate")
    moved = course.grader("run").stdout
    assert "bia: 5.00 -> 7.50 (open/arq10 changed: wrong-output to passed)" in moved
    assert [a == b for a, b in zip(before, random_marks(), strict=True)] == [
        True,
        True,
        False,
        True,
    ]
    course.grader("run", "--no-cache")
    assert not set(before) & set(random_marks())


def test_an_old_download_with_a_newcomer_in_it_is_still_old(course):
    old = {"ana/main.py": HALF, "bia/main.py": HALF}
    course.results(course.zip("1.zip", old))
    course.results(course.zip("2.zip", dict.fromkeys(old, RIGHT)))
    again = course.zip("3.zip", {**old, "caio/main.py": HALF})
    assert course.grades(again) == {"ana": 10, "bia": 10, "caio": 5}


def test_a_backdated_attempt_does_not_displace_the_latest(course):
    course.submit("ana", WRONG, "--at", "2018-03-05")
    course.hand_in(ana=RIGHT)
    course.results()
    course.submit("ana", HALF, "--at", "2018-03-01")
    assert standing(course) == (3, 2, 10)


def test_adjustments_survive_a_change_of_settings(course):
    course.write("roster.csv", "id,name\nana,Ana Amostra\nbia,Bia Exemplo\n")
    course.configure("deadline: 2018-03-10")
    course.submit("Ana Amostra", RIGHT, "--at", "2018-03-18")
    course.grader("adjust", "ana", "--deadline", "2018-03-13", "--reason", "ill")
    course.grader("adjust", "bia", "--grade", 8, "--reason", "oral exam")
    course.configure("deadline: 2018-03-20, max_grade: 100")
    assert course.grades("-a", "sum") == {"ana": 100, "bia": 80}


def test_a_deadline_with_no_time_zone_gets_a_warning(course):
    course.hand_in(ana=RIGHT)
    course.configure("deadline: 2018-06-24")
    assert "timezone" not in course.grader("run", "submissions").stderr
    course.write("config.yaml", "assignments: {sum: {deadline: 2018-06-24}}")
    assert "timezone: America/Sao_Paulo" in course.grader("run", "submissions").stderr


def test_a_downloads_file_name_says_nothing(course):
    def download(name, ana, bia):
        course.results(course.zip(name, {"ana/main.py": ana, "bia/main.py": bia}))
        return standing(course, "-a", "sum")

    download("lab.zip", WRONG, WRONG)
    download("lab (1).zip", HALF, WRONG)
    assert download("copy of the first.zip", WRONG, WRONG) == (2, 2, 5)
    course.submit("ana", RIGHT)
    assert download("lab.zip", HALF, HALF) == (3, 3, 10)
    assert download("lab (1).zip", WRONG, RIGHT) == (3, 3, 10)


@pytest.mark.parametrize("classmates", [["ana"], ["ana", "bia"]])
def test_mending_one_file_of_an_old_download_rolls_nobody_back(course, classmates):
    def download(source, file):
        files = {f"{student}/main.py": source for student in classmates}
        return course.grades(course.zip("lab.zip", {**files, f"caio/{file}": RIGHT}))

    download(HALF, "main.py.txt")
    download(RIGHT, "main.py.txt")
    assert download(HALF, "main.py") == dict.fromkeys([*classmates, "caio"], 10)


def test_a_change_to_any_file_of_the_program_is_a_new_attempt(course):
    source = "import configparser as c\np = c.ConfigParser()\np.read('my.ini')\n"
    course.hand_in(ana=source + "print(sum(map(int, input().split())) + p.getint('a', 'b'))")
    course.write("submissions/sum/ana/my.ini", "[a]\nb = 1")
    assert standing(course) == (1, 1, 0)
    course.write("submissions/sum/ana/my.ini", "[a]\nb = 0")
    assert standing(course) == (2, 2, 10)


def test_going_back_in_a_live_folder_counts_whatever_classmates_do(course):
    for source in (RIGHT, WRONG, RIGHT):
        course.hand_in(ana=source, bia=source)
        grades = course.grades()
    assert grades == {"ana": 10, "bia": 10}


def test_going_back_in_a_download_is_asked_about_every_time(course):
    def download(source, *flags):
        return course.grader("run", course.zip("lab.zip", {"ana/main.py": source}), *flags)

    download(RIGHT), download(WRONG)
    for _ in range(2):
        assert "`--take ana`" in download(RIGHT).stderr
    assert "ana: 0.00 -> 10.00" in download(RIGHT, "--take", "ana").stdout
    assert "0 new attempt" in download(RIGHT, "--take", "ana").stderr
    assert "bia has nothing in" in course.grader("run", "lab.zip", "--take", "bia", status=2).stderr


def test_a_refused_attempt_has_no_say_in_which_one_counts(course):
    course.configure("deadline: 2020-03-10")
    course.submit("ana", "print()", "--at", "2020-03-20")
    course.hand_in(ana="print(0)")
    course.results()
    course.submit("ana", RIGHT, "--at", "2020-03-05")
    assert course.grades("-a", "sum") == {"ana": 10}
