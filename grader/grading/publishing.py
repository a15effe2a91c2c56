"""The tables that the whole class may see, for `publish` and the server alike."""

from collections.abc import Callable
from datetime import UTC, datetime

from grader.grading.queries import held_until, recorded_grades, term_gradebook
from grader.grading.workspace import Workspace
from grader.model.course import LoadedAssignment
from grader.report import public


def public_tables(
    workspace: Workspace, load: Callable[[str], LoadedAssignment | None]
) -> tuple[list[public.Table], dict[str, str]]:
    """With the code of each student who appears by one."""
    course, now = workspace.course, datetime.now(UTC)
    shown = {
        name: recorded_grades(workspace, loaded, quietly=True).results
        for name in workspace.assignments_with_attempts()
        if course.assignments[name].is_open(now)
        and not held_until(workspace, name)
        and (loaded := load(name))
    }
    rows = term_gradebook(workspace, for_students=True)
    codes = {
        row.student: workspace.ledger.code(row.student)
        for row in rows
        if public.needs_code(course, row.student, row.name)
    }
    return public.tables(course, shown, rows, codes), codes
