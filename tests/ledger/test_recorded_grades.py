"""A verdict is a record: reading changes nothing, and every change of grade is listed."""

import shutil
import signal

import pytest
from courses import CHEAT, HALF, RANDOM, RIGHT, THREE_OF_FOUR, WRONG, slow, verdicts, wait_for

NO_SANDBOX = ("--sandbox", "docker")  # with no image here, it cannot start


def with_more_tests(course, count):
    for number in range(count):
        course.write(f"suites/sum/closed/more{number}.in", f"{number} 1\n")


def test_deleting_the_reports_moves_no_grade_and_only_a_regrade_does(course):
    with_more_tests(course, 30)
    course.hand_in(ana=RANDOM)
    first = verdicts(course.results("submissions", "--no-integrity"))
    shutil.rmtree(course.root / "reports")
    assert "First difference" in course.grader("show", "ana").stdout
    assert verdicts(course.results("--no-integrity")) == first
    assert verdicts(course.results("--no-integrity", "--no-cache")) != first


def test_reading_runs_nothing_and_records_nothing(course):
    course.hand_in(ana=RIGHT, bia=HALF)
    course.results()
    for path in course.root.glob("suites/sum/open/arq2.*"):
        path.unlink()
    course.write("sheet.csv", "Student,ID,SIS User ID,sum (5)\nPoints Possible,,,10\nB,1,bia,\n")
    before = (course.root / "ledger.sqlite3").read_bytes()
    for words in (["show", "bia"], ["publish"], ["export", "sheet.csv"]):
        assert "`grader run -a sum` updates" in course.grader(*words).stderr
    assert course.read("reports/sheet-graded.csv").endswith("5.00\n")
    assert (course.root / "ledger.sqlite3").read_bytes() == before
    assert "bia: 5.00 -> 6.67 (open/arq2 was removed)" in course.grader("run").stdout


def test_a_submit_or_a_decision_regrades_no_classmate(course):
    course.hand_in(ana=HALF, bia=HALF)
    course.results()
    course.write("suites/sum/closed/new.in", "1 1")
    course.submit("caio", RIGHT)
    assert (
        "ana: 5.00 -> 8.00" in course.grader("adjust", "ana", "--grade", 8, "--reason", "x").stdout
    )
    assert course.rows("reports/gradebook.csv")["bia"]["sum"] == "5.00"
    assert "bia: 5.00 -> 6.00 (closed/new is new: passed)" in course.grader("run").stdout


def test_submit_leaves_the_tables_as_a_whole_run_would(course):
    course.write("roster.csv", "id,name\ns2,Zoé Amostra\ns10,=Bia Exemplo\ns30,\n")
    course.hand_in(s2=HALF)
    course.results()
    for student, source in (("s10", CHEAT), ("s2", RIGHT), ("s1", WRONG), ("zé, o último", HALF)):
        course.submit(student, source)
    names = ("sum/results.json", "sum/scores.csv", "gradebook.csv", "sum/students/s10.html")
    tables = [(course.root / "reports" / name).read_bytes() for name in names]
    shutil.rmtree(course.root / "reports")
    course.grader("run")
    assert [(course.root / "reports" / name).read_bytes() for name in names] == tables


def test_attempts_at_once_never_displace_each_other(course):
    course.configure("max_submissions: 1")
    course.grader("generate")
    files = [course.write(f"{n}.py", f"{RIGHT}# {n}") for n in range(6)]
    rivals = [
        course.start("submit", "ana", file, "--at", f"2018-03-{20 - n}")
        for n, file in enumerate(files)
    ]
    told = [rival.communicate()[1].splitlines()[-1] for rival in rivals]
    refused = [f"Attempt {n} of ana is kept, but not graded: over the limit." for n in range(2, 7)]
    assert sorted(told) == ["Attempt 1 of ana is kept.", *refused]
    assert course.query("SELECT count(DISTINCT program) FROM evaluations") == [(1,)]


def test_an_attempt_is_kept_while_the_suite_is_out_of_date(course):
    course.configure("max_submissions: 2")
    course.write("suites/sum/closed/arq3.res", "wrong\n")
    course.write("sheet.csv", "Student,ID,SIS User ID,sum (5)\nPoints Possible,,,10\nA,1,ana,\n")
    assert "Attempt 1 of ana is kept" in course.submit("ana", RIGHT, status=1).stderr
    assert "queued" in course.grader("show", "ana").stdout
    assert "not graded yet" in course.grader("export", "sheet.csv", status=1).stdout
    course.grader("generate")
    row = course.results("-a", "sum")["ana"]
    assert (row["grade"], row["attempts"], row["attempts_left"]) == (10, 1, 1)


@pytest.mark.parametrize(("again", "attempts"), [(HALF, 1), (RIGHT, 2)])
def test_a_sandbox_that_fails_costs_no_attempt(course, again, attempts):
    course.configure("max_submissions: 1", course="image: 'NO SUCH'")
    assert "is kept" in course.submit("ana", HALF, *NO_SANDBOX, status=1).stderr
    feedback = course.submit("ana", again).stdout
    assert f"Attempt {attempts} counts" in feedback
    assert "Attempts left: 0" in feedback


def test_the_same_submit_after_ctrl_c_spends_no_second_attempt(course):
    course.configure("max_submissions: 3")
    course.grader("generate")
    file = course.write("upload.py", slow(0, 0.5))
    process = course.start("submit", "ana", file)
    wait_for(
        lambda: (
            (course.root / "ledger.sqlite3").exists() and course.query("SELECT id FROM attempts")
        )
    )
    process.send_signal(signal.SIGINT)
    process.communicate()
    assert process.returncode == 130
    assert "Attempts left: 2" in course.grader("submit", "ana", file).stdout
    assert "Attempts left: 1" in course.grader("submit", "ana", file).stdout


def test_undo_takes_the_number_that_submit_gave(course):
    course.write("roster.csv", "id\nana\nbia\n")
    assert "`grader undo 1`" in course.submit("anna", RIGHT).stderr
    course.submit("bia", RIGHT)
    course.grader("undo", 1)
    assert course.grades("-a", "sum") == {"ana": 0, "bia": 10}
    assert "undone by 3" in course.grader("log").stdout
    assert "anna" not in course.grader("log", "bia").stdout
    assert "undone already" in course.grader("undo", 1, status=2).stderr
    assert "See `grader log`" in course.grader("undo", 9, status=2).stderr
    course.grader("undo", 3)
    assert course.grades("-a", "sum") == {"ana": 0, "anna": 10, "bia": 10}


def test_submit_shows_the_attempt_just_made_though_another_counts(course):
    course.configure("counts: best")
    course.submit("ana", THREE_OF_FOUR)
    feedback = course.submit("ana", "print(").stdout
    for words in ("Attempt 1 counts: 3 of 4", "Attempt 2 passed 0", "SyntaxError"):
        assert words in feedback


def test_the_evidence_behind_a_decision_outlasts_the_flag(course):
    course.hand_in(ana=CHEAT)
    course.results()
    course.grader("review", "ana", "--fraud", "--reason", "admitted")
    course.submit("ana", RIGHT)
    shutil.rmtree(course.root / "reports")
    after = course.grader("show", "ana").stdout.partition("Hard-coding: clear")[2]
    assert "Evidence at the review" in after
    assert 'if line == "10 20 5"' in after


def test_only_what_feedback_shows_is_kept_of_a_large_output(course):
    program = (
        "import random\nrandom.seed(input())\nfor n in range(50_000): print(random.random(){})"
    )
    course.write("reference/sum/main.py", program.format(""))
    course.hand_in(**{f"s{n}": program.format(f" + (n == 4000{n})") for n in range(3)})
    course.results("submissions", "--no-integrity")
    assert "First difference at line 40002" in course.grader("show", "s1").stdout
    kept = [course.root / "ledger.sqlite3", course.root / "reports/.cache.sqlite3"]
    assert sum(path.stat().st_size for path in kept) < 300_000  # of 11 MB printed


def test_each_change_that_a_corrected_roster_makes_is_listed(course):
    course.write("roster.csv", "id\nana\n123\n")
    course.submit("ana", RIGHT), course.submit("anna", WRONG), course.submit("123", HALF)
    course.grader("adjust", "123", "--grade", 7, "--reason", "oral exam")
    course.write("roster.csv", "id,aliases\nana,anna\n0123,123\n")
    assert "has changed" in course.grader("show", "ana").stderr
    moved = course.grader("run").stdout.partition("Grades that moved in sum:")[2]
    assert [line.split(" (")[0] for line in moved.split("\n") if line] == ["  ana: 10.00 -> 0.00"]
    assert course.grades("-a", "sum") == {"0123": 7, "ana": 0}


def test_a_submit_and_an_extension_follow_a_platforms_student_onto_the_roster(course):
    course.results(course.zip("c.zip", {"amostraana_LATE_11_100_main.py": HALF}))
    course.grader("adjust", "amostraana_11", "--deadline", "2099-01-01", "--reason", "ill")
    course.submit("amostraana_11", RIGHT)
    for student in ("123", "0123"):
        course.write("roster.csv", f"id,name\n{student},Ana Amostra\n")
        assert "moved" not in course.grader("run").stdout
        assert course.grades("-a", "sum") == {student: 10}


def test_undo_lists_the_grades_that_it_changes(course):
    course.submit("ana", RIGHT), course.submit("bia", RIGHT)
    assert "bia: 10.00 -> 0.00" in course.grader("review", "bia", "--fraud", "--reason", "x").stdout
    assert "bia: 0.00 -> 10.00" in course.grader("undo").stdout
    assert "ana: 10.00 -> none" in course.grader("undo", 1).stdout
