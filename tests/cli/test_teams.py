"""A team is recorded with its first attempt, and no edit of the roster moves finished work."""

import openpyxl
import pytest
from courses import HALF, RIGHT, WRONG

REASON = ("--reason", "a reason")
NAMES = {"1": "Ana Amostra", "2": "Bia Exemplo", "3": "Caio Modelo", "4": "Davi Teste"}


def roster(course, teams, **names):
    rows = [
        f"{who},{names.get(f'n{who}', NAMES.get(who, ''))},{team}" for who, team in teams.items()
    ]
    course.write("roster.csv", "\n".join(["id,name,team", *rows]))


def moodle(course, **programs):
    files = {
        f"{name.replace('_', ' ')}_{7 + at}_assignsubmission_file/main.py": source
        for at, (name, source) in enumerate(programs.items())
    }
    return course.zip("moodle.zip", files)


def grades(course):
    return course.grades("-a", "sum")


def shown(course, student):
    return course.grader("show", student, "--as-student").stdout.split("Grade: ")[1].split()[0]


@pytest.fixture
def finished(course):
    course.configure("teams: true")
    roster(course, {"1": "X", "2": "X", "3": "Y", "4": "Y"})
    course.hand_in(**{"1": RIGHT, "3": WRONG})
    assert course.grades() == {"1": 10, "2": 10, "3": 0, "4": 0}
    return course


def test_new_teams_leave_finished_work_until_staff_follow_them(finished):
    roster(finished, {"1": "X", "2": "Y", "3": "Y", "4": "X"})
    assert shown(finished, "2") == "10.00"
    said = finished.grader("run")
    assert "moved" not in said.stdout and "grader team 1 4 -a sum --reason" in said.stderr
    moved = finished.grader("team", 1, 4, *REASON).stdout
    assert "2: 10.00 -> 0.00" in moved and "4: 0.00 -> 10.00" in moved
    finished.grader("undo")
    assert grades(finished) == {"1": 10, "2": 10, "3": 0, "4": 0}
    finished.grader("team", "--follow-roster", *REASON)
    assert grades(finished) == {"1": 10, "2": 0, "3": 0, "4": 10}
    assert "grader team" not in finished.grader("run").stderr


def test_a_student_who_joins_later_gets_no_finished_work_and_changes_none(finished):
    roster(finished, {"1": "X", "2": "X", "3": "Y", "4": "Y", "5": "X"})
    finished.submit("5", HALF)
    assert grades(finished) == {"1": 10, "2": 10, "3": 0, "4": 0, "5": 5}


@pytest.mark.parametrize("sender", ["Ana_Amostra", "X"])
@pytest.mark.parametrize(
    "edit",
    [
        lambda course: roster(course, {"2": "X"}),
        lambda course: roster(course, {"1": "Z", "2": "Z"}),
        lambda course: roster(course, {"1": "X", "2": "X"}, n1="Ana Casada"),
        lambda course: roster(course, {"1": "X", "2": "X", "9": ""}, n9="Ana Amostra"),
    ],
    ids=["leaves", "team renamed", "student renamed", "namesake joins"],
)
def test_a_platforms_work_stays_with_its_team(course, sender, edit):
    course.configure("teams: true")
    roster(course, {"1": "X", "2": "X"})
    download = moodle(course, **{sender: RIGHT})
    course.results(download)
    edit(course)
    assert (shown(course, "1"), shown(course, "2")) == ("10.00", "10.00")
    results = course.results(download)
    assert [(results[who]["grade"], results[who]["attempts"]) for who in "12"] == [(10, 1)] * 2


def test_a_corrected_id_keeps_its_team_and_its_decisions(course):
    course.configure("teams: true")
    roster(course, {"1": "X", "2": "X"})
    course.results(moodle(course, Ana_Amostra=HALF))
    course.grader("adjust", 1, "--add", 1, *REASON)
    course.write("roster.csv", "id,name,team,aliases\n01,Ana Amostra,X,\n02,Bia Exemplo,X,2\n")
    assert grades(course) == {"01": 6, "02": 5}


def test_work_under_a_groups_name_stays_when_a_member_is_added(course):
    course.configure("teams: true")
    roster(course, {"1": "X", "2": "X", "3": ""})
    course.results(moodle(course, X=RIGHT))
    course.grader("team", 1, 2, 3, *REASON)
    assert grades(course) == {"1": 10, "2": 10, "3": 10}


def test_undoing_a_teams_first_attempt_keeps_the_team_for_its_second(finished):
    finished.submit("2", HALF)
    roster(finished, {"1": "X", "2": "Y", "3": "Y", "4": "X"})
    finished.grader("undo", 1)
    assert grades(finished) == {"1": 5, "2": 5, "3": 0, "4": 0}


def test_each_assignment_can_have_teams_of_its_own(course):
    course.add_assignment("next-lab")
    course.write("config.yaml", "assignments: {sum: {teams: true}, next-lab: {teams: true}}")
    course.write("roster.csv", "id,team,Equipe Next-Lab,team other\n1,X,P,\n2,X,,\n3,,P,\n")
    for name in ("sum", "next-lab"):
        assert "'team other' is not read" in course.submit("1", RIGHT, "-a", name).stderr
    assert grades(course) == {"1": 10, "2": 10, "3": 0}
    assert course.grades("-a", "next-lab") == {"1": 10, "2": 0, "3": 10}


@pytest.mark.parametrize("cell", ["-", "\u2014", "N/A", "sem equipe"])
def test_a_cell_that_says_no_team_makes_none(course, cell):
    course.configure("teams: true")
    roster(course, {"1": cell, "2": cell})
    course.hand_in(**{"1": RIGHT})
    assert course.grades() == {"1": 10, "2": 0}


def test_a_copy_of_a_teammates_file_is_a_new_attempt_only_in_a_later_import(course):
    course.configure("teams: true")
    roster(course, {"1": "X", "2": "X", "3": "Y", "4": "Y"})
    course.hand_in(**{"1": RIGHT, "2": HALF, "3": RIGHT, "4": RIGHT})
    assert [row["attempts"] for row in course.results().values()] == [2, 2, 1, 1]
    course.hand_in(**{"2": RIGHT})
    assert course.grades() == dict.fromkeys("1234", 10)


def test_a_teammates_shorter_extension_cancels_no_longer_one(course):
    course.configure("teams: true, deadline: 2026-01-10")
    roster(course, {"1": "X", "2": "X"})
    course.submit("1", RIGHT, "--at", "2026-01-20")
    for student, day in (("1", 30), ("2", 12)):
        course.grader("adjust", student, "--deadline", f"2026-01-{day}", *REASON)
        assert grades(course) == {"1": 10, "2": 10}


def test_names_that_differ_in_punctuation_or_symbols_are_other_teams(course):
    course.configure("teams: true")
    names = ["1.1", "1-1", "11", "C++", "C#", "\U0001f40d", "\U0001f40d", "Time A", "time-a"]
    roster(course, dict(zip("123456789", names, strict=True)))
    course.hand_in(**dict.fromkeys("1468", RIGHT))
    assert [student for student, grade in course.grades().items() if not grade] == ["3", "5"]


def test_one_who_handed_in_before_joining_the_roster_stays_alone(course):
    course.configure("teams: true")
    roster(course, {"3": "Y"})
    course.hand_in(**{"1": RIGHT})
    course.results()
    roster(course, {"1": "Y", "3": "Y"})
    course.submit("3", HALF)
    assert grades(course) == {"1": 10, "3": 5}


def test_following_the_roster_keeps_a_leavers_grade_and_lists_a_newcomers(finished):
    roster(finished, {"1": "X", "5": "X", "3": "Y", "4": "Y"})
    said = finished.grader("team", "--follow-roster", *REASON).stdout
    assert "5: 0.00 -> 10.00" in said
    assert grades(finished) == {"1": 10, "2": 10, "3": 0, "4": 0, "5": 10}


def test_work_stays_with_a_renamed_student_when_a_namesake_joins(course):
    roster(course, {"1": ""})
    course.results(moodle(course, Ana_Amostra=RIGHT))
    roster(course, {"1": "", "2": ""}, n1="Ana Amostra Nova", n2="Ana Amostra")
    assert grades(course) == {"1": 10, "2": 0}


def test_a_team_cell_that_is_merged_down_holds_for_each_row(course):
    course.configure("teams: true")
    workbook = openpyxl.Workbook()
    for row in (["id", "team", "name"], [1, "X", "Ana"], [2, None, "Bia"], [3, None, "Caio"]):
        workbook.active.append(row)
    workbook.active.merge_cells("B2:B3")
    workbook.save(course.root / "roster.xlsx")
    course.hand_in(**{"1": RIGHT})
    assert course.grades() == {"1": 10, "2": 10, "3": 0}


def test_an_import_that_was_undone_makes_nothing_due(course):
    roster(course, {"1": "", "2": ""})
    course.hand_in(**{"1": RIGHT})
    course.results()
    course.grader("undo")
    course.submit("1", RIGHT)
    assert course.rows("reports/sum/scores.csv")["2"]["status"] == "not-due"
    assert "not due" in course.grader("show", "2").stdout.replace("-", " ")
