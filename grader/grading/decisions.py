"""Record the instructor's word, and regrade just the students whom it concerns."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from grader.authoring.expected_outputs import load_and_verify
from grader.grading.histories import Students, concerned, histories, sharing_slip_days
from grader.grading.regrade import evaluate_attempts
from grader.grading.reports import record_and_report
from grader.grading.teams import Teams
from grader.grading.workspace import Workspace
from grader.model.attempts import Event
from grader.model.errors import GraderError, UsageError
from grader.model.results import AssignmentGrades


class Decided(NamedTuple):
    entry: Event  # the one recorded; for undo, the one voided
    assessments: list[AssignmentGrades]
    attempts: int = 0  # taken back by an undo


def decide(workspace: Workspace, event: Event) -> Decided:
    if not event.reason.strip() and not event.marks:
        raise UsageError("Give a --reason. The ledger keeps it with the decision.")
    with workspace.ledger.writing():
        event = workspace.record(event)
    return Decided(
        event, regrade_after(workspace, {event.assignment: students_of(workspace, event)})
    )


def students_of(workspace: Workspace, event: Event) -> list[str]:
    """Those that it names, and those whose attempts it speaks of."""
    ids = event.attempts
    known = ids and event.assignment in workspace.course.assignments
    everyone = histories(workspace, event.assignment, None) if known else {}
    owners = (who for who, own in everyone.items() if ids & {x.attempt.id for x in own.attempts})
    return [*concerned(workspace, event), *owners]


def all_affected(workspace: Workspace, students: Mapping[str, Students]) -> dict[str, Students]:
    """With their teammates, and with the later assignments that get what slip days are left."""
    slipping, found = sharing_slip_days(workspace.course), dict[str, Students]()
    spenders: Students = set()
    for name in dict.fromkeys([*slipping, *workspace.course.assignments]):
        inherited = spenders if name in slipping and workspace.ledger.has_attempts(name) else ()
        own = _joined(students.get(name, ()), inherited)
        if own is not None:
            teams = Teams(workspace, name)
            own = {*own, *(mate for student in own for mate in teams.with_mates(student))}
        if own is None or own:
            found[name] = own
            spenders = _joined(spenders, own)
    return {name: found[name] for name in workspace.course.assignments if name in found}


def regrade_after(workspace: Workspace, students: Mapping[str, Students]) -> list[AssignmentGrades]:
    """`students` is by assignment."""
    try:
        evaluated = [
            evaluate_attempts(workspace, load_and_verify(workspace, name), theirs)
            for name, theirs in all_affected(workspace, students).items()
        ]
        return record_and_report(workspace, evaluated)
    except GraderError as error:
        raise GraderError(
            f"That is recorded, so do not repeat it. But the grades could not be updated: {error}"
        ) from error


def _joined(one: Students, other: Students) -> Collection[str] | None:
    return None if one is None or other is None else {*one, *other}
