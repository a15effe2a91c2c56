"""Number a student's attempts, and say which of them the rules admit."""

from collections.abc import Container, Sequence
from datetime import UTC, datetime, timedelta, tzinfo
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from grader.model.attempts import Attempt
from grader.model.course import Assignment
from grader.model.events import PlatformNote
from grader.model.marks import Points
from grader.model.results import Adjustments, NumberedAttempt

DAY = timedelta(days=1)


class AttemptHistory(NamedTuple):
    """One student's attempts at one assignment, under its rules."""

    attempts: tuple[NumberedAttempt, ...]
    left: int | None
    eligible: tuple[NumberedAttempt, ...]  # those that the rules admit, in order of time
    to_grade: tuple[NumberedAttempt, ...]  # those of them that can be the one that counts
    adjustments: Adjustments
    due: datetime | None = None  # the deadline, with any extension
    slip_days: int = 0  # that the student had left before this assignment
    team: tuple[str, ...] = ()  # the other members
    points: tuple[Points, ...] = ()  # that markers gave these attempts

    @property
    def slip_days_left(self) -> int:
        if self.adjustments.excused:
            return self.slip_days
        return self.slip_days - max((numbered.slip_days for numbered in self.eligible), default=0)

    @property
    def slip_days_needed(self) -> int | None:
        """Return the slip days that the student had, if their number bears on any attempt."""
        is_past_due = any(each.days_late or each.slip_days for each in self.attempts)
        return self.slip_days if is_past_due else None

    @property
    def last_id(self) -> int:
        return max([numbered.attempt.id for numbered in self.attempts], default=0)

    @property
    def decision_ids(self) -> tuple[int, ...]:
        """These events bear on the grade."""
        events = {event.id for event in self.adjustments.events}
        return tuple(sorted(events.union([points.event for points in self.points])))

    def with_id(self, attempt: int | None) -> NumberedAttempt | None:
        for numbered in self.attempts:
            if numbered.attempt.id == attempt:
                return numbered
        return None


def apply_attempt_rules(
    assignment: Assignment,
    zone: tzinfo,
    attempts: Sequence[Attempt],
    adjustments: Adjustments,
    given_back: Container[int],
    slip_days: int = 0,
) -> AttemptHistory:
    """Numbers and places under the limit go in order of arrival, so no later attempt moves them."""
    extension = adjustments.extension
    due = assignment.deadline and max(assignment.deadline, extension or assignment.deadline)
    left = assignment.max_submissions
    if left is not None:
        left += adjustments.extra_submissions
    numbered, late_before = {}, 0
    for number, attempt in enumerate(sorted(attempts, key=lambda x: x.place or x.id), 1):
        days = _days_late(attempt, assignment.deadline, extension, zone)
        slipped = min(days, slip_days)
        if attempt.problem:
            state = attempt.problem
        elif days > slipped and assignment.late_penalty is None:
            state = "late"
        elif left is not None and left <= 0:
            state = "over-limit"
        else:
            state = "eligible"
        if state != "eligible":
            slipped = 0
        elif left is not None and attempt.id not in given_back:
            left -= 1
        has_no_place = state == "late" and left is not None and left <= late_before
        late_before += state == "late"
        numbered[attempt.id] = NumberedAttempt(
            number, attempt, state, days - slipped, slipped, has_no_place
        )
    # One that is refused has no say in the order of the others.
    admitted = [attempt for attempt in attempts if numbered[attempt.id].state == "eligible"]
    eligible = tuple([numbered[attempt.id] for attempt in in_order_of_time(admitted)])
    to_grade = eligible if assignment.counts == "best" else eligible[-1:]
    return AttemptHistory(
        tuple(numbered.values()), left, eligible, to_grade, adjustments, due, slip_days
    )


def days_after(time: datetime, days: int, zone: tzinfo) -> datetime:
    """Days are counted by the wall clock."""
    return (time.astimezone(zone) + days * DAY).astimezone(UTC)


def with_notes(
    attempt: Attempt, notes: Sequence[PlatformNote], deadline: datetime | None
) -> Attempt:
    """Return it as its platform last described it. Work sent again keeps its first time."""
    if not notes:
        return attempt
    times = [note.time for note in notes if note.time and note.problem == notes[-1].problem]
    moved = deadline and attempt.deadline and deadline > attempt.deadline
    return replace(
        attempt,
        time=attempt.time or min(times, default=None),
        problem=notes[-1].problem or attempt.problem,
        marked_late=attempt.marked_late and not (moved and notes[-1].unmarked),
    )


def in_order_of_time(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Keep the order of arrival, but put an attempt before any that its time or number precedes.

    So an old download that is imported late does not become the latest work.
    """
    ordered: list[Attempt] = []
    for attempt in attempts:
        for place, other in enumerate(ordered):
            if _precedes(attempt, other):
                ordered.insert(place, attempt)
                break
        else:
            ordered.append(attempt)
    return ordered


def _precedes(attempt: Attempt, other: Attempt) -> bool:
    if attempt.time and other.time:
        return attempt.time < other.time
    if attempt.number is None or other.number is None:
        return False
    return attempt.sender.platform == other.sender.platform and attempt.number < other.number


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
