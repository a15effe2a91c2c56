"""Record the instructor's word, and regrade just the students whom it concerns."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from grader.grading.expected_outputs import load_and_verify
from grader.grading.histories import concerns
from grader.grading.regrade import evaluate_attempts
from grader.grading.reports import record_and_report
from grader.grading.workspace import Workspace
from grader.model.attempts import Event
from grader.model.errors import GraderError, UsageError
from grader.model.results import AssignmentGrades


class Decided(NamedTuple):
    entry: Event  # the one recorded; for undo, the one voided
    assessments: list[AssignmentGrades]
    attempts: int = 0  # taken back by an undo


def decide(workspace: Workspace, event: Event) -> Decided:
    if not event.reason.strip():
        raise UsageError("Give a --reason. The ledger keeps it with the decision.")
    with workspace.ledger.writing():
        event = replace(event, id=workspace.ledger.add_event(event))
    student = concerns(workspace, event)
    return Decided(event, regrade_after(workspace, {event.assignment: [student]}))


def regrade_after(
    workspace: Workspace, students: Mapping[str, Collection[str]]
) -> list[AssignmentGrades]:
    """`students` is by assignment."""
    try:
        evaluated = [
            evaluate_attempts(workspace, load_and_verify(workspace, name), students[name])
            for name in workspace.course.assignments
            if name in students
        ]
        return record_and_report(workspace, evaluated)
    except GraderError as error:
        raise GraderError(
            f"That is recorded, so do not repeat it. But the grades could not be updated: {error}"
        ) from error
