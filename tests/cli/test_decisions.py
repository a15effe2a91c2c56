"""Marks by people, exceptions, teams and the course's policy, through the command line."""

import getpass
import os
import pty

import pytest
from courses import HALF, RIGHT, THREE_OF_FOUR, WRONG

ROSTER = "id,name,section,team\n01,Ana Amostra,A,x\n02,Bia Teste,A,x\n03,Caio Modelo,B,\n"
REASON = ("--reason", "a reason")


def grades(course):
    return course.grades("-a", "sum")


def test_a_mark_stays_with_its_attempt(course):
    course.configure("rubric: {style: 2}")
    course.submit("ana", HALF)
    course.write("sheet.csv", "Student,ID,SIS User ID,sum (7)\nPoints Possible,,,10\nAna,11,ana,\n")
    assert "nobody has marked style" in course.grader("export", "sheet.csv", status=1).stdout
    course.grader(
        "mark", "ana", "--item", "Style", "--points", "1,5", "--comment", "tidy", "--by", "ta"
    )
    result = course.results("-a", "sum")["ana"]
    assert (result["grade"], result["provisional"]) == (5.5, False)
    assert "tidy" in course.grader("show", "ana", "--as-student").stdout
    shown = course.submit("ana", RIGHT).stdout
    assert "Not marked yet: style" in shown and "tidy" not in shown
    assert grades(course) == {"ana": 8}
    log = course.grader("log", "ana").stdout.splitlines()
    assert (getpass.getuser() in log[2], " ta " in log[3]) == (True, True)
    course.grader("undo", 3)
    assert grades(course) == {"ana": 5.5}


def test_a_sheet_of_marks_as_a_spreadsheet_saves_it(course):
    course.configure("rubric: {style: 2}", "language: pt-BR")
    course.write("roster.csv", ROSTER)
    course.hand_in(**{"01": RIGHT, "02": HALF, "03": RIGHT})
    course.results()
    course.grader("mark", "--blank", "a.csv", "--section", "a")
    assert [line.partition(";#")[0] for line in course.read("a.csv").split("\n")[1:]] == [
        "01;Ana Amostra;A;1;;;",
        "02;Bia Teste;A;1;;;",
        "",
    ]
    assert "may hold marks" in course.grader("mark", "--blank", "a.csv", status=2).stderr
    for text, cause in (
        ("student;style\n1;1\n2;3", "(line 3): The points for style must be from 0 to 2"),
        ("student;stile\n1;1", "the column 'stile'"),
        ("student;style\n1;1\n01;2", "an earlier row"),
        ("student;style\n1;nan", "is not a number"),
        ("student;style;program\n1;1;#0", "no longer the program"),
        ("student;style\n3;1", "another section"),
    ):
        course.write("bad.csv", text)
        assert (
            cause in course.grader("mark", "--sheet", "bad.csv", "--section", "A", status=2).stderr
        )
    course.submit("02", RIGHT)
    course.write(
        "a.csv",
        "Turma A\n\nSTUDENT;Attempt;Style;comment\n1;1;0,5;Ótimo\n2;1;2;\n".encode("cp1252"),
    )
    assert "not the one that counts" in course.grader("mark", "--sheet", "a.csv").stderr
    assert grades(course) == {"01": 8.5, "02": 8, "03": 8}
    assert "Comentário: Ótimo" in course.grader("show", "01", "--as-student").stdout


def test_an_addition_follows_regrades_and_a_set_grade_can_be_lifted(course):
    course.submit("ana", HALF)
    assert "--add +1" in course.grader("adjust", "ana", "--grade", "+1", *REASON, status=2).stderr
    course.grader("adjust", "ana", "--add", "1", *REASON)
    assert "handed in again after you set or added" in course.submit("ana", RIGHT).stderr
    assert grades(course) == {"ana": 11}
    for change, grade in (
        (("--grade", "4"), 4),
        (("--add", "-1,5"), 2.5),
        (("--grade", "none"), 9.5),
        (("--excuse",), None),
        (("--grade", "none"), 9.5),
    ):
        course.grader("adjust", "ana", *change, *REASON)
        assert grades(course) == {"ana": grade}


def test_a_team_has_one_limit_and_one_grade(course):
    course.configure("teams: true, max_submissions: 2, rubric: {style: 2}")
    course.write("roster.csv", ROSTER)
    course.submit("01", WRONG)
    assert "Attempts left: 0" in course.submit("02", HALF).stdout
    course.submit("01", RIGHT)
    assert course.rows("reports/gradebook.csv")["02"]["sum"] == "4.00"
    course.grader("adjust", "--section", "A", "--extra-submissions", 1, *REASON)
    course.grader("mark", "02", "--points", 1)
    results = course.results("-a", "sum")
    assert [(one["grade"], one["attempts_left"]) for one in results.values()] == [
        (9, 0),
        (9, 0),
        (0, 2),
    ]


def test_a_regrade_can_lower_nobody(course):
    course.hand_in(ana=THREE_OF_FOUR, bia="print(35)")
    assert course.grades() == {"ana": 7.5, "bia": 2.5}
    course.write("suites/sum/open/arq1.in", "30 1 4\n")
    course.grader("generate")
    assert course.grades("--keep-higher") == grades(course) == {"ana": 7.5, "bia": 5}
    assert "2.50  kept from before a regrade" in course.grader("show", "ana").stdout
    course.submit("ana", HALF)
    assert grades(course)["ana"] == 2.5


def test_slip_days_go_to_the_earliest_deadline_and_come_back(course):
    course.add_assignment("next")
    course.write(
        "config.yaml",
        "timezone: UTC\nslip_days: 2\nassignments:\n  next: {deadline: 2026-02-01, late_penalty: 10}\n  sum: {deadline: 2026-01-01}\n",
    )

    def standing():
        row = course.rows("reports/gradebook.csv")["ana"]
        return row["sum"], row["next"]

    assert (
        "Slip days left: 0"
        in course.submit("ana", RIGHT, "-a", "next", "--at", "2026-02-03 10:00").stdout
    )
    course.submit("ana", RIGHT, "-a", "sum", "--at", "2026-01-04 10:00")
    assert standing() == ("0.00", "10.00")
    assert (
        "10.00 -> 9.00"
        in course.submit("ana", RIGHT, "-a", "sum", "--at", "2026-01-02 10:00").stderr
    )
    assert standing() == ("10.00", "9.00")
    course.grader("adjust", "ana", "-a", "sum", "--deadline", "2026-01-04", *REASON)
    assert standing() == ("10.00", "10.00")


def test_the_lowest_grade_is_dropped_and_show_gives_the_sum(course):
    course.add_assignment("next")
    course.write(
        "config.yaml", "drop_lowest: 1\nassignments: {sum: , next: {weight: 3, max_grade: 20}}"
    )
    course.submit("ana", HALF, "-a", "sum")
    course.submit("ana", THREE_OF_FOUR, "-a", "next")
    shown = course.grader("show", "ana").stdout
    assert "Course average: 7.50 = (3 x 7.50) / 3\n  sum: 5.00, weight 1, dropped" in shown


@pytest.mark.parametrize("counts", ["last", "best"])
def test_held_results_look_the_same_whatever_the_closed_tests_say(course, counts):
    course.configure(
        f"deadline: 2026-01-01, closed_results: after-deadline, counts: {counts}", "publish_by: id"
    )
    course.write("roster.csv", ROSTER)
    course.grader("adjust", "03", "--deadline", "2099-01-01", *REASON)
    fails_closed = "n = sum(map(int, input().split()))\nprint(n % 100)"
    seen = []
    for student, last in (("01", RIGHT + "#"), ("02", fails_closed)):
        course.submit(student, RIGHT, "--at", "2025-12-01")
        texts = [course.submit(student, last, "--at", "2025-12-02").stdout]
        texts.append(course.grader("show", student, "--as-student").stdout)
        course.grader("publish")
        seen.append(
            texts + [course.read(f"reports/feedback/{student}.{x}") for x in ("txt", "html")]
        )
    assert seen[0] == seen[1]
    assert "10.00" not in "".join(seen[0]) + course.read("reports/public/index.html")
    course.grader("undo", 1)
    assert "Closed test  1" in course.grader("show", "02", "--as-student").stdout


def test_nothing_is_shown_before_an_assignment_opens(course):
    course.configure("opens: 2099-03-01, title: SECRET")
    course.submit("ana", RIGHT)
    course.grader("publish")
    texts = [path.read_text("utf-8") for path in course.root.glob("reports/[pf]*/*")]
    assert "SECRET" not in "".join(texts) + course.grader("show", "ana", "--as-student").stdout
    assert "opens on 2099-03-01 00:00" in course.grader("kit").stderr


def test_a_terminal_gets_a_summary_of_a_large_class(course):
    for number in range(60):
        course.write(f"submissions/sum/s{number}/Main.py", RIGHT)

    def on_a_terminal(*flags):
        ours, theirs = pty.openpty()
        process = course.start("run", "submissions", *flags, stdout=theirs)
        os.close(theirs)
        lines = []
        with open(ours) as screen, pytest.raises(OSError):  # as its other end closes
            lines.extend(screen)
        process.communicate()
        return lines

    brief = on_a_terminal()
    assert len(brief) < 10 and "60  files renamed or left out: s0" in "".join(brief)
    assert len(on_a_terminal("--table")) == len(course.grader("run").stdout.splitlines()) > 60


def correct_a_test(course):
    course.write("suites/sum/open/arq1.in", "30 1 4\n")
    course.grader("generate")


def test_a_kept_grade_belongs_to_its_attempt(course):
    course.configure("max_submissions: 1")
    course.submit("ana", THREE_OF_FOUR)
    course.submit("ana", WRONG)
    correct_a_test(course)
    assert course.grades("--keep-higher") == {"ana": 7.5}
    course.grader("adjust", "ana", "--extra-submissions", 1, *REASON)
    assert grades(course) == {"ana": 0}


def test_a_mark_ahead_of_the_regrade_loses_nothing(course):
    course.configure("rubric: {style: 2}")
    course.hand_in(ana=THREE_OF_FOUR, bia=THREE_OF_FOUR)
    course.results()
    correct_a_test(course)
    course.grader("mark", "ana", "--points", 2)
    assert course.grades("--keep-higher") == {"ana": 8, "bia": 6}


def test_a_new_rubric_under_keep_higher_neither_lowers_nor_overflows(course):
    course.submit("ana", RIGHT)
    course.configure("rubric: {style: 2}")
    assert course.grades("--keep-higher") == {"ana": 10}
    course.grader("mark", "ana", "--points", 2)
    assert grades(course) == {"ana": 10}


def test_a_decision_keeps_the_result_that_an_edited_test_would_lower(course):
    course.submit("ana", THREE_OF_FOUR)
    correct_a_test(course)
    assert "7.50 -> 8.50" in course.grader("adjust", "ana", "--add", 1, *REASON).stdout


def test_an_attempt_that_comes_to_count_again_is_run_on_todays_tests(course):
    course.submit("ana", THREE_OF_FOUR), course.submit("ana", RIGHT)
    correct_a_test(course)
    course.results("-a", "sum")
    assert "ana: 10.00 -> 5.00" in course.grader("undo", 2).stdout


def test_a_set_grade_needs_nobodys_attempt_and_zeroes_no_classmate(course):
    course.write("roster.csv", ROSTER)
    course.grader("adjust", "01", "--grade", 7, *REASON)
    assert grades(course) == {"01": 7, "02": None, "03": None}
    course.submit("02", HALF)
    assert [row["average"] for row in course.rows("reports/gradebook.csv").values()] == [
        "7.00",
        "5.00",
        "",
    ]
    assert grades(course) == {"01": 7, "02": 5, "03": 0}


def test_a_bare_undo_takes_the_callers_own_and_never_an_upload(course):
    course.submit("ana", HALF)
    course.grader("adjust", "ana", "--add", 1, *REASON, "--by", "prof")
    course.submit("bia", RIGHT, "--by", "bia")
    course.grader("adjust", "bia", "--add", 2, *REASON, "--by", "ta")
    assert "nothing to undo" in course.grader("undo", "--by", "bia", status=1).stderr
    assert "`grader undo 5` takes this back" in course.grader("undo", "--by", "prof").stderr
    assert grades(course) == {"ana": 5, "bia": 12}
    assert "ana: 5.00 -> 6.00" in course.grader("undo", 5).stdout
    assert "ana: 6.00 -> 5.00" in course.grader("undo", 6).stdout


def test_an_import_that_was_made_again_is_not_brought_back_twice(course):
    course.hand_in(ana=RIGHT)
    course.results(), course.grader("undo"), course.results()
    assert "imported again, as event 3" in course.grader("undo", 2, status=2).stderr
    assert course.results()["ana"]["attempts"] == 1
