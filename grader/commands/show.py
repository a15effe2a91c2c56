"""`grader show`. It only reads."""

from datetime import UTC, datetime
from typing import NamedTuple

from grader.commands.workspace import open_workspace
from grader.model.course import Course
from grader.model.errors import GraderError
from grader.model.options import DEFAULTS, Options
from grader.model.results import GradebookRow, StudentReport
from grader.term.decisions import begun
from grader.term.finding import find_student
from grader.views.dossier import report_for_student, student_report
from grader.views.gradebook import term_gradebook
from grader.views.grades import recorded_grades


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
        term = workspace.term
        student = find_student(term, student)
        reports = [
            (report_for_student if as_student else student_report)(term, loaded, result)
            for loaded in map(workspace.load, begun(term, assignment))
            for result in recorded_grades(term, loaded, [student]).results
        ]
        if not reports:
            raise GraderError(f"{student} has no result yet. Run `grader run` first.")
        now = datetime.now(UTC)
        reports = [one for one in reports if not as_student or one.task.assignment.is_open(now)]
        rows = term_gradebook(term, [student], for_students=as_student).rows
        return Shown(reports, next(iter(rows), None))
