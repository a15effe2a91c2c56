"""One student's grade in one assignment."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from grader.model.attempts import Event, KeptGrade
from grader.model.course import Assignment, LoadedAssignment
from grader.model.results import NumberedAttempt, Term, TestResult
from grader.scoring.attempts import AttemptHistory, is_excused
from grader.scoring.marks import marks_on
from grader.scoring.points import tally

EPSILON = 1e-9


class Work(NamedTuple):
    """An attempt, with what the tests made of it."""

    attempt: NumberedAttempt
    points: float
    max_points: float
    broke_a_rule: bool = False


class Score(NamedTuple):
    status: str
    counted: NumberedAttempt | None
    earned: float | None
    waiting: tuple[NumberedAttempt, ...]  # they met a grader-error, and might be the best


def score(
    loaded: LoadedAssignment, history: AttemptHistory, verdicts: Mapping[str, Sequence[TestResult]]
) -> Score:
    """`verdicts` holds the results of each program that is to be graded."""
    assignment, decisions = loaded.assignment, history.decisions
    waiting = tuple(one for one in history.to_grade if met_error(verdicts[one.attempt.program]))
    graded = [
        work_of(loaded, one, verdicts[one.attempt.program])
        for one in history.to_grade
        if one not in waiting
    ]
    best = max(
        reversed(graded),
        key=lambda one: _of_tests(assignment, history, one, assignment.max_grade),
        default=None,
    )
    counted = best.attempt if best else waiting[-1] if waiting else None
    earned, _ = grade_sum(assignment, history, best)
    if is_excused(decisions):
        return Score("excused", counted, None, ())
    if set_grade(decisions):
        return Score("graded", counted, earned, ())
    if best:
        return Score("rule-broken" if best.broke_a_rule else "graded", counted, earned, waiting)
    if waiting:
        return Score("grader-error", counted, None, waiting)
    return Score(history.attempts[-1].state if history.attempts else "missing", None, earned, ())


def work_of(
    loaded: LoadedAssignment, attempt: NumberedAttempt, tests: Sequence[TestResult]
) -> Work:
    return Work(attempt, *tally(loaded, labels_passed(tests))[:2], breaks_a_rule(tests))


def grade_sum(
    assignment: Assignment, history: AttemptHistory, work: Work | None
) -> tuple[float, tuple[Term, ...]]:
    """The grade, and the terms that add up to it."""

    def to_scale(amount: float, event: Event) -> float:
        return amount * assignment.max_grade / (event.max_grade or assignment.max_grade)

    if (given := set_grade(history.decisions)) and given.grade is not None:
        grade = to_scale(given.grade, given)
        terms = [Term("set", grade)]
    else:
        grade, terms = _of_work(assignment, history, work)
    for event in additions(history.decisions):
        terms.append(Term("add", to_scale(event.add or 0, event)))
        grade += terms[-1].amount
    if grade < 0:
        terms.append(Term("zero", -grade))
    return max(0.0, grade), tuple(terms)


def attempt_grade(assignment: Assignment, history: AttemptHistory, work: Work) -> float:
    """What this attempt earns by itself, whether or not it counts."""
    marks = tuple(one for one in history.decisions if one.marks)
    return _of_work(assignment, history._replace(decisions=marks), work)[0]


def to_keep(
    assignment: Assignment,
    history: AttemptHistory,
    before: Work,
    now: Work | None,
    student: str,
    grade: float,
) -> KeptGrade:
    """What keeps `grade` standing. Where it can, only the tests' share: later facts then apply."""
    left = (100 - assignment.rule_penalty) / 100 if before.broke_a_rule else 1
    kept = KeptGrade(before.attempt.attempt.id, left * before.points / before.max_points)
    events = (*history.decisions, Event("keep", datetime.max.replace(tzinfo=UTC), kept=(kept,)))
    then, terms = grade_sum(assignment, history._replace(decisions=events), now)
    if then > grade - EPSILON:
        return kept
    added = sum(one.amount for one in terms if one.kind == "add")
    return KeptGrade(kept.attempt, kept.share, student, (grade - added) / assignment.max_grade)


def _of_work(
    assignment: Assignment, history: AttemptHistory, work: Work | None
) -> tuple[float, list[Term]]:
    most, terms, grade = assignment.max_from_tests, [], 0.0
    if work:
        marks = marks_on(assignment, history.decisions, work.attempt)
        items = [Term("item", one.points, one.item) for one in marks if one.points is not None]
        terms = [Term("tests", most * work.points / work.max_points), *items]
        whole, (on_time, after_rules) = sum(one.amount for one in terms), _left(assignment, work)
        terms += [Term("late", whole * (on_time - 1))] * (on_time < 1)
        terms += [Term("rule", whole * (after_rules - on_time))] * work.broke_a_rule
        grade = _of_tests(assignment, history, work, most)
        grade += after_rules * sum(one.amount for one in items)
    # A newer attempt that replaces the kept one is graded as it is.
    newest = max((one.attempt.id for one in history.to_grade), default=0)
    for kept in (one for event in history.decisions for one in event.kept):
        if assignment.counts == "best" or newest <= kept.attempt:
            grade = max(grade, kept.grade * assignment.max_grade)
    rest = grade - sum(one.amount for one in terms)
    return grade, [*terms, Term("kept", rest)] if rest > EPSILON else terms


def _of_tests(assignment: Assignment, history: AttemptHistory, work: Work, most: float) -> float:
    on_time, after_rules = _left(assignment, work)
    kept = (
        x for one in history.decisions for x in one.kept if x.attempt == work.attempt.attempt.id
    )
    return max(
        [
            most * after_rules * work.points / work.max_points,
            *(most * on_time * one.share for one in kept),
        ]
    )


def _left(assignment: Assignment, work: Work) -> tuple[float, float]:
    """The share that is left after the penalty for lateness, and after that for a rule too."""
    on_time = max(0.0, 100 - (assignment.late_penalty or 0) * work.attempt.days_late) / 100
    return on_time, on_time * ((100 - assignment.rule_penalty) / 100 if work.broke_a_rule else 1)


def labels_passed(tests: Sequence[TestResult]) -> set[str]:
    return {test.label for test in tests if test.verdict == "passed"}


def breaks_a_rule(tests: Sequence[TestResult]) -> bool:
    return any(test.suite == "rules" and test.verdict == "wrong-output" for test in tests)


def recorded_points(
    loaded: LoadedAssignment, tests: Sequence[TestResult]
) -> tuple[float, float] | None:
    """None where they are just the count of tests."""
    found = tally(loaded, labels_passed(tests))[:2]
    counts = len(labels_passed([one for one in tests if one.suite != "rules"])), len(loaded.tests)
    return None if found == counts else found


def met_error(tests: Sequence[TestResult]) -> bool:
    return any(test.verdict == "grader-error" for test in tests)


def set_grade(decisions: Sequence[Event]) -> Event | None:
    last = [one for one in decisions if one.grade is not None or one.lifts or one.excuses][-1:]
    return next((one for one in last if one.grade is not None), None)


def additions(decisions: Sequence[Event]) -> list[Event]:
    """A set grade replaces those made before it."""
    given = set_grade(decisions)
    return [one for one in decisions if one.add and (not given or one.id >= given.id)]


def is_fraud(decisions: Sequence[Event]) -> bool:
    """Hard-coding, and copying with each other student, are each decided by their latest review."""
    latest = {one.copying: one.kind for one in decisions if one.kind in ("fraud", "clear")}
    return "fraud" in latest.values()


def rounded(grade: float) -> float:
    """To two places, halves up as people round. Only for showing: sums use the exact value."""
    return float(Decimal(f"{grade:.9f}").quantize(Decimal("0.01"), ROUND_HALF_UP))
