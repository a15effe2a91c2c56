"""Students' attempts and decisions, read from the ledger and put under an assignment's rules."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import attrgetter

from msgspec.structs import replace

from grader.model.attempts import Attempt
from grader.model.events import Keep
from grader.model.results import Adjustments
from grader.model.runs import natural
from grader.scoring.adjustments import fold, in_a_team
from grader.scoring.attempts import AttemptHistory, apply_attempt_rules, with_notes
from grader.term.decisions import Decisions, decisions_in
from grader.term.marks import points_given
from grader.term.teams import teams_in
from grader.term.term import Term

Students = Collection[str] | None  # None is the whole class
NO_ADJUSTMENTS = Adjustments()
SAMPLE = "(sample student)"  # Staff view the pages as this one, who has done nothing.


def histories(term: Term, name: str, students: Students) -> dict[str, AttemptHistory]:
    """Return them by student, in natural order. One whom the course does not know has none."""
    with term.ledger.reading():
        return _histories(term, name, students, _slip_days_before(term, name, students))


def short_of_slip_days(term: Term, name: str, student: str, left: int) -> list[str]:
    """Return the later assignments whose work would be later, with so many left after this one."""
    order, short = sharing_slip_days(term), []
    for later in order[order.index(name) + 1 :] if name in order else ():
        if not late_students(term, later, [student]):
            continue
        now = histories(term, later, [student])[student]
        then = _histories(term, later, [student], {student: left})[student]
        if any(
            x.days_late > y.days_late and y.state == "eligible"
            for x, y in zip(then.attempts, now.attempts, strict=True)
        ):
            short.append(later)
        left = then.slip_days_left
    return short


def sharing_slip_days(term: Term) -> list[str]:
    """Return the assignments in the order in which they spend them."""

    def in_order() -> list[str]:
        timed = [each for each in term.course.assignments.values() if each.slip_days]
        return [assignment.id for assignment in sorted(timed, key=attrgetter("deadline"))]

    return term.ledger.remember("sharing slip days", None, in_order)


def late_students(term: Term, name: str, students: Students) -> set[str]:
    """Return those who may have an attempt past the deadline. Only they spend slip days."""
    deadline, notes = term.course.assignments[name].deadline, decisions_in(term, name).notes
    if deadline is None:
        return set()
    keys = None if students is None else teams_in(term, name).sender_keys(students)
    noted = [x.attempt for own in notes.values() for x in own if x.time and x.time > deadline]
    late = owners_of(term, name, term.ledger.late_attempts(name, deadline, noted, keys))
    return late if students is None else late.intersection(students)


def owners_of(term: Term, name: str, attempts: Iterable[Attempt]) -> set[str]:
    teams = teams_in(term, name)
    return {owner for attempt in attempts for owner in teams.owners(attempt.sender)}


def attempts_by(term: Term, student: str) -> list[Attempt]:
    """Return what the student sent themselves, in every assignment."""
    identities = term.identities()
    attempts = term.ledger.attempts_from(identities.keys_of(student))
    return [attempt for attempt in attempts if identities.of(attempt.sender) == student]


def _slip_days_before(term: Term, name: str, students: Students) -> Mapping[str, int]:
    """Return what is left to those who have spent any. Each assignment is gone through once."""
    order, ledger = sharing_slip_days(term), term.ledger
    if name not in order:
        return {}
    version = ledger.version(), None if students is None else frozenset(students)
    left_after: dict[str, dict[str, int]] = ledger.remember("slip days", version, dict)
    left: dict[str, int] = {}
    for earlier in order[: order.index(name)]:
        if earlier not in left_after:
            late = late_students(term, earlier, students)
            spenders = [student for student in late if left.get(student) != 0]
            spent = _histories(term, earlier, spenders, left) if spenders else {}
            left_after[earlier] = left | {x: own.slip_days_left for x, own in spent.items()}
        left = left_after[earlier]
    return left


def _histories(
    term: Term, name: str, students: Students, slip_days: Mapping[str, int]
) -> dict[str, AttemptHistory]:
    course, ledger = term.course, term.ledger
    assignment, decisions = course.assignments[name], decisions_in(term, name)
    teams, attempts = teams_in(term, name), _attempts(term, name, students, decisions)
    if students is None:
        known = {*attempts, *course.roster, *teams.students, *decisions.by_student}
    else:
        places = course.roster, attempts, teams, decisions.by_student, [SAMPLE]
        known = {student for student in students if any(student in place for place in places)}
    given_back = ledger.given_back()
    points = defaultdict(list)
    for given in points_given(term, name, [x.id for own in attempts.values() for x in own]):
        points[given.attempt].append(given)
    found = {}
    for student in sorted(known, key=natural):
        own = attempts.get(student, [])
        teammates = tuple([member for member in teams.members(student) if member != student])
        adjustments = _adjustments(term, decisions, student, teammates, own)
        left = slip_days.get(student, assignment.slip_days)
        history = apply_attempt_rules(
            assignment, course.timezone, own, adjustments, given_back, left
        )
        if teammates or points:
            marked = tuple([given for attempt in own for given in points.get(attempt.id, ())])
            history = history._replace(team=teammates, points=marked)
        found[student] = history
    return found


def _adjustments(
    term: Term,
    decisions: Decisions,
    student: str,
    teammates: Sequence[str],
    attempts: Sequence[Attempt],
) -> Adjustments:
    own = decisions.by_student.get(student, NO_ADJUSTMENTS)
    keeps: list[Keep] = []
    for attempt in attempts:
        for keep in decisions.keeps.get(attempt.id, ()):
            whose = keep.kept[0].student
            if not teammates or not whose or term.identities().current(whose) == student:
                keeps.append(keep)
    if keeps:
        own = fold(sorted([*own.events, *keeps], key=attrgetter("id")))
        own = replace(own, events=tuple({event.id: event for event in own.events}.values()))
    theirs = [decisions.by_student[mate] for mate in teammates if mate in decisions.by_student]
    return in_a_team(own, theirs) if theirs else own


def _attempts(
    term: Term, name: str, students: Students, decisions: Decisions
) -> dict[str, list[Attempt]]:
    ledger, teams = term.ledger, teams_in(term, name)
    if students is None:
        attempts = ledger.attempts(name)
    else:
        attempts = ledger.attempts_from(teams.sender_keys(students), name)
    deadline = term.course.assignments[name].deadline
    found: dict[str, list[Attempt]] = {}
    for attempt in attempts:
        owners = teams.owners(attempt.sender)
        for owner in owners:
            own = found.setdefault(owner, [])
            if len(owners) == 1 or not any(_is_a_copy(attempt, other) for other in own):
                own.append(attempt)
    if decisions.notes:
        for own in found.values():
            own[:] = [with_notes(x, decisions.notes.get(x.id, ()), deadline) for x in own]
    return found


def _is_a_copy(attempt: Attempt, other: Attempt) -> bool:
    """A download may hold a team's one upload under each member's name."""
    if attempt.program != other.program or attempt.sender == other.sender:
        return False
    return attempt.time == other.time and (attempt.time is not None or attempt.event == other.event)
