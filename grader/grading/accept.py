"""Take one attempt: a short transaction that needs no sandbox, no suite and no other lock."""

from typing import NamedTuple

from grader.grading.recording import Update, update_grades
from grader.model.attempts import Submission
from grader.model.errors import UsageError
from grader.model.events import Submit
from grader.model.results import NumberedAttempt
from grader.term.histories import histories
from grader.term.standings import latest_records
from grader.term.teams import record_teams, teams_in
from grader.term.term import Term


class Receipt(NamedTuple):
    student: str
    attempt: NumberedAttempt
    repeated: bool = False  # it was here already, under the same key


class KeyReused(UsageError):
    """The key of an earlier attempt came with other files."""


def accept(term: Term, event: Submit, submission: Submission, update: Update) -> Receipt:
    """Once this returns, the attempt's time, number, team and place in the queue are on disk."""
    ledger, name = term.ledger, event.assignment
    update.queued[name].add(event.student)
    with ledger.writing():
        if earlier := receipt_for(term, event, submission):
            return earlier
        attempt = ledger.add_attempt(term.record(event), name, submission)
        record_teams(term, name, [attempt])
        team = histories(term, name, teams_in(term, name).owners(attempt.sender))
        placed = {student: history.with_id(attempt.id) for student, history in team.items()}
        if any(numbered and numbered.state == "eligible" for numbered in placed.values()):
            ledger.queue([attempt.id])
        elif not any(record.attempt for record in latest_records(term, name, team).values()):
            update_grades(term, name, team, update)  # a refusal never touches a graded attempt
        return _receipt(term, event, attempt.id)


def receipt_for(term: Term, event: Submit, submission: Submission) -> Receipt | None:
    """Return the receipt that this key was given before, if any."""
    earlier = term.ledger.event_with_key(event.key)
    if earlier is None:
        return None
    (attempt,) = term.ledger.attempts_of(earlier.id)
    if attempt.program != submission.program:
        raise KeyReused("That key was used before, with other files.")
    return _receipt(term, event, attempt.id)._replace(repeated=True)


def _receipt(term: Term, event: Submit, attempt: int) -> Receipt:
    history = histories(term, event.assignment, [event.student])[event.student]
    numbered = history.with_id(attempt)
    if numbered is None:  # a teammate's copy of it, with the same time, was here first
        (sent,) = term.ledger.attempts_numbered([attempt])
        same = sent.program, sent.time
        numbered = next(x for x in history.attempts if (x.attempt.program, x.attempt.time) == same)
    return Receipt(event.student, numbered)
