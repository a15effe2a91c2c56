"""`grader export`: the recorded grades, in a platform's own sheet."""

from pathlib import Path
from typing import NamedTuple

from grader.commands.workspace import open_workspace
from grader.files import write_whole
from grader.model.course import Course
from grader.model.errors import GraderError, UsageError
from grader.model.options import DEFAULTS, Options
from grader.platforms.fill_sheet import Filling
from grader.platforms.gradesheet import Filled, read_gradesheet
from grader.term.decisions import begun, decisions_in
from grader.term.standings import held_until
from grader.views.grades import recorded_grades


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
    *,
    zero_missing: bool = False,
) -> Exported:
    """Fill in a copy of a Moodle worksheet or a Canvas gradebook.

    Where it cannot show who submitted, only `zero_missing` gives a zero to those who have nothing.
    """
    output = output or course.reports / f"{sheet.stem}-graded.csv"
    with open_workspace(course, options) as workspace:
        term = workspace.term
        term.verify()
        graded = [course.assignments[name] for name in begun(term, assignment)]
        if not graded:
            raise GraderError("Nothing has been graded yet. Run `grader run` first.")
        if column and len(graded) > 1:
            raise UsageError("--column needs --assignment.")
        gradesheet = read_gradesheet(sheet, graded, column)
        # A worksheet does not say which assignment it belongs to.
        if gradesheet.platform == "moodle":
            course.select_one(assignment)
        elif absent := [one.id for one in graded if one.id not in gradesheet.columns]:
            workspace.warn(f"{sheet.name} has no column for {', '.join(absent)}. See --column.")
        results = {
            name: {one.student: one for one in recorded_grades(term, workspace.load(name)).results}
            for name in gradesheet.columns
        }
        filled = Filling(term, gradesheet, results, zero_missing=zero_missing).fill()
        for name in (
            x for x, own in results.items() if any(held_until(term, x, y.due) for y in own.values())
        ):
            workspace.warn(
                f"The closed results of {name} are still held, and these grades give them away."
            )
        write_whole(output, filled.content)
        decided = (decisions_in(term, name).by_student for name in course.assignments)
        frauds = sorted({who for theirs in decided for who, own in theirs.items() if own.fraud})
        if frauds and course.fraud_zeroes == "course":
            workspace.warn(
                f"Fraud zeroes the course average of {', '.join(frauds)}. A sheet holds only "
                "assignments' grades, so set that on the platform yourself."
            )
    return Exported(output, filled)
