"""Number a student's attempts, and say which of them the rules admit."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta, tzinfo
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from grader.model.attempts import Attempt, Event, PlatformNote
from grader.model.course import Assignment
from grader.model.results import NumberedAttempt

DAY = timedelta(days=1)
NOT_COUNTED = ("draft", "not-active")  # by the platform that they came through


class AttemptHistory(NamedTuple):
    """One student's attempts at one assignment, under its rules."""

    attempts: tuple[NumberedAttempt, ...]
    left: int | None
    to_grade: tuple[NumberedAttempt, ...]  # those that can be the one that counts, oldest first
    decisions: tuple[Event, ...]
    due: datetime | None = None  # the deadline, with any extension
    slip_days: int = 0  # that the student had left before this assignment
    team: tuple[str, ...] = ()  # the other members

    @property
    def slip_days_left(self) -> int:
        spent = (one.slip_days for one in self.attempts if one.state == "eligible")
        return self.slip_days - (0 if is_excused(self.decisions) else max(spent, default=0))

    @property
    def last_id(self) -> int:
        return max((one.attempt.id for one in self.attempts), default=0)


def apply_attempt_rules(
    assignment: Assignment,
    zone: tzinfo,
    attempts: Sequence[Attempt],
    decisions: Sequence[Event],
    charges: Mapping[int, str],
    slip_days: int = 0,
) -> AttemptHistory:
    """Numbers and places under the limit go in order of arrival, so no later attempt moves them."""
    extension = extension_of(decisions)
    due = assignment.deadline and max(assignment.deadline, extension or assignment.deadline)
    left = assignment.max_submissions
    if left is not None:
        left += sum(event.extra_submissions or 0 for event in decisions)
    # Format 1 numbered attempts by their times, and those numbers stand.
    arrived = in_order_of_time([one for one in attempts if one.format == 1])
    arrived += [one for one in attempts if one.format != 1]
    numbered = {}
    for number, attempt in enumerate(arrived, 1):
        days = _days_late(attempt, assignment.deadline, extension, zone)
        slipped = min(days, slip_days)
        if attempt.problem in NOT_COUNTED:
            state = attempt.problem
        elif days > slipped and assignment.late_penalty is None:
            state = "late"
        elif left is not None and left <= 0:
            state = "over-limit"
        else:
            state = attempt.problem or "eligible"
        if state == "eligible" and left is not None and charges.get(attempt.id) != "excused":
            left -= 1
        slipped = slipped if state == "eligible" else 0
        numbered[attempt.id] = NumberedAttempt(number, attempt, state, days - slipped, slipped)
    by_time = (numbered[attempt.id] for attempt in in_order_of_time(attempts))
    eligible = tuple(one for one in by_time if one.state == "eligible")
    to_grade = eligible if assignment.counts == "best" else eligible[-1:]
    return AttemptHistory(
        tuple(numbered.values()), left, to_grade, tuple(decisions), due, slip_days
    )


def extension_of(decisions: Sequence[Event]) -> datetime | None:
    """The latest given. One for a whole section never shortens a student's own."""
    found = None
    for event in decisions:
        if event.deadline:
            found = max(event.deadline, found) if found and event.students else event.deadline
    return found


def is_excused(decisions: Sequence[Event]) -> bool:
    """Until a grade is set."""
    last = [event for event in decisions if event.excuses or event.grade is not None][-1:]
    return any(event.excuses for event in last)


def days_after(time: datetime, days: int, zone: tzinfo) -> datetime:
    """By the wall clock."""
    return (time.astimezone(zone) + days * DAY).astimezone(UTC)


def is_due(history: AttemptHistory, zone: tzinfo, now: datetime) -> bool:
    """Not while slip days could still cover it."""
    return history.due is None or days_after(history.due, history.slip_days, zone) < now


def with_notes(
    attempt: Attempt, notes: Sequence[PlatformNote], deadline: datetime | None
) -> Attempt:
    """As its platform last described it. The same work sent again keeps its first time."""
    if not notes:
        return attempt
    times = [one.time for one in notes if one.time and one.problem == notes[-1].problem]
    moved = deadline and attempt.deadline and deadline > attempt.deadline
    return replace(
        attempt,
        time=attempt.time or min(times, default=None),
        problem=notes[-1].problem or attempt.problem,
        marked_late=attempt.marked_late and not (moved and notes[-1].unmarked),
    )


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
