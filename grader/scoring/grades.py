"""One student's grade in one assignment."""

from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from grader.model.course import Assignment
from grader.model.events import Adjustment, KeptGrade
from grader.model.results import Addend, Adjustments, NumberedAttempt, Result
from grader.scoring.attempts import AttemptHistory
from grader.scoring.marks import points_on

EPSILON = 1e-9


class Work(NamedTuple):
    """An attempt, with what the tests made of it."""

    attempt: NumberedAttempt
    result: Result


class Score(NamedTuple):
    status: str
    work: Work | None  # the attempt that counts
    earned: float | None
    waiting: tuple[NumberedAttempt, ...]  # they could count, and have no result that gives a grade


def score(assignment: Assignment, history: AttemptHistory, results: Mapping[int, Result]) -> Score:
    """`results` is by attempt. While one has none, the grade is that of the others."""
    known = [
        Work(numbered, result)
        for numbered in history.eligible
        if (result := results.get(numbered.attempt.id)) and not result.beaten_by
    ]
    candidates = known if assignment.counts == "best" else known[-1:]
    failed = [work for work in candidates if work.result.met_error]
    not_run = [numbered for numbered in history.to_grade if numbered.attempt.id not in results]
    waiting = (*(work.attempt for work in failed), *not_run)
    best = max(
        (work for work in reversed(candidates) if work not in failed),
        key=lambda work: _of_tests(assignment, history, work, assignment.max_grade),
        default=None,
    )
    counted = best or (failed[-1] if failed else None)
    earned, _ = grade_sum(assignment, history, best)
    if history.adjustments.excused:
        return Score("excused", counted, None, ())
    if history.adjustments.set_grade:
        return Score("graded", counted, earned, ())
    if best:
        return Score("rule-broken" if best.result.broke_a_rule else "graded", best, earned, waiting)
    if waiting:
        return Score("grader-error" if failed else "queued", counted, None, waiting)
    return Score(history.attempts[-1].state if history.attempts else "missing", None, earned, ())


def grade_sum(
    assignment: Assignment, history: AttemptHistory, work: Work | None
) -> tuple[float, tuple[Addend, ...]]:
    """Return the grade, and the lines that add up to it."""

    def to_scale(amount: float | None, event: Adjustment) -> float:
        return (amount or 0) * assignment.max_grade / (event.max_grade or assignment.max_grade)

    if given := history.adjustments.set_grade:
        grade = to_scale(given.grade, given)
        addends = [Addend("set", grade)]
    else:
        grade, addends = _of_work(assignment, history, work)
    for event in history.adjustments.additions:
        addends.append(Addend("add", to_scale(event.add, event)))
        grade += addends[-1].amount
    if grade < 0:
        addends.append(Addend("zero", -grade))
    return max(0.0, grade), tuple(addends)


def attempt_grade(assignment: Assignment, history: AttemptHistory, work: Work) -> float:
    """Return what this attempt earns by itself, whether or not it counts."""
    kept = tuple(x for x in history.adjustments.kept if x.attempt == work.attempt.attempt.id)
    return _of_work(assignment, history._replace(adjustments=Adjustments(kept=kept)), work)[0]


def to_keep(
    assignment: Assignment,
    history: AttemptHistory,
    before: Work,
    now: Work | None,
    student: str,
    grade: float,
) -> KeptGrade:
    """Keep `grade`. Where that is enough, keep only the tests' share, so that later facts apply."""
    share = _left_by_rules(assignment, before) * before.result.points / before.result.max_points
    kept = KeptGrade(before.attempt.attempt.id, share)
    with_it = replace(history.adjustments, kept=(*history.adjustments.kept, kept))
    then, addends = grade_sum(assignment, history._replace(adjustments=with_it), now)
    if then > grade - EPSILON:
        return kept
    added = sum(addend.amount for addend in addends if addend.kind == "add")
    return KeptGrade(kept.attempt, share, student, (grade - added) / assignment.max_grade)


@lru_cache(1 << 12)
def rounded(grade: float) -> float:
    """Round to two places, halves up as people do. It is for showing: sums use the exact value."""
    return float(Decimal(f"{grade:.9f}").quantize(Decimal("0.01"), ROUND_HALF_UP))


def _of_work(
    assignment: Assignment, history: AttemptHistory, work: Work | None
) -> tuple[float, list[Addend]]:
    most, addends, grade = assignment.max_from_tests, [], 0.0
    if work:
        marked = points_on(assignment, history.points, work.attempt.attempt.id)
        items = [Addend("item", given.points, item) for item, given in marked.items()]
        addends = [Addend("tests", most * work.result.points / work.result.max_points), *items]
        whole = sum(addend.amount for addend in addends)
        on_time = _left_by_lateness(assignment, work)
        after_rules = on_time * _left_by_rules(assignment, work)
        if on_time < 1:
            addends.append(Addend("late", whole * (on_time - 1)))
        if work.result.broke_a_rule:
            addends.append(Addend("rule", whole * (after_rules - on_time)))
        grade = _of_tests(assignment, history, work, most)
        grade += after_rules * sum(item.amount for item in items)
    for kept in history.adjustments.kept:
        is_replaced = any(numbered.attempt.id > kept.attempt for numbered in history.to_grade)
        if assignment.counts == "best" or not is_replaced:
            grade = max(grade, kept.grade * assignment.max_grade)
    if (rest := grade - sum(addend.amount for addend in addends)) > EPSILON:
        addends.append(Addend("kept", rest))
    return grade, addends


def _of_tests(assignment: Assignment, history: AttemptHistory, work: Work, most: float) -> float:
    on_time = _left_by_lateness(assignment, work)
    after_rules = on_time * _left_by_rules(assignment, work)
    earned = most * after_rules * work.result.points / work.result.max_points
    for kept in history.adjustments.kept:
        if kept.attempt == work.attempt.attempt.id:
            earned = max(earned, most * on_time * kept.share)
    return earned


def _left_by_lateness(assignment: Assignment, work: Work) -> float:
    return max(0.0, 100 - (assignment.late_penalty or 0) * work.attempt.days_late) / 100


def _left_by_rules(assignment: Assignment, work: Work) -> float:
    return (100 - assignment.rule_penalty) / 100 if work.result.broke_a_rule else 1
