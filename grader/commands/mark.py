"""`grader mark`: a person's points and comments, one at a time or from a sheet."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from grader.files import write_whole
from grader.grading.decisions import Decided, decide
from grader.grading.find_student import find_student, in_section
from grader.grading.marking import attempt_to_mark, checked_mark, marks_in_sheet, sheet_to_fill
from grader.grading.queries import recorded_grades
from grader.grading.workspace import (
    DEFAULTS,
    Options,
    Workspace,
    open_workspace,
    require_one_assignment,
)
from grader.model.attempts import Event, RubricMark
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.results import StudentGrade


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
) -> Decided:
    """On the attempt that counts, unless one is named. `line` is `12` or `helper.py:12`."""
    name = require_one_assignment(course, assignment)
    with open_workspace(course, options) as workspace:
        student = find_student(workspace, student)
        results = _results(workspace, name, [student])
        marked = attempt_to_mark(workspace, student, results[0] if results else None, attempt)
        files = workspace.ledger.files(marked.program)
        one = checked_mark(course.assignments[name], marked, files, item, points, comment, line)
        return _record(workspace, name, [one], student=student)


def mark_from_sheet(
    course: Course,
    sheet: Path,
    assignment: str | None = None,
    section: str | None = None,
    options: Options = DEFAULTS,
) -> Decided | None:
    """All of its new marks as one event, or none if a row is wrong. None if nothing is new."""
    name = require_one_assignment(course, assignment)
    with open_workspace(course, options) as workspace:
        only = in_section(course, section) if section else None
        marks = marks_in_sheet(workspace, name, sheet, _results(workspace, name, None), only)
        return _record(workspace, name, marks, reason=sheet.name) if marks else None


def blank_sheet(
    course: Course,
    path: Path,
    assignment: str | None = None,
    section: str | None = None,
    options: Options = DEFAULTS,
) -> int:
    """A row for each attempt that counts, with the marks that it has. Returns how many."""
    name = require_one_assignment(course, assignment)
    if path.exists():
        raise UsageError(f"{path} exists, and may hold marks. Give another name, or delete it.")
    with open_workspace(course, options) as workspace:
        results = _results(workspace, name, in_section(course, section) if section else None)
        by_attempt = {one.counted.attempt.id: one for one in reversed(results) if one.counted}
        if not by_attempt:
            raise UsageError(f"Nobody has a graded attempt at {name} yet. Run `grader run` first.")
        one_a_team = [
            one for one in results if one.counted and by_attempt[one.counted.attempt.id] is one
        ]
        write_whole(path, sheet_to_fill(course, course.assignments[name], one_a_team))
        return len(one_a_team)


def _results(workspace: Workspace, name: str, students: list[str] | None) -> list[StudentGrade]:
    return recorded_grades(workspace, workspace.load(name), students).results


def _record(
    workspace: Workspace,
    name: str,
    marks: Sequence[RubricMark],
    student: str = "",
    reason: str = "",
) -> Decided:
    event = Event("mark", datetime.now(UTC), name, student, reason, marks=tuple(marks))
    return decide(workspace, event)
