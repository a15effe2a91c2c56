"""One student's grade in one assignment."""

from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from grader.model.attempts import Event
from grader.model.course import LoadedAssignment
from grader.model.results import NumberedAttempt, TestResult
from grader.scoring.attempts import AttemptHistory
from grader.scoring.points import tally


class Score(NamedTuple):
    status: str
    counted: NumberedAttempt | None
    earned: float | None
    waiting: tuple[NumberedAttempt, ...]  # they met a grader-error, and might be the best


def score(
    loaded: LoadedAssignment, history: AttemptHistory, verdicts: Mapping[str, Sequence[TestResult]]
) -> Score:
    """`verdicts` holds the results of each program that is to be graded."""
    assignment = loaded.assignment

    def worth(one: NumberedAttempt) -> float:
        tests = verdicts[one.attempt.program]
        kept = max(0.0, 100 - (assignment.late_penalty or 0) * one.days_late) / 100
        if breaks_a_rule(tests):
            kept *= (100 - assignment.rule_penalty) / 100
        points, max_points, _ = tally(loaded, labels_passed(tests))
        return assignment.max_grade * kept * points / max_points

    waiting = tuple(one for one in history.to_grade if met_error(verdicts[one.attempt.program]))
    graded = [one for one in history.to_grade if one not in waiting]
    if counted := max(reversed(graded), key=worth, default=None):
        status = "rule-broken" if breaks_a_rule(verdicts[counted.attempt.program]) else "graded"
        found = Score(status, counted, worth(counted), waiting)
    elif waiting:
        found = Score("grader-error", waiting[-1], None, waiting)
    else:
        found = Score(history.attempts[-1].state if history.attempts else "missing", None, 0.0, ())
    if (given := set_grade(history.decisions)) and given.grade is not None:
        earned = given.grade * assignment.max_grade / (given.max_grade or assignment.max_grade)
        return Score("graded", found.counted, earned, ())
    return found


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
    return next((entry for entry in reversed(decisions) if entry.grade is not None), None)


def is_fraud(decisions: Sequence[Event]) -> bool:
    reviews = [entry.kind for entry in decisions if entry.kind in ("fraud", "clear")]
    return reviews[-1:] == ["fraud"]


def rounded(grade: float) -> float:
    """To two places, halves up as people round. Only for showing: sums use the exact value."""
    return float(Decimal(f"{grade:.9f}").quantize(Decimal("0.01"), ROUND_HALF_UP))
