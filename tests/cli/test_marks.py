"""No comment is lost, and no save replaces another person's points unseen."""

import openpyxl
import pytest
from courses import CHEAT, RIGHT

from grader.report.sheets import as_xlsx


@pytest.fixture
def graded(course):
    course.configure("rubric: {style: 2}")
    course.write("roster.csv", "id,name\n01,Ana Amostra\n02,Bia Exemplo\n")
    course.hand_in(**{"01": CHEAT, "02": RIGHT})
    course.results("submissions", "--no-integrity")
    return course


def read_by_student(course):
    return course.grader("show", "01", "--as-student").stdout


def test_every_comment_keeps_its_line_and_author_until_it_is_withdrawn(graded):
    for line in (1, 2, 2):
        graded.grader(
            "mark", "01", "--item", "style", "--line", line, "--comment", f"on {line}", "--by", "a"
        )
    graded.grader("mark", "01", "--line", 2, "--comment", "more", "--by", "a")
    graded.grader("mark", "01", "--points", 1, "--by", "b")
    marks = graded.results("-a", "sum")["01"]["marks"]
    assert [(mark["by"], mark["line"], mark["comment"]) for mark in marks] == [
        ("b", 0, ""),
        ("a", 1, "on 1"),
        ("a", 2, "on 2"),
        ("a", 2, "more"),
    ]
    assert "on 2 (by a, comment 2)" in graded.grader("show", "01").stdout
    assert "no comment 2" in graded.grader("mark", "02", "--withdraw", 2, status=2).stderr
    graded.grader("mark", "01", "--withdraw", 2)
    assert ("on 2" in read_by_student(graded), "more" in read_by_student(graded)) == (False, True)
    graded.grader("undo")
    assert "on 2" in read_by_student(graded)


def test_comments_stay_readable_on_an_attempt_that_no_longer_counts(graded):
    graded.grader("mark", "01", "--line", 3, "--comment", "before")
    graded.submit("01", RIGHT)
    graded.grader("mark", "01", "--attempt", 1, "--comment", "after")
    assert (
        "On attempt 1, which does not count:\nComment: after\nmain.py, line 3: before\n   3 |     print(35)"
        in read_by_student(graded)
    )


def test_another_persons_points_are_replaced_only_on_request(graded):
    graded.grader("mark", "01", "--points", 1, "--comment", "hers", "--by", "a")
    words = "mark", "01", "--points", 2, "--by", "b"
    assert "a has given 1 for style" in graded.grader(*words, status=2).stderr
    assert "9.00 -> 10.00" in graded.grader(*words, "--replace").stdout
    assert "style: 2 of 2\nstyle: hers" in read_by_student(graded)


def test_a_sheet_neither_reverts_nor_replaces_what_was_marked_since_it_was_written(graded):
    for student in ("01", "02"):
        graded.grader("mark", student, "--points", 1, "--by", "a")
    graded.grader("mark", "--blank", "b.csv")
    graded.grader("mark", "01", "--points", 0, "--by", "a")
    read = "mark", "--sheet", "b.csv", "--by", "b"
    written = graded.read("b.csv")
    graded.write("b.csv", written.replace("Exemplo,,1,1.00,", "Exemplo,,1,2,tpyo"))
    graded.grader(*read)
    assert graded.grades("-a", "sum") == {"01": 8, "02": 10}
    graded.write("b.csv", written.replace("Exemplo,,1,1.00,", "Exemplo,,1,1,typo"))
    graded.grader(*read)
    (mark,) = graded.results("-a", "sum")["02"]["marks"]
    assert (mark["points"], mark["comment"]) == (1, "typo")
    graded.write("b.csv", written.replace("1.00", "2"))
    assert "(line 2): a has given 0" in graded.grader(*read, status=2).stderr


def test_a_workbook_of_marks_is_written_and_read_back(graded):
    graded.grader("mark", "--blank", "marks.xlsx")
    workbook = openpyxl.load_workbook(graded.root / "marks.xlsx")
    assert workbook.active["A2"].value == "01"
    workbook.active["E2"], workbook.active["F2"], workbook.active["E3"] = 1.5, "Ótimo", "=1+1"
    workbook.save(graded.root / "marks.xlsx")
    assert "never calculated" in graded.grader("mark", "--sheet", "marks.xlsx", status=2).stderr
    workbook.active["E3"] = "0,5"
    workbook.save(graded.root / "marks.xlsx")
    graded.grader("mark", "--sheet", "marks.xlsx")
    assert graded.grades("-a", "sum") == {"01": 9.5, "02": 8.5}
    assert "style: 1.5 of 2 - Ótimo" in read_by_student(graded)


def test_a_roster_may_be_a_workbook_with_a_tab_for_each_section(course):
    workbook = openpyxl.Workbook()
    for tab, student in ((workbook.active, 12), (workbook.create_sheet(), 345.0)):
        for row in (["Turma"], [], ["RA", "Nome"], [student, "Ana Amostra"]):
            tab.append(row)
    workbook.active["A4"].number_format = "000"
    workbook.create_sheet().append(["Notes to myself"])
    workbook.save(course.root / "Roster.XLSX")
    course.hand_in(**{"012": RIGHT})
    assert course.grades() == {"012": 10, "345": 0}
    course.write("roster.csv", "id\n012\n")
    assert "Roster.XLSX is not read" in course.grader("run").stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\3\4 and no more", "not a workbook that can be read"),
        (b"\xd0\xcf", "old workbook"),
        (as_xlsx("Sheet", [["name"], ["Ana Amostra"]]), "no header row"),
        (as_xlsx("Sheet", [["id", *map(str, range(600))]]), "over the limit"),
    ],
    ids=["cut short", "xls", "no id", "too wide"],
)
def test_a_workbook_that_cannot_be_used_is_refused_with_the_cause(course, content, cause):
    course.write("roster.xlsx", content)
    assert cause in course.grader("log", status=2).stderr


def test_a_sheets_cell_speaks_only_when_it_changes(graded):
    def read(name, old, new, status=0):
        graded.write(name, graded.read(name).replace(old, new))
        return graded.grader("mark", "--sheet", name, "--by", "a", status=status)

    def comments():
        return [mark["comment"] for mark in graded.results("-a", "sum")["01"]["marks"]]

    for name in ("s.csv", "other.csv"):
        graded.grader("mark", "--blank", name)
    read("s.csv", "Amostra,,1,,,", "Amostra,,1,1,AAA,Round one")
    assert "Another sheet" in read("other.csv", "Amostra,,1,", "Amostra,,1,0", status=2).stderr
    graded.grader("mark", "01", "--points", 2, "--by", "a")
    read("s.csv", "AAA", "BBB"), read("s.csv", "BBB", "AAA")
    assert sorted(comments()) == ["AAA", "Round one"]
    assert graded.grades("-a", "sum")["01"] == 10
    (graded.root / "s.csv").unlink()
    graded.grader("mark", "--blank", "s.csv")
    read("s.csv", "AAA,", "CCC,Round two")
    assert sorted(comments()) == ["CCC", "Round one", "Round two"]
