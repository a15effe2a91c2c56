"""Students' attempts and decisions, read from the ledger and put under an assignment's rules."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from grader.grading.workspace import Workspace
from grader.model.attempts import Attempt, Event
from grader.model.results import GradeRecord
from grader.model.runs import natural
from grader.scoring.attempts import AttemptHistory, apply_attempt_rules

Students = Collection[str] | None  # None is the whole class


def histories(workspace: Workspace, name: str, students: Students) -> dict[str, AttemptHistory]:
    """By student, in natural order. Until someone has handed it in, nobody is missing from it."""
    course, ledger, identities = workspace.course, workspace.ledger, workspace.identities()
    if not ledger.has_attempts(name):
        return {}
    attempts = defaultdict(list)
    for attempt in ledger.attempts(name) if students is None else attempts_by(workspace, students):
        if attempt.assignment == name:
            attempts[identities.of(attempt.sender)].append(attempt)
    decisions, charges = decisions_by_student(workspace), ledger.charges()
    everyone = {*attempts, *course.roster, *(who for its, who in decisions if its == name)}
    return {
        student: apply_attempt_rules(
            course.assignments[name],
            course.timezone,
            attempts[student],
            decisions[name, student],
            charges,
        )
        for student in sorted(everyone if students is None else everyone & {*students}, key=natural)
    }


def attempts_by(workspace: Workspace, students: Collection[str]) -> list[Attempt]:
    """In every assignment."""
    identities = workspace.identities()
    attempts = workspace.ledger.attempts_from(_keys(workspace, students))
    return [attempt for attempt in attempts if identities.of(attempt.sender) in students]


def decisions_by_student(workspace: Workspace) -> dict[tuple[str, str], list[Event]]:
    """By (assignment, student). Anyone may be looked up."""
    decisions = defaultdict(list)
    for event in workspace.ledger.decisions():
        decisions[event.assignment, concerns(workspace, event)].append(event)
    return decisions


def latest_records(workspace: Workspace, name: str, students: Students) -> dict[str, GradeRecord]:
    """By the id that each was recorded under, which a corrected roster may have changed since."""
    ledger, identities = workspace.ledger, workspace.identities()
    if students is None:
        return {record.student: record for record in ledger.latest_grades(name)}
    latest = {one.student: one for one in ledger.grades_of(name, _keys(workspace, students))}
    return {key: record for key, record in latest.items() if identities.current(key) in students}


def by_present_id(
    workspace: Workspace, records: Mapping[str, GradeRecord], students: Mapping[str, AttemptHistory]
) -> dict[str, list[GradeRecord]]:
    """Where a corrected roster has joined several rows, the student's own graded one comes last."""
    owners = {one.attempt.id: who for who, history in students.items() for one in history.attempts}
    identities, found = workspace.identities(), defaultdict(list)
    for key, record in records.items():
        student = identities.current(key)
        if student not in students:  # an id that has left the roster
            student = owners.get(record.attempt or 0, student)
        if record.status != "withdrawn":
            found[student].append(record)
    return {
        who: sorted(own, key=lambda one: (bool(one.attempt), one.student == who))
        for who, own in found.items()
    }


def concerns(workspace: Workspace, event: Event) -> str:
    """The present id of an event's student. A review follows the program that it looked at."""
    identities = workspace.identities()
    named = event.kind == "adjust" and event.student in identities.roster
    return identities.current(event.student if named else event.sender or event.student)


def last_attempt_seen(record: GradeRecord | None, history: AttemptHistory) -> int:
    """The id of the newest attempt that a recorded grade took into account."""
    if record is None or (record.status == "missing" and not record.last_attempt):
        return 0
    if record.last_attempt is None:  # format 1 did not say
        return max(
            (one.attempt.id for one in history.attempts if one.attempt.format == 1), default=0
        )
    return record.last_attempt


def _keys(workspace: Workspace, students: Collection[str]) -> set[str]:
    identities = workspace.identities()
    return {key for student in students for key in identities.keys_of(student)}
