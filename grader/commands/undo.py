"""`grader undo`."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from grader.grading.decisions import Decided, regrade_after, students_of
from grader.grading.workspace import DEFAULTS, Options, open_workspace
from grader.model.attempts import Event
from grader.model.course import Course
from grader.model.errors import GraderError, UsageError


def undo(
    course: Course, reason: str = "", options: Options = DEFAULTS, *, number: int | None = None
) -> Decided:
    """Void the event with this number, or else all that the latest command recorded."""
    with open_workspace(course, options) as workspace:
        ledger, students = workspace.ledger, defaultdict(set)
        everyone: dict[str, None] = {}
        with ledger.writing():
            events, before = _chosen(ledger.events(), number), workspace.identities()
            attempts = [one for event in events for one in ledger.attempts_of(event.id)]
            for attempt in attempts:
                students[attempt.assignment].add(before.of(attempt.sender))
            for event in reversed(events):
                students[event.assignment].update(students_of(workspace, event))
                everyone |= {event.assignment: None} if event.teams or event.links else {}
                workspace.record(Event("undo", datetime.now(UTC), reason=reason, voids=event.id))
        return Decided(events[0], regrade_after(workspace, {**students, **everyone}), len(attempts))


def _chosen(events: Sequence[Event], number: int | None) -> list[Event]:
    undone = {event.voids for event in events}
    acts = {event.id: event for event in events if event.kind not in ("undo", "reading")}
    if number is None:
        if (number := max(acts.keys() - undone, default=None)) is None:
            raise GraderError("There is nothing to undo.")
        return [one for one in acts.values() if one.at == acts[number].at and one.id not in undone]
    if number not in acts:
        raise UsageError(f"{number} is not an import, a submit or a decision. See `grader log`.")
    if number in undone:
        raise UsageError(f"{number} has been undone already.")
    return [acts[number]]
