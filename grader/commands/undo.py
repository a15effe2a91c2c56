"""`grader undo`."""

from grader.commands.concluding import Decided, conclude
from grader.commands.workspace import open_workspace
from grader.grading.decide import acts_behind, take_back
from grader.grading.recording import Update
from grader.model.course import Course
from grader.model.errors import GraderError, UsageError
from grader.model.events import Edit, Event, Reading, RegradeRequest, Submit, Undo
from grader.model.options import DEFAULTS, Options
from grader.term.term import Term


def undo(
    course: Course, reason: str = "", options: Options = DEFAULTS, *, number: int | None = None
) -> Decided:
    """Void the event with this number, or else all that the caller's latest command recorded."""
    with open_workspace(course, options) as workspace:
        term, update = workspace.term, Update()
        with term.ledger.writing():
            events = _callers_latest(term) if number is None else [_numbered(term, number)]
            acts = [act for event in events for act in acts_behind(term, event.id)]
            attempts = sum(len(term.ledger.attempts_of(act.id)) for act in acts)
            recorded = take_back(
                term, Undo(reason=reason, voids=tuple(x.id for x in events)), update
            )
        term.warn(f"`grader undo {recorded.id}` takes this back.")
        return Decided(events[0], conclude(workspace, update), attempts)


def _numbered(term: Term, number: int) -> Event:
    event = term.ledger.event(number) if 0 < number < 1 << 62 else None
    if event is None or isinstance(event, Reading):
        raise UsageError(f"There is no event {number}. See `grader log`.")
    if isinstance(event, Edit):
        raise UsageError(f"{number} is an edit, which only another edit takes back.")
    if undoer := term.ledger.undone().get(number):
        raise UsageError(
            f"{number} has been undone already. `grader undo {undoer}` brings it back."
        )
    return event


def _callers_latest(term: Term) -> list[Event]:
    """Undos are passed over, so that one after another goes further back."""
    undone = term.ledger.undone()
    own = [
        event
        for event in term.ledger.log()
        if event.by == term.author
        and event.id not in undone
        and not isinstance(event, Undo | Reading | RegradeRequest | Edit)
        and not (isinstance(event, Submit) and event.is_upload)
    ]
    if not own:
        raise GraderError(
            f"There is nothing to undo that {term.author} recorded. "
            "Give a number from `grader log`, or --by."
        )
    return [event for event in own if event.at == own[-1].at]
