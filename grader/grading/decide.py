"""Record a decision together with the grades that it moves. Call these while writing."""

from collections.abc import Mapping, Sequence

from grader.grading.recording import Update, update_grades
from grader.model.attempts import Attempt, Team
from grader.model.errors import UsageError
from grader.model.events import (
    DeductionChange,
    Event,
    Keep,
    Marking,
    PlatformDetails,
    RegradeRequest,
    Regrouping,
    Reply,
    Undo,
)
from grader.term.decisions import concerned
from grader.term.histories import owners_of
from grader.term.marks import attempts_by_deduction
from grader.term.teams import record_teams, teams_in
from grader.term.term import Kind, Term


def decide(term: Term, event: Kind, update: Update) -> Kind:
    _require_a_reason(event)
    event = term.record(event)
    update_grades(term, event.assignment, students_of(term, event), update)
    return event


def regroup(term: Term, event: Regrouping, teams: Sequence[Team], update: Update) -> Regrouping:
    """Those whom the students leave are scored again too."""
    _require_a_reason(event)
    name, before = event.assignment, teams_in(term, event.assignment)
    event = term.record(event)
    for team in teams:
        term.ledger.add_team(event.id, name, team)
    update_grades(term, name, {*event.students, *before.unlike(teams_in(term, name))}, update)
    return event


def take_back(term: Term, undo: Undo, update: Update) -> Undo:
    """Void these events. Where one is an undo, what that one voided stands again."""
    ledger, names = term.ledger, term.course.assignments
    events = [event for number in undo.voids for event in acts_behind(term, number)]
    attempts = [attempt for event in events for attempt in ledger.attempts_of(event.id)]
    touched = {x.assignment for x in events}.union(x.assignment for x in attempts) & names.keys()
    before = {name: teams_in(term, name) for name in touched}
    students = {name: _affected(term, name, events, attempts) for name in touched}
    was_undone, undo = ledger.undone(), term.record(undo)
    _refuse_attempts_that_came_again(term, attempts, was_undone)
    for name in (name for name in names if name in touched):
        after = _affected(term, name, events, attempts)
        if any(isinstance(event, PlatformDetails | Regrouping) for event in events) or attempts:
            record_teams(term, name, ledger.attempts(name), before[name])
        was = students[name]
        regrouped = before[name].unlike(teams_in(term, name))
        affected = None if was is None or after is None else was | after | regrouped
        update_grades(term, name, affected, update)
        update.queued[name] |= update.scored[name]  # an attempt that stands again may be waiting
    return undo


def acts_behind(term: Term, number: int) -> list[Event]:
    """Return that event or, if it is an undo, the events that it is about in the end."""
    event = term.ledger.event(number)
    if isinstance(event, Undo):
        return [act for voided in event.voids for act in acts_behind(term, voided)]
    return [event] if event else []


def attempts_in(event: Event) -> set[int]:
    """Return the ids of those that it speaks of."""
    match event:
        case Marking() | DeductionChange():
            return set(event.attempts)
        case Keep():
            return {kept.attempt for kept in event.kept}
        case PlatformDetails():
            return {note.attempt for note in event.notes}
    return set()


def students_of(term: Term, event: Event) -> set[str]:
    """Return those that it names, and those whose attempts it speaks of."""
    ids = attempts_in(event)
    if isinstance(event, DeductionChange):  # more may have been given it since
        ids |= attempts_by_deduction(term, event.assignment).get(event.deduction, set())
    attempts = term.ledger.attempts_numbered(ids)
    return {*concerned(term.identities(), event), *owners_of(term, event.assignment, attempts)}


def _affected(
    term: Term, name: str, events: Sequence[Event], attempts: Sequence[Attempt]
) -> set[str] | None:
    """None is the whole class, for what can change who is who, or with whom."""
    own = [x for x in events if x.assignment == name and not isinstance(x, RegradeRequest | Reply)]
    sent = [attempt for attempt in attempts if attempt.assignment == name]
    if any(attempt.sender.platform for attempt in sent) or any(
        isinstance(event, PlatformDetails) and (event.teams or event.links) for event in own
    ):
        return None
    students = owners_of(term, name, sent).union(*(students_of(term, event) for event in own))
    return teams_in(term, name).with_teammates(students)


def _refuse_attempts_that_came_again(
    term: Term, attempts: Sequence[Attempt], was_undone: Mapping[int, int]
) -> None:
    """An import that stands again must not spend a second attempt on what was imported since."""
    undone = term.ledger.undone()
    revived = [
        x for x in attempts if x.event in was_undone and x.event not in undone and not x.receipt
    ]
    for name in {attempt.assignment for attempt in revived}:
        latest = {(x.sender, x.program): x.event for x in term.ledger.attempts(name)}
        for attempt in revived:
            again = latest.get((attempt.sender, attempt.program), 0)
            if attempt.assignment == name and again > was_undone[attempt.event]:
                raise UsageError(
                    f"The work of {attempt.sender.key} was imported again, as event {again}. "
                    "Undo that first. Nothing was recorded."
                )


def _require_a_reason(event: Event) -> None:
    if not event.reason.strip():
        raise UsageError("Give a --reason. The ledger keeps it with the decision.")
