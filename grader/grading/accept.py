"""Take one attempt: a short transaction that needs no sandbox, no suite and no other lock."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from grader.grading.histories import histories
from grader.grading.workspace import Workspace
from grader.intake.submission import read_submission
from grader.model.attempts import Event, Submission, Submitter
from grader.model.raw import Node, RawSubmission
from grader.model.results import NumberedAttempt


class Receipt(NamedTuple):
    student: str
    attempt: NumberedAttempt
    event: int  # what `grader undo` takes
    repeated: bool  # it was here already, under the same key


def read_upload(
    workspace: Workspace,
    assignment: str,
    student: str,
    contents: Mapping[str, Node],
    time: datetime,
) -> Submission:
    """One source file alone is the program, whatever its name."""
    limits = workspace.submission_limits(assignment)
    if len(contents) == 1 and (name := limits.name_for(min(contents))):
        contents = {name: contents[min(contents)]}
    return read_submission(RawSubmission(Submitter(student), contents, time), limits)


def accept(
    workspace: Workspace,
    assignment: str,
    submission: Submission,
    now: datetime,
    key: str = "",
    by: str = "",
) -> Receipt:
    """Once this returns, the attempt's time, number and place under the limit are on disk."""
    ledger = workspace.ledger
    student = workspace.identities().of(submission.sender)
    with ledger.writing():
        if earlier := ledger.event_with_key(key):
            event, attempt = earlier.id, ledger.attempts_of(earlier.id)[0].id
        else:
            event = workspace.record(Event("submit", now, assignment, student, key=key, by=by)).id
            attempt = ledger.add_attempt(event, assignment, submission)
        history = histories(workspace, assignment, [student])[student]
    numbered = next(one for one in history.attempts if one.attempt.id == attempt)
    return Receipt(student, numbered, event, bool(earlier))
