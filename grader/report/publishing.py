"""The tables that the whole class may see, for `publish` and the server alike."""

from collections.abc import Callable
from datetime import UTC, datetime

from grader.model.course import LoadedAssignment
from grader.report import public
from grader.term.decisions import begun
from grader.term.standings import held_until
from grader.term.term import Term
from grader.views.gradebook import term_gradebook
from grader.views.grades import recorded_grades


def public_tables(
    term: Term, load: Callable[[str], LoadedAssignment | None]
) -> tuple[list[public.Table], dict[str, str]]:
    """Return them with the code of each student who appears by one."""
    course, now = term.course, datetime.now(UTC)
    shown = {
        name: recorded_grades(term, loaded, quietly=True).results
        for name in begun(term)
        if course.assignments[name].is_open(now)
        and not held_until(term, name)
        and (loaded := load(name))
    }
    rows = term_gradebook(term, for_students=True, public=True).rows
    codes = {
        row.student: term.ledger.code(row.student)
        for row in rows
        if public.needs_code(course, row.student, row.name)
    }
    return public.tables(course, shown, rows, codes), codes
