"""`grader show`. It only reads."""

from datetime import UTC, datetime
from typing import NamedTuple

from grader.grading.find_student import find_student
from grader.grading.queries import (
    recorded_grades,
    report_for_student,
    student_report,
    term_gradebook,
)
from grader.grading.workspace import DEFAULTS, Options, open_workspace
from grader.model.course import Course
from grader.model.errors import GraderError
from grader.model.results import GradebookRow, StudentReport


class Shown(NamedTuple):
    dossiers: list[StudentReport]
    term: GradebookRow | None


def show(
    course: Course,
    student: str,
    assignment: str | None = None,
    options: Options = DEFAULTS,
    *,
    as_student: bool = False,
) -> Shown:
    """`as_student` leaves out what has not opened, and gives the average that they may see."""
    with open_workspace(course, options) as workspace:
        student = find_student(workspace, student)
        reports = [
            (report_for_student if as_student else student_report)(workspace, loaded, result)
            for loaded in map(workspace.load, workspace.assignments_with_attempts(assignment))
            for result in recorded_grades(workspace, loaded, [student]).results
        ]
        if not reports:
            raise GraderError(f"{student} has no result yet. Run `grader run` first.")
        now = datetime.now(UTC)
        reports = [one for one in reports if not as_student or one.task.assignment.is_open(now)]
        return Shown(reports, term_gradebook(workspace, [student], for_students=as_student)[0])
