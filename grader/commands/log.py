"""`grader log`: what was done to the course, with the numbers that `grader undo` takes."""

from typing import NamedTuple

from grader.commands.workspace import open_workspace
from grader.grading.decide import attempts_in
from grader.model.attempts import Attempt
from grader.model.course import Course
from grader.model.events import Event, Import, Reading, Submit, Undo
from grader.model.options import DEFAULTS, Options
from grader.term.decisions import concerned
from grader.term.finding import find_student
from grader.term.teams import teams_in


class Logged(NamedTuple):
    event: Event
    attempts: int  # that it recorded; with a student named, only theirs
    undone_by: int | None


def log(course: Course, student: str | None = None, options: Options = DEFAULTS) -> list[Logged]:
    """Return the events, oldest first."""
    with open_workspace(course, options) as workspace:
        term = workspace.term
        ledger, identities = term.ledger, term.identities()
        who = find_student(term, student) if student else None
        teams = {name: teams_in(term, name) for name in course.assignments}

        def is_theirs(attempt: Attempt) -> bool:
            if who is None:
                return True
            if attempt.assignment in teams and attempt.event not in undone:
                return who in teams[attempt.assignment].owners(attempt.sender)
            return who == identities.current(attempt.sender.key)

        theirs: set[int] = set()
        found: dict[int, Logged] = {}
        undone = ledger.undone()
        for event in ledger.log():
            brought = ledger.attempts_of(event.id) if isinstance(event, Import | Submit) else []
            own = {attempt.id for attempt in brought if is_theirs(attempt)}
            theirs |= own
            is_about_them = (
                own or theirs & attempts_in(event) or who in concerned(identities, event)
            )
            undoes_theirs = isinstance(event, Undo) and found.keys() & event.voids
            if (not who or is_about_them or undoes_theirs) and not isinstance(event, Reading):
                found[event.id] = Logged(event, len(own), undone.get(event.id))
        return list(found.values())
