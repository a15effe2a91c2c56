"""Students' attempts and decisions, read from the ledger and put under an assignment's rules."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from grader.grading.teams import Teams
from grader.grading.workspace import Workspace
from grader.model.attempts import Attempt, Event, PlatformNote
from grader.model.course import Course
from grader.model.results import GradeRecord
from grader.model.runs import natural
from grader.scoring.attempts import AttemptHistory, apply_attempt_rules, with_notes

Students = Collection[str] | None  # None is the whole class
ATTEMPT = attrgetter("attempt")


class Decisions(NamedTuple):
    """Each event is cut down to what it says of that student, or that attempt."""

    by_student: dict[tuple[str, str], list[Event]]  # by (assignment, student)
    by_attempt: dict[int, list[Event]]


def histories(workspace: Workspace, name: str, students: Students) -> dict[str, AttemptHistory]:
    """By student, in natural order. Until someone has handed it in, nobody is missing from it."""
    return standing_rules(workspace, name, students) if workspace.ledger.has_attempts(name) else {}


def standing_rules(
    workspace: Workspace, name: str, students: Students
) -> dict[str, AttemptHistory]:
    """As histories(), but also before the first attempt, when only the rules are known."""
    slipping, left = sharing_slip_days(workspace.course), dict[str, int]()
    for earlier in slipping[: slipping.index(name)] if name in slipping else ():
        spent = _histories(workspace, earlier, students, left)
        left |= {student: history.slip_days_left for student, history in spent.items()}
    return _histories(workspace, name, students, left)


def sharing_slip_days(course: Course) -> list[str]:
    """In the order in which they spend them."""
    timed = [(one.deadline, one.id) for one in course.assignments.values() if one.deadline]
    return [name for _, name in sorted(timed, key=lambda pair: pair[0]) if course.slip_days]


def _histories(
    workspace: Workspace, name: str, students: Students, slip_days: Mapping[str, int]
) -> dict[str, AttemptHistory]:
    course, teams = workspace.course, Teams(workspace, name)
    assignment, attempts = course.assignments[name], _attempts(workspace, name, students, teams)
    decisions, charges = indexed_decisions(workspace), workspace.ledger.charges()
    decided = (who for its, who in decisions.by_student if its == name)
    everyone = {*attempts, *course.roster, *teams.of, *decided}
    found, current = {}, workspace.identities().current
    for student in sorted(everyone if students is None else everyone & {*students}, key=natural):
        mates = tuple(one for one in teams.with_mates(student) if one != student)
        # More time or attempts for one member are the team's.
        events = {
            event.id: replace(event, grade=None, add=None, excuses=False, lifts=False)
            for mate in mates
            for event in decisions.by_student.get((name, mate), ())
            if event.deadline or event.extra_submissions
        }
        events |= {event.id: event for event in decisions.by_student.get((name, student), ())}
        for event in (x for one in attempts[student] for x in decisions.by_attempt.get(one.id, ())):
            so_far = events.get(event.id, replace(event, marks=(), kept=()))
            kept = (
                x for x in event.kept if not mates or not x.student or current(x.student) == student
            )
            events[event.id] = replace(
                event, marks=so_far.marks + event.marks, kept=(*so_far.kept, *kept)
            )
        found[student] = apply_attempt_rules(
            *(assignment, course.timezone, attempts[student]),
            decisions=[events[number] for number in sorted(events)],
            charges=charges,
            slip_days=slip_days.get(student, assignment.slip_days),
        )._replace(team=mates)
    return found


def _attempts(
    workspace: Workspace, name: str, students: Students, teams: Teams
) -> dict[str, list[Attempt]]:
    """By student. Anyone may be looked up."""
    ledger, deadline = workspace.ledger, workspace.course.assignments[name].deadline
    notes = notes_by_attempt(workspace, name)
    found: dict[str, list[Attempt]] = defaultdict(list)
    for one in (
        ledger.attempts(name)
        if students is None
        else ledger.attempts_from(_keys(workspace, teams.senders(students)), name)
    ):
        for owner in teams.owners(one.sender):
            # A download may hold a team's one upload under each member's name.
            if not teams.of or not any(_is_a_copy(one, other) for other in found[owner]):
                found[owner].append(with_notes(one, notes.get(one.id, ()), deadline))
    return found


def notes_by_attempt(workspace: Workspace, name: str) -> dict[int, list[PlatformNote]]:
    """Any may be looked up."""
    notes = defaultdict(list)
    for note in (note for event in workspace.from_platforms(name) for note in event.notes):
        notes[note.attempt].append(note)
    return notes


def _is_a_copy(one: Attempt, other: Attempt) -> bool:
    return (one.program, one.time) == (other.program, other.time) and one.sender != other.sender


def attempts_by(workspace: Workspace, students: Collection[str]) -> list[Attempt]:
    """In every assignment."""
    identities = workspace.identities()
    attempts = workspace.ledger.attempts_from(_keys(workspace, students))
    return [attempt for attempt in attempts if identities.of(attempt.sender) in students]


def indexed_decisions(workspace: Workspace) -> Decisions:
    return workspace.until_next_event("decisions", lambda: _indexed(workspace))


def _indexed(workspace: Workspace) -> Decisions:
    by_student, by_attempt = defaultdict(list), defaultdict(list)
    for event in workspace.ledger.decisions():
        for student in concerned(workspace, event):
            by_student[event.assignment, student].append(event)
        for attempt, marks in groupby(sorted(event.marks, key=ATTEMPT), ATTEMPT):
            by_attempt[attempt].append(replace(event, marks=tuple(marks)))
        for kept in event.kept:
            by_attempt[kept.attempt].append(replace(event, kept=(kept,)))
    return Decisions(dict(by_student), dict(by_attempt))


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


def concerned(workspace: Workspace, event: Event) -> list[str]:
    """The present ids of those that it names. A review follows the program that it looked at.

    Marks and kept grades name nobody: they go with their attempts.
    """
    identities = workspace.identities()
    if event.marks or event.kept:
        return []
    if event.students or not event.student:
        return list(dict.fromkeys(map(identities.current, event.students)))
    named = event.kind == "adjust" and event.student in identities.roster
    return [identities.current(event.student if named else event.sender or event.student)]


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
