"""One student's grade in one assignment."""

from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from grader.model.attempts import Event
from grader.model.course import Assignment
from grader.model.results import NumberedAttempt, TestResult
from grader.scoring.attempts import AttemptHistory


class Score(NamedTuple):
    status: str
    counted: NumberedAttempt | None
    earned: float | None
    waiting: tuple[NumberedAttempt, ...]  # they met a grader-error, and might be the best


def score(
    assignment: Assignment, history: AttemptHistory, verdicts: Mapping[str, Sequence[TestResult]]
) -> Score:
    """`verdicts` holds the results of each program that is to be graded."""

    def worth(one: NumberedAttempt) -> float:
        tests = verdicts[one.attempt.program]
        kept = max(0.0, 100 - (assignment.late_penalty or 0) * one.days_late) / 100
        passed = sum(test.verdict == "passed" for test in tests)
        return assignment.max_grade * kept * passed / len(tests)

    waiting = tuple(one for one in history.to_grade if met_error(verdicts[one.attempt.program]))
    graded = [one for one in history.to_grade if one not in waiting]
    if counted := max(reversed(graded), key=worth, default=None):
        found = Score("graded", counted, worth(counted), waiting)
    elif waiting:
        found = Score("grader-error", waiting[-1], None, waiting)
    else:
        found = Score(history.attempts[-1].state if history.attempts else "missing", None, 0.0, ())
    if (given := set_grade(history.decisions)) and given.grade is not None:
        earned = given.grade * assignment.max_grade / (given.max_grade or assignment.max_grade)
        return Score("graded", found.counted, earned, ())
    return found


def met_error(tests: Sequence[TestResult]) -> bool:
    return any(test.verdict == "grader-error" for test in tests)


def set_grade(decisions: Sequence[Event]) -> Event | None:
    return next((entry for entry in reversed(decisions) if entry.grade is not None), None)


def is_fraud(decisions: Sequence[Event]) -> bool:
    reviews = [entry.kind for entry in decisions if entry.kind in ("fraud", "clear")]
    return reviews[-1:] == ["fraud"]


def rounded(grade: float) -> float:
    """To two places, halves up as people round. Only for showing: sums use the exact value."""
    return float(Decimal(f"{grade:.9f}").quantize(Decimal("0.01"), ROUND_HALF_UP))
