"""The one place that reads decisions: a fold over a student's events gives their adjustments."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from grader.model.events import Adjustment, Event, Keep, KeptGrade, PlatformExtension, Review
from grader.model.results import Adjustments


def fold(events: Sequence[Event]) -> Adjustments:
    """Take one student's events in one assignment, oldest first."""
    by_staff: datetime | None = None
    by_platform: datetime | None = None
    override: Adjustment | None = None  # a set grade or an excuse, which end each other
    extra_submissions = 0
    additions: list[Adjustment] = []
    reviews: dict[str, Review] = {}
    kept: list[KeptGrade] = []
    for event in events:
        match event:
            case Adjustment():
                if event.deadline:
                    by_staff = _latest(event.deadline, by_staff if event.to_several else None)
                extra_submissions += event.extra_submissions or 0
                if event.grade is not None or event.excuses:
                    override = event
                if event.lifts:
                    override = None
                if event.add:
                    additions.append(event)
            case PlatformExtension():
                by_platform = event.deadline
            case Review():
                reviews[event.copying] = event
            case Keep():
                kept += event.kept
    set_grade = override if override and override.grade is not None else None
    if set_grade:  # it replaces the additions that were made before it
        additions = [addition for addition in additions if addition.id > set_grade.id]
    return Adjustments(
        events=tuple(events),
        extension=_latest(by_staff, by_platform),
        extra_submissions=extra_submissions,
        set_grade=set_grade,
        additions=tuple(additions),
        excused=override is not None and override.excuses,
        reviews=tuple(reviews.values()),
        kept=tuple(kept),
    )


def in_a_team(own: Adjustments, teammates: Sequence[Adjustments]) -> Adjustments:
    """A team has the latest of its members' deadlines, and the attempts that any was given."""
    shared = {event.id: event for mate in teammates for event in mate.events if _is_shared(event)}
    events = shared | {event.id: event for event in own.events}
    given = [event.extra_submissions for event in events.values() if isinstance(event, Adjustment)]
    return replace(
        own,
        events=tuple(events[number] for number in sorted(events)),
        extension=_latest(own.extension, *(mate.extension for mate in teammates)),
        extra_submissions=sum(filter(None, given)),
    )


def _is_shared(event: Event) -> bool:
    if isinstance(event, Adjustment):
        return bool(event.deadline or event.extra_submissions)
    return isinstance(event, PlatformExtension)


def _latest(*times: datetime | None) -> datetime | None:
    return max(filter(None, times), default=None)
