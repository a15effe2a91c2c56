"""One student's grade in one assignment."""

from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal

from grader.model.attempts import Entry
from grader.model.course import Assignment
from grader.model.results import Placed, Result, TestResult
from grader.scoring.attempts import Placement


def score(
    assignment: Assignment,
    student: str,
    placement: Placement,
    decisions: Sequence[Entry],
    verdicts: Mapping[str, tuple[TestResult, ...]],
    total: int,
) -> Result:
    """`verdicts` holds the results of each contender's program."""

    def worth(one: Placed) -> float:
        tests = verdicts[one.attempt.program]
        if any(test.verdict == "grader-error" for test in tests):
            return float("inf")  # it might be the best, so no grade can be given
        kept = max(0.0, 100 - (assignment.late_penalty or 0) * one.days_late) / 100
        return assignment.max_grade * kept * sum(test.verdict == "passed" for test in tests) / total

    counted = max(reversed(placement.contenders), key=worth, default=None)
    earned: float | None = worth(counted) if counted else 0.0
    status = (
        "graded" if counted else placement.attempts[-1].state if placement.attempts else "missing"
    )
    if earned == float("inf"):
        status, earned = "grader-error", None
    if (given := set_grade(decisions)) and given.grade is not None:
        status = "graded"
        earned = given.grade * assignment.max_grade / (given.max_grade or assignment.max_grade)
    return Result(
        assignment.id,
        student,
        status,
        placement.attempts,
        placement.left,
        counted,
        verdicts[counted.attempt.program] if counted else (),
        total,
        earned,
        tuple(decisions),
        is_fraud(decisions),
    )


def set_grade(decisions: Sequence[Entry]) -> Entry | None:
    return next((entry for entry in reversed(decisions) if entry.grade is not None), None)


def is_fraud(decisions: Sequence[Entry]) -> bool:
    reviews = [entry.kind for entry in decisions if entry.kind in ("fraud", "clear")]
    return reviews[-1:] == ["fraud"]


def rounded(grade: float) -> float:
    """To two places, halves up as people round. Only for showing: sums use the exact value."""
    return float(Decimal(f"{grade:.9f}").quantize(Decimal("0.01"), ROUND_HALF_UP))
