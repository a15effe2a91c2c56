"""Students' attempts and decisions, read from the ledger and put under an assignment's rules."""

from collections import defaultdict
from collections.abc import Collection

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
    identities, decisions = workspace.identities(), defaultdict(list)
    for event in workspace.ledger.decisions():
        decisions[event.assignment, identities.current(event.sender or event.student)].append(event)
    return decisions


def latest_records(workspace: Workspace, name: str, students: Students) -> dict[str, GradeRecord]:
    """By the id that each was recorded under, which a corrected roster may have changed since."""
    ledger, identities = workspace.ledger, workspace.identities()
    if students is None:
        return {record.student: record for record in ledger.latest_grades(name)}
    latest = {one.student: one for one in ledger.grades_of(name, _keys(workspace, students))}
    return {key: record for key, record in latest.items() if identities.current(key) in students}


def by_present_id(workspace: Workspace, records: dict[str, GradeRecord]) -> dict[str, GradeRecord]:
    current = workspace.identities().current
    return {current(key): one for key, one in records.items() if one.status != "withdrawn"}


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
