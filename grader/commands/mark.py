"""`grader mark`: a person's points and comments, one at a time or from a sheet."""

from pathlib import Path

from grader.commands.concluding import Decided, conclude
from grader.commands.workspace import open_workspace
from grader.files import write_whole
from grader.grading.marking import (
    SEEN_ALL,
    attempt_to_mark,
    checked_marks,
    is_news,
    save_marks,
    withdrawal,
)
from grader.grading.recording import Update
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.events import Marking
from grader.model.options import DEFAULTS, Options
from grader.model.results import StudentGrade
from grader.platforms.marks_sheet import new_marks, read_marks_sheet, rows_to_fill
from grader.report.sheets import as_csv, as_xlsx
from grader.term.finding import find_student, in_section
from grader.term.standings import standings
from grader.views.grades import recorded_grades


def mark(
    course: Course,
    student: str,
    *,
    item: str = "",
    points: float | None = None,
    comment: str = "",
    line: str = "",
    attempt: int | None = None,
    assignment: str | None = None,
    options: Options = DEFAULTS,
    replace: bool = False,
    seen: int = 0,
) -> Decided | None:
    """Mark the attempt that counts, unless one is named. Returns None if nothing is new.

    `line` is `12` or `helper.py:12`. Another person's points are replaced only with `replace`, or
    if their id is no higher than `seen`.
    """
    name = course.select_one(assignment)
    with open_workspace(course, options) as workspace:
        term, update = workspace.term, Update()
        student = find_student(term, student)
        with term.ledger.writing():
            standing = standings(term, name, [student]).get(student)
            marked = attempt_to_mark(term, student, standing, attempt)
            files = term.ledger.files(marked.program)
            marks = checked_marks(
                course.assignments[name], marked.id, item, points, comment, line, files
            )
            marks = [
                each for each in marks if is_news(term, name, each, SEEN_ALL if replace else seen)
            ]
            if not marks:
                return None
            event = save_marks(term, Marking(assignment=name, students=(student,)), marks, update)
        return Decided(event, conclude(workspace, update))


def withdraw_comment(
    course: Course,
    student: str,
    number: int,
    assignment: str | None = None,
    options: Options = DEFAULTS,
) -> Decided:
    """`number` is the comment's own, as `show` gives it."""
    name = course.select_one(assignment)
    with open_workspace(course, options) as workspace:
        term, update = workspace.term, Update()
        student = find_student(term, student)
        with term.ledger.writing():
            marks = [
                withdrawal(term, student, standings(term, name, [student]).get(student), number)
            ]
            event = save_marks(term, Marking(assignment=name, students=(student,)), marks, update)
        return Decided(event, conclude(workspace, update))


def mark_from_sheet(
    course: Course,
    sheet: Path,
    assignment: str | None = None,
    section: str | None = None,
    options: Options = DEFAULTS,
    *,
    replace: bool = False,
) -> Decided | None:
    """Record its new marks as one event, or none if a row is wrong. Returns None if none is new."""
    name = course.select_one(assignment)
    settings, only = course.assignments[name], in_section(course, section) if section else None
    rows = read_marks_sheet(sheet, settings)
    with open_workspace(course, options) as workspace:
        term, update = workspace.term, Update()
        with term.ledger.writing():
            theirs = standings(term, name, None)
            marks = new_marks(term, settings, rows, theirs, only, replacing=replace)
            if not marks:
                return None
            event = save_marks(term, Marking(assignment=name, reason=sheet.name), marks, update)
        return Decided(event, conclude(workspace, update))


def blank_sheet(
    course: Course,
    path: Path,
    assignment: str | None = None,
    section: str | None = None,
    options: Options = DEFAULTS,
) -> int:
    """Write a row for each attempt that counts, with the marks that it has. Returns how many."""
    name = course.select_one(assignment)
    if path.exists():
        raise UsageError(f"{path} exists, and may hold marks. Give another name, or delete it.")
    if path.suffix.lower() in (".xls", ".ods"):
        raise UsageError(f"{path.name} cannot be written. End its name in .xlsx or .csv.")
    with open_workspace(course, options) as workspace:
        students = in_section(course, section) if section else None
        first_of_each_team: dict[int, StudentGrade] = {}
        for result in recorded_grades(workspace.term, workspace.load(name), students).results:
            if result.counted:
                first_of_each_team.setdefault(result.counted.attempt.id, result)
    if not first_of_each_team:
        raise UsageError(f"Nobody has a graded attempt at {name} yet. Run `grader run` first.")
    rows = rows_to_fill(course.assignments[name], list(first_of_each_team.values()))
    is_workbook = path.suffix.lower() == ".xlsx"
    write_whole(path, as_xlsx("Marks", rows) if is_workbook else as_csv(rows, course.language))
    return len(first_of_each_team)
