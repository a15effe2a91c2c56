"""Number a student's attempts, and say which of them the rules admit."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta, tzinfo
from math import ceil
from typing import NamedTuple

from grader.model.attempts import Attempt, Event
from grader.model.course import Assignment
from grader.model.results import NumberedAttempt

DAY = timedelta(days=1)


class AttemptHistory(NamedTuple):
    """One student's attempts at one assignment, under its rules."""

    attempts: tuple[NumberedAttempt, ...]
    left: int | None
    to_grade: tuple[NumberedAttempt, ...]  # those that can be the one that counts, oldest first
    decisions: tuple[Event, ...]

    @property
    def last_id(self) -> int:
        return max((one.attempt.id for one in self.attempts), default=0)


def apply_attempt_rules(
    assignment: Assignment,
    zone: tzinfo,
    attempts: Sequence[Attempt],
    decisions: Sequence[Event],
    charges: Mapping[int, str],
) -> AttemptHistory:
    """Numbers and places under the limit go in order of arrival, so no later attempt moves them."""
    extension = next((event.deadline for event in reversed(decisions) if event.deadline), None)
    left = assignment.max_submissions
    if left is not None:
        left += sum(event.extra_submissions or 0 for event in decisions)
    # Format 1 numbered attempts by their times, and those numbers stand.
    arrived = in_order_of_time([one for one in attempts if one.format == 1])
    arrived += [one for one in attempts if one.format != 1]
    numbered = {}
    for number, attempt in enumerate(arrived, 1):
        days = _days_late(attempt, assignment.deadline, extension, zone)
        if days and assignment.late_penalty is None:
            state = "late"
        elif left is not None and left <= 0:
            state = "over-limit"
        else:
            state = attempt.problem or "eligible"
        if state == "eligible" and left is not None and charges.get(attempt.id) != "excused":
            left -= 1
        numbered[attempt.id] = NumberedAttempt(number, attempt, state, days)
    by_time = (numbered[attempt.id] for attempt in in_order_of_time(attempts))
    eligible = tuple(one for one in by_time if one.state == "eligible")
    to_grade = eligible if assignment.counts == "best" else eligible[-1:]
    return AttemptHistory(tuple(numbered.values()), left, to_grade, tuple(decisions))


def in_order_of_time(attempts: Sequence[Attempt]) -> list[Attempt]:
    """As they arrived, except that an attempt goes before any that its time or number precedes.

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
    return max(1, ceil((attempt.time.astimezone(zone) - due.astimezone(zone)) / DAY))
