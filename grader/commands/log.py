"""`grader log`: what was done to the course, with the numbers that `grader undo` takes."""

from typing import NamedTuple

from grader.grading.find_student import find_student
from grader.grading.histories import concerns
from grader.grading.workspace import DEFAULTS, Options, open_workspace
from grader.model.attempts import Event
from grader.model.course import Course


class Logged(NamedTuple):
    event: Event
    attempts: int  # that it recorded; with a student named, only theirs
    undone_by: int | None


def log(course: Course, student: str | None = None, options: Options = DEFAULTS) -> list[Logged]:
    """Oldest first."""
    with open_workspace(course, options) as workspace:
        ledger, identities = workspace.ledger, workspace.identities()
        keys = identities.keys_of(find_student(workspace, student)) if student else None
        events = [event for event in ledger.events() if event.kind != "reading"]
        undoers = {event.voids: event.id for event in events}
        found: dict[int, Logged] = {}
        for event in events:
            senders = [attempt.sender.key for attempt in ledger.attempts_of(event.id)]
            count = sum(keys is None or key in keys for key in senders)
            named = event.student and concerns(workspace, event)
            if keys is None or count or named in keys or event.voids in found:
                found[event.id] = Logged(event, count, undoers.get(event.id))
        return list(found.values())
