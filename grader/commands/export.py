"""`grader export`: the recorded grades, in a platform's own sheet."""

from pathlib import Path
from typing import NamedTuple

from grader.files import write_whole
from grader.grading.queries import held_until, recorded_grades, term_gradebook
from grader.grading.workspace import DEFAULTS, Options, open_workspace, require_one_assignment
from grader.model.course import Course
from grader.model.errors import GraderError, UsageError
from grader.platforms.fill_sheet import Filling
from grader.platforms.gradesheet import Filled, read_gradesheet


class Exported(NamedTuple):
    path: Path
    filled: Filled


def export(
    course: Course,
    sheet: Path,
    output: Path | None = None,
    assignment: str | None = None,
    column: str | None = None,
    options: Options = DEFAULTS,
) -> Exported:
    """Fill in a copy of a Moodle worksheet or a Canvas gradebook."""
    output = output or course.reports / f"{sheet.stem}-graded.csv"
    with open_workspace(course, options) as workspace:
        begun = [course.assignments[one] for one in workspace.assignments_with_attempts(assignment)]
        if not begun:
            raise GraderError("Nothing has been graded yet. Run `grader run` first.")
        if column and len(begun) > 1:
            raise UsageError("--column needs --assignment.")
        gradesheet = read_gradesheet(sheet, begun, column)
        # A worksheet does not say which assignment it belongs to.
        if gradesheet.platform == "moodle":
            require_one_assignment(course, assignment)
        elif absent := [one.id for one in begun if one.id not in gradesheet.columns]:
            workspace.warn(f"{sheet.name} has no column for {', '.join(absent)}. See --column.")
        results = {
            name: {
                one.student: one for one in recorded_grades(workspace, workspace.load(name)).results
            }
            for name in gradesheet.columns
        }
        filled = Filling(workspace, gradesheet, results).fill()
        for name in (name for name in results if held_until(workspace, name)):
            workspace.warn(
                f"The closed results of {name} are still held, and these grades give them away."
            )
        write_whole(output, filled.content)
        frauds = [row.student for row in term_gradebook(workspace) if row.frauds]
        if frauds and course.fraud_zeroes == "course":
            workspace.warn(
                f"Fraud zeroes the course average of {', '.join(frauds)}. A sheet holds only "
                "assignments' grades, so set that on the platform yourself."
            )
    return Exported(output, filled)
