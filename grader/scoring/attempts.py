"""Put a student's attempts in order, and say which of them the rules admit."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from grader.model.attempts import Attempt, Event
from grader.model.course import Assignment
from grader.model.results import NumberedAttempt

DAY = timedelta(days=1)


class AttemptHistory(NamedTuple):
    attempts: tuple[NumberedAttempt, ...]
    left: int | None
    to_grade: tuple[NumberedAttempt, ...]  # those that must be graded to know which counts


def in_order(attempts: Sequence[Attempt]) -> list[Attempt]:
    """As recorded, except that an attempt goes before any that its time or number precedes.

    So an old download that is imported late does not become the latest work.
    """
    ordered: list[Attempt] = []
    for attempt in attempts:
        later = (at for at, other in enumerate(ordered) if _precedes(attempt, other))
        ordered.insert(next(later, len(ordered)), attempt)
    return ordered


def _precedes(one: Attempt, other: Attempt) -> bool:
    if one.time and other.time:
        return one.time < other.time
    if one.number is None or other.number is None:
        return False
    return one.sender.platform == other.sender.platform and one.number < other.number


def place(
    assignment: Assignment,
    zone: tzinfo,
    attempts: Sequence[Attempt],
    decisions: Sequence[Event],
    excused: Collection[int],
) -> AttemptHistory:
    extension = next((entry.deadline for entry in reversed(decisions) if entry.deadline), None)
    left = assignment.max_submissions
    if left is not None:
        left += sum(entry.extra_submissions or 0 for entry in decisions)
    numbered = []
    for number, attempt in enumerate(in_order(attempts), 1):
        days = _days_late(attempt, assignment.deadline, extension, zone)
        if days and assignment.late_penalty is None:
            state = "late"
        elif left is not None and left <= 0:
            state = "over-limit"
        else:
            state = attempt.problem or "eligible"
        if state == "eligible" and left is not None and attempt.id not in excused:
            left -= 1
        numbered.append(NumberedAttempt(number, attempt, state, days))
    eligible = tuple(one for one in numbered if one.state == "eligible")
    return AttemptHistory(
        tuple(numbered), left, eligible if assignment.counts == "best" else eligible[-1:]
    )


def _days_late(
    attempt: Attempt, deadline: datetime | None, extension: datetime | None, zone: tzinfo
) -> int:
    if attempt.time is None:
        # The platform's mark is taken as one day, which any extension covers.
        extended = extension is not None and (deadline is None or extension > deadline)
        return int(attempt.marked_late and not extended)
    due = max(deadline, extension or deadline) if deadline else None
    if due is None or attempt.time <= due:
        return 0
    # Times in one zone subtract by the wall clock, so a day of 25 hours is still one day.
    return max(1, -((due.astimezone(zone) - attempt.time.astimezone(zone)) // DAY))
