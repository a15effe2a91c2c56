"""One student's grade in one assignment."""

from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal

from grader.model.attempts import Event
from grader.model.course import Assignment
from grader.model.results import NumberedAttempt, StudentGrade, TestResult
from grader.scoring.attempts import AttemptHistory


def score(
    assignment: Assignment,
    student: str,
    history: AttemptHistory,
    decisions: Sequence[Event],
    verdicts: Mapping[str, tuple[TestResult, ...]],
    total: int,
) -> StudentGrade:
    """`verdicts` holds the results of each contender's program."""

    def worth(one: NumberedAttempt) -> float:
        tests = verdicts[one.attempt.program]
        if any(test.verdict == "grader-error" for test in tests):
            return float("inf")  # it might be the best, so no grade can be given
        kept = max(0.0, 100 - (assignment.late_penalty or 0) * one.days_late) / 100
        return assignment.max_grade * kept * sum(test.verdict == "passed" for test in tests) / total

    counted = max(reversed(history.to_grade), key=worth, default=None)
    earned: float | None = worth(counted) if counted else 0.0
    status = "graded" if counted else history.attempts[-1].state if history.attempts else "missing"
    if earned == float("inf"):
        status, earned = "grader-error", None
    if (given := set_grade(decisions)) and given.grade is not None:
        status = "graded"
        earned = given.grade * assignment.max_grade / (given.max_grade or assignment.max_grade)
    return StudentGrade(
        assignment.id,
        student,
        status,
        history.attempts,
        history.left,
        counted,
        verdicts[counted.attempt.program] if counted else (),
        total,
        earned,
        tuple(decisions),
        is_fraud(decisions),
    )


def set_grade(decisions: Sequence[Event]) -> Event | None:
    return next((entry for entry in reversed(decisions) if entry.grade is not None), None)


def is_fraud(decisions: Sequence[Event]) -> bool:
    reviews = [entry.kind for entry in decisions if entry.kind in ("fraud", "clear")]
    return reviews[-1:] == ["fraud"]


def rounded(grade: float) -> float:
    """To two places, halves up as people round. Only for showing: sums use the exact value."""
    return float(Decimal(f"{grade:.9f}").quantize(Decimal("0.01"), ROUND_HALF_UP))
