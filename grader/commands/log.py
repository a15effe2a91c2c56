"""`grader log`: what was done to the course, with the numbers that `grader undo` takes."""

from typing import NamedTuple

from grader.grading.find_student import find_student
from grader.grading.histories import concerned
from grader.grading.teams import Teams
from grader.grading.workspace import DEFAULTS, Options, open_workspace
from grader.model.attempts import Attempt, Event
from grader.model.course import Course


class Logged(NamedTuple):
    event: Event
    attempts: int  # that it recorded; with a student named, only theirs
    undone_by: int | None


def log(course: Course, student: str | None = None, options: Options = DEFAULTS) -> list[Logged]:
    """Oldest first."""
    with open_workspace(course, options) as workspace:
        ledger, identities = workspace.ledger, workspace.identities()
        who = find_student(workspace, student) if student else None
        teams = {name: Teams(workspace, name) for name in course.assignments}

        def is_theirs(attempt: Attempt) -> bool:
            team = teams.get(attempt.assignment)
            return not who or who in (
                team.owners(attempt.sender) if team else [identities.of(attempt.sender)]
            )

        theirs: set[int] = set()
        events = [event for event in ledger.events() if event.kind != "reading"]
        undoers = {event.voids: event.id for event in events}
        found: dict[int, Logged] = {}
        for event in events:
            own = {attempt.id for attempt in ledger.attempts_of(event.id) if is_theirs(attempt)}
            theirs |= own
            about = theirs & event.attempts or who in concerned(workspace, event)
            if not who or own or about or event.voids in found:
                found[event.id] = Logged(event, len(own), undoers.get(event.id))
        return list(found.values())
