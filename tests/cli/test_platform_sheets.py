"""No grade leaves wrong in silence: what downloads and sheets say, against the ledger."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from courses import HALF, RIGHT

from grader.course.times import parse_in_words

ROSTER = "id,name\n1,Ana Amostra\n2,Bia Teste\n"
MOODLE = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n"
CANVAS = 'Student,ID,SIS User ID,sum (7)\n  Points Possible,,,10\n"Amostra, Ana",11,1,{}\n"Teste, Bia",12,2,{}\n'
ANA, BIA = (
    f"{name}_assignsubmission_file/main.py" for name in ("Ana Amostra_101", "Bia Teste_102")
)


def row(number, name, status="Submitted for grading", day=9, grade=""):
    return f'Participant {number},{name},{status},{grade},100.00,"Monday, {day} September 2026, 2:00 PM"\n'


def exported(course, sheet, status=0, *flags):
    course.write("sheet.csv", sheet)
    done = course.grader("export", "sheet.csv", "-o", "out.csv", *flags, status=status)
    rows = [one for name, one in course.rows("out.csv").items() if "Points" not in name]
    return [one.get("Grade", one.get("sum (7)")) for one in rows], done.stdout + done.stderr


def test_a_student_who_came_after_the_download_is_left_blank(course):
    course.write("roster.csv", ROSTER + "3,Caio Modelo\n")
    course.results(course.zip("m.zip", {ANA: RIGHT}))
    rows = (
        row(101, "Ana Amostra", grade="50.00")
        + row(102, "Bia Teste")
        + row(103, "Caio Modelo", "No submission")
    )
    grades, said = exported(course, MOODLE + rows)
    assert grades == ["100.00", "", "0.00"]
    for words in (
        "Bia Teste: has submitted",
        "sum 50.00 -> 100.00",
        "Allow updating",
        "Caio Modelo: sum",
    ):
        assert words in said


@pytest.mark.parametrize("status", ["Draft (not submitted)", "No submission"])
def test_work_that_moodle_does_not_count_is_not_exported(course, status):
    course.results(course.zip("m.zip", {ANA: RIGHT}))
    assert exported(course, MOODLE + row(101, "Ana Amostra", status), 1)[0] == [""]


def test_an_upload_newer_than_the_download_is_neither_timed_nor_exported(course):
    course.results(course.zip("m.zip", {ANA: HALF}))
    later = MOODLE + row(101, "Ana Amostra").replace("2026", "2098")
    assert "handed in again" in exported(course, later, 1)[1]
    assert "download it again" in course.grader("run", "m.zip", "--sheet", "sheet.csv").stderr
    assert "time unknown" in course.grader("show", "Ana Amostra_101").stdout


def test_the_sheet_gives_times_to_attempts_that_are_already_in(course):
    course.configure("deadline: 2026-09-10, late_penalty: 10, max_submissions: 1")
    assert "has no times" in course.grader("run", course.zip("m.zip", {ANA: RIGHT})).stderr
    late = MOODLE + row(101, "Ana Amostra", "Submitted for grading - 2 days late", 13)
    grades, said = exported(course, late, 1)
    assert (grades, "is late by the sheet" in said) == ([""], True)
    for _ in range(2):
        (result,) = course.results("m.zip", "--sheet", "sheet.csv").values()
        assert (result["grade"], result["attempts"], result["days_late"]) == (7, 1, 3)
    assert exported(course, late)[0] == ["70.00"]
    course.grader("undo")
    assert course.grades("-a", "sum") == {"Ana Amostra_101": 10}


def test_a_draft_counts_once_it_is_submitted_and_from_then(course):
    course.configure("deadline: 2026-09-10, late_penalty: 10")
    course.zip("m.zip", {ANA: RIGHT})
    for status, day, wanted in (
        ("Rascunho (não enviado)", 8, ("draft", 0)),
        ("Enviado para avaliação", 11, ("graded", 9)),
    ):
        course.write("sheet.csv", MOODLE + row(101, "Ana Amostra", status, day))
        (result,) = course.results("m.zip", "--sheet", "sheet.csv").values()
        assert (result["status"], result["grade"]) == wanted


def test_another_assignments_sheet_is_refused(course):
    course.write("sheet.csv", MOODLE + row(999, "Ana Amostra"))
    said = course.grader("run", course.zip("m.zip", {ANA: RIGHT}), "--sheet", "sheet.csv", status=2)
    assert "another assignment's sheet" in said.stderr


def test_blind_marking_goes_by_number_until_the_names_are_revealed(course):
    course.write("roster.csv", ROSTER)
    course.results(course.zip("m.zip", {"Participant_101_assignsubmission_file/main.py": RIGHT}))
    blind = "Identifier,Status,Grade,Maximum Grade\nParticipant 101,Submitted for grading,,100.00\n"
    assert exported(course, blind)[0] == ["100.00"]
    course.write("sheet.csv", MOODLE + row(101, "Bia Teste"))
    assert course.grades("m.zip", "--sheet", "sheet.csv") == {"1": 0, "2": 10}


@pytest.mark.parametrize("roster", ["", ROSTER])
def test_a_moodle_group_reaches_its_members_through_the_sheet(course, roster):
    if roster:
        course.write("roster.csv", roster)
    sheet = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n" + "".join(
        f"Participant {n},{name},Submitted for grading,Grupo_A,,100.00\n"
        for n, name in ((7, "Ana Amostra"), (8, "Bia Teste"))
    )
    course.results(course.zip("m.zip", {"Grupo A_7_assignsubmission_file/main.py": RIGHT}))
    assert exported(course, sheet, 1)[0] == ["", ""]
    assert "teams: true" in course.grader("run", "m.zip", "--sheet", "sheet.csv", status=2).stderr
    course.configure("teams: true")
    assert list(course.grades("m.zip", "--sheet", "sheet.csv").values()) == [10, 10]
    assert exported(course, sheet)[0] == ["100.00", "100.00"]


def test_a_shared_alias_names_a_team_and_the_default_group_has_no_number(course):
    course.configure("teams: true")
    course.write(
        "roster.csv", "id,name,aliases\n1,Ana Amostra,Default group\n2,Bia Teste,Default group\n"
    )
    assert course.grades(
        course.zip("m.zip", {"Default group_assignsubmission_file/main.py": RIGHT})
    ) == {"1": 10, "2": 10}


def test_a_canvas_partner_is_never_a_silent_zero(course):
    course.write("roster.csv", "id,name,team\n1,Ana Amostra,Grupo A\n2,Bia Teste,Grupo A\n")
    course.results(course.zip("c.zip", {"grupoa_11_901_main.py": RIGHT}))
    grades, said = exported(course, CANVAS.format("", ""))
    assert (grades, "looks like a group's" in said) == (["10.00", ""], True)
    course.configure("teams: true")
    course.results("c.zip")
    assert exported(course, CANVAS.format("", ""))[0] == ["10.00", "10.00"]


def test_anonymous_canvas_entries_stay_apart_and_zero_nobody(course):
    course.write("roster.csv", ROSTER)
    files = {"anon_aB3dE_901_main.py": RIGHT, "LATE_anon_12345_902_main.py": HALF}
    assert "anonymous grading" in course.grader("run", course.zip("c.zip", files)).stderr
    results = course.results("c.zip")
    assert (results["anon_aB3dE"]["grade"], results["anon_12345"]["status"]) == (10, "late")
    assert exported(course, CANVAS.format("", ""), 1)[0] == ["", ""]


def test_canvas_gradebooks_as_roster_and_with_split_names(course):
    sheet = "LastName,FirstName,ID,SIS User ID,sum (7)\n,,,,Manual Posting\n  Points Possible,,,,10\nAmostra,Ana,11,1,\nTeste,Bia,12,2,N/A\n"
    course.write("roster.csv", sheet)
    assert course.grades(course.zip("c.zip", {"amostraana_11_901_main.py": RIGHT})) == {
        "1": 10,
        "2": 0,
    }
    assert exported(course, sheet)[0][1:] == ["10.00", "N/A"]


def test_a_late_mark_goes_when_both_deadlines_have_moved(course):
    course.configure("deadline: 2026-09-01, late_penalty: 20")
    course.write("roster.csv", ROSTER)
    course.results(course.zip("1.zip", {"amostraana_LATE_11_901_main.py": RIGHT}))
    assert "late policy in Canvas" in exported(course, CANVAS.format("", ""))[1]
    assert course.grades(course.zip("2.zip", {"amostraana_11_901_main.py": RIGHT}))["1"] == 8
    course.configure("deadline: 2026-09-20, late_penalty: 20")
    assert course.grades("2.zip")["1"] == 10


def test_work_that_is_not_due_is_blank_and_out_of_the_average(course):
    course.configure("deadline: 2099-06-30", "publish_by: id")
    course.write("roster.csv", ROSTER)
    course.hand_in(**{"1": HALF})
    assert course.grades() == {"1": 5, "2": None}
    assert exported(course, CANVAS.format("", ""))[0] == ["5.00", ""]
    course.grader("publish")
    assert course.read("reports/public/averages.csv").split()[-2:] == ["1,5.00,5.00", "2,,"]


def test_gradescopes_active_upload_is_the_one_that_counts(course):
    def download(source, active, other):
        history = f"  :history:\n  - :created_at: 2026-09-0{other} 10:00:00 Z\n"
        metadata = f"submission_{active}:\n  :submitters:\n  - :sid: '1'\n  :created_at: 2026-09-0{active} 10:00:00 Z\n{history}"
        files = {"submission_metadata.yml": metadata, f"submission_{active}/main.py": source}
        return course.grades(course.zip("g.zip", files))["1"]

    assert [download(HALF, 2, 1), download(RIGHT, 1, 2), download(HALF, 2, 1)] == [5, 10, 5]


def test_a_name_that_cannot_be_read_merges_nobody(course):
    stamp = "2026-09-01-10-00-00"
    files = {
        f"Lab_1_{ra}_poging_{stamp}_main.py": source
        for ra, source in (("012345", RIGHT), ("067890", HALF))
    }
    assert course.grades(course.zip("b.zip", files)) == {"012345": 10, "067890": 5}
    odd = course.zip("odd.zip", {"lab_1_012345_main.py": RIGHT, "lab_1_067890_main.py": HALF})
    assert "lab_1_012345_main.py is not a student's" in course.grader("run", odd, status=2).stderr


@pytest.mark.parametrize(
    "text",
    [
        "Monday, 14 September 2026, 9:51 PM",
        "segunda-feira, 14 set. 2026, 21:51",
        "segunda-feira, 14 de setembro de 2026 às 21:51",
        "Monday, 14 September 2026, 9:51\u202fpm",
        "14/09/2026 21:51",
        "Monday, September 14, 2026, 9:51 PM",
    ],
)
def test_moodles_times(text):
    assert parse_in_words(text, ZoneInfo("UTC")) == datetime(2026, 9, 14, 21, 51, tzinfo=UTC)


def test_a_kept_grade_does_not_hide_lateness_and_undo_takes_back_a_whole_run(course):
    course.configure("deadline: 2026-09-10, late_penalty: 10")
    course.results(course.zip("m.zip", {ANA: HALF}))
    course.write("suites/sum/open/arq1.in", "30 1 4\n")
    course.grader("generate")
    course.results("--keep-higher")
    course.write("sheet.csv", MOODLE + row(101, "Ana Amostra", day=12) + row(102, "Bia Teste"))
    both = course.zip("m.zip", {ANA: HALF, BIA: RIGHT})
    assert list(course.grades(both, "--sheet", "sheet.csv").values()) == [4, 10]
    course.grader("undo")
    assert list(course.grades("-a", "sum").values()) == [5]


def test_the_sheets_group_overrules_the_rosters_team(course):
    course.configure("teams: true")
    course.write("roster.csv", "id,name,team\n1,Ana Amostra,G1\n2,Bia Teste,G1\n")
    sheet = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 7,Ana Amostra,G1,,100\nParticipant 8,Bia Teste,G2,,100\n"
    course.results(
        course.zip(
            "m.zip",
            {
                "G1_1_assignsubmission_file/main.py": RIGHT,
                "G2_2_assignsubmission_file/main.py": HALF,
            },
        )
    )
    assert exported(course, sheet)[0] == ["100.00", ""]
    assert course.grades("m.zip", "--sheet", "sheet.csv") == {"1": 10, "2": 5}


def test_one_members_upload_is_exported_for_the_team(course):
    course.configure("teams: true")
    course.write("roster.csv", "id,name,team\n1,Ana Amostra,G1\n2,Bia Teste,G1\n")
    course.results(course.zip("m.zip", {ANA: RIGHT}))
    sheet = MOODLE + row(101, "Ana Amostra") + row(102, "Bia Teste", "No submission")
    assert exported(course, sheet)[0] == ["100.00", "100.00"]


EXTENDED = "Submitted for grading - Extension granted until: Wednesday, 16 September 2026, 11:59 PM"


@pytest.mark.parametrize("through", ["the status", "the due date"])
def test_whoever_is_on_time_by_moodle_gets_no_zero(course, through):
    course.configure("deadline: 2026-09-10")
    course.write("roster.csv", ROSTER)
    plain = MOODLE + row(101, "Ana Amostra", day=14) + row(102, "Bia Teste", day=14)
    if through == "the status":
        sheet = plain.replace("Submitted for grading", f'"{EXTENDED}"', 1)
    else:
        header, ana, bia = plain.splitlines()
        due = '"Thursday, {} September 2026, 11:59 PM"'.format
        sheet = f"{header},Due date\n{ana},{due(16)}\n{bia},{due(10)}\n"
    course.write("sheet.csv", plain)
    run = course.zip("m.zip", {ANA: RIGHT, BIA: RIGHT}), "--sheet", "sheet.csv"
    assert course.grades(*run) == {"1": 0, "2": 0}
    grades, said = exported(course, sheet)
    assert (grades, "has an extension, by the sheet" in said) == (["", "0.00"], True)
    assert course.grades(*run) == course.grades(*run) == {"1": 10, "2": 0}
    assert exported(course, sheet)[0] == ["100.00", "0.00"]
    assert course.grader("log").stdout.count("by the platform") == 1


def test_a_time_that_cannot_be_read_is_not_exported_unchecked(course):
    course.results(course.zip("m.zip", {ANA: RIGHT}))
    grades, said = exported(
        course, MOODLE + row(101, "Ana Amostra").replace("September", "Wrzesień"), 1
    )
    assert (grades, "cannot be read" in said) == ([""], True)


def test_moodles_own_late_penalty_is_warned_of(course):
    course.configure("deadline: 2026-09-10, late_penalty: 10")
    course.write("sheet.csv", sheet := MOODLE + row(101, "Ana Amostra", day=11))
    course.results(course.zip("m.zip", {ANA: RIGHT}), "--sheet", "sheet.csv")
    assert "penalties enabled in Moodle" in exported(course, sheet)[1]


def test_canvas_gets_a_zero_for_the_missing_only_on_request(course):
    course.write("roster.csv", ROSTER)
    course.results(course.zip("c.zip", {"amostraana_11_901_main.py": RIGHT}))
    grades, said = exported(course, CANVAS.format("", ""))
    assert (grades, "--zero-missing" in said) == (["10.00", ""], True)
    assert exported(course, CANVAS.format("", ""), 0, "--zero-missing")[0] == ["10.00", "0.00"]
    course.write("sheet.csv", CANVAS.format("", "").replace(",,,10", ",,,0.00"))
    assert "worth 0 points" in course.grader("export", "sheet.csv", status=2).stderr


def test_the_uuid_that_canvas_adds_to_a_name_is_removed(course):
    uuid = "3f2b8c1e-5d6a-4b7c-9e0f-1a2b3c4d5e6f"
    files = {
        f"amostraana_11_901_main-{uuid}.py": "import helper",
        "amostraana_11_902_helper-1.py": RIGHT,
        "testebia_12_903_main-1.py": "import helper",
        f"testebia_12_904_helper-{uuid}.py": RIGHT,
    }
    assert list(course.grades(course.zip("c.zip", files)).values()) == [10, 10]


def test_one_upload_that_is_read_differently_spends_one_attempt(course):
    course.configure("max_submissions: 1")
    for source, grade in ((HALF, 5), (RIGHT, 10)):
        assert list(
            course.grades(course.zip("c.zip", {"amostraana_11_901_main.py": source})).values()
        ) == [grade]
