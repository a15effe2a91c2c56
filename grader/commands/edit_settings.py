"""Change those settings of the course or of an assignment that bear on no test."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from grader.commands.editing import ChangedMeanwhile, drafting, opened_term, written_settings
from grader.course.config import MAX_SLIP_DAYS
from grader.judge.excerpt import listed
from grader.model.attempts import digest
from grader.model.course import Course, Platform
from grader.model.errors import UsageError
from grader.model.events import DeductionChange, Edit, Marking
from grader.model.options import Options
from grader.scoring.attempts import days_after
from grader.term.decisions import begun
from grader.term.standings import is_past

# Nothing here decides what the server runs.
OF_THE_COURSE = ("course", "language", "timezone", "slip_days", "drop_lowest", "class_table")
OF_AN_ASSIGNMENT = (
    *("title", "opens", "deadline", "late_penalty", "max_submissions", "counts", "weight"),
    *("max_grade", "closed_results", "regrade_requests", "teams", "rubric"),
)
BY_SECTION = {"lti": Platform._fields, "assignments": OF_AN_ASSIGNMENT}


class NeedsConfirming(UsageError):
    pass


def editable(course: Course, place: Sequence[str]) -> dict[str, Any]:
    """Return them as they are written. `place` is (), ("lti",) or ("assignments", ID)."""
    names = BY_SECTION[place[0]] if place else OF_THE_COURSE
    written = written_settings(course.config, *place)
    return {name: written.get(name) for name in names}


def edit_settings(
    course: Course,
    place: Sequence[str],
    settings: Mapping[str, Any],
    options: Options,
    seen: str | None = None,
    *,
    is_sure: bool = True,
) -> list[str]:
    """Return the names of those that changed. `seen` is the digest of what the editor was shown.

    Unless `is_sure`, an edit that would cost students something at once is not made.
    """
    with drafting(course, [course.config.name]) as draft:
        before = editable(course, place)
        if unknown := settings.keys() - before.keys():
            raise UsageError(f"{min(unknown)} can only be set in {course.config.name} itself.")
        changes = {name: value for name, value in settings.items() if value != before[name]}
        if not changes:
            return []
        if seen not in (None, digest(before)):
            raise ChangedMeanwhile("these settings")
        draft.set(place, changes)
        if not is_sure and (costs := _costs(course, draft.course(), options)):
            raise NeedsConfirming(" ".join([*costs, "Nothing is saved until you confirm that."]))
        said = (f"{x}: {_in_words(before[x])} -> {_in_words(changes[x])}" for x in changes)
        assignment = place[1] if place[1:] else ""
        draft.save(options, Edit(assignment=assignment, what="; ".join(said)))
    return list(changes)


def _costs(before: Course, after: Course, options: Options) -> list[str]:
    costs = []
    with opened_term(before, options) as term:
        for name in after.assignments.keys() & begun(term):
            if _ends_passed(after, name) - _ends_passed(before, name):
                costs.append(
                    f"That puts the end of {name} in the past. Whoever has handed in nothing and "
                    "has no slip day left gets zero at once, which may go to the platform."
                )
            markings = term.ledger.events(Marking, assignment=name)
            marked = {item for marking in markings for item, _ in marking.points}
            marked |= {one.item for one in term.ledger.events(DeductionChange, assignment=name)}
            old, new = (dict(one.assignments[name].rubric) for one in (before, after))
            if lost := sorted(marked & (old.keys() - new.keys())):
                costs.append(
                    f"Marks go by an item's name, so those of {listed(lost)} would not count."
                )
    return costs


def _ends_passed(course: Course, name: str) -> set[int]:
    """Return each number of slip days spent elsewhere with which the assignment is over."""
    assignment, now = course.assignments[name], datetime.now(UTC)
    if not assignment.deadline:
        return set()
    left = {spent: max(0, assignment.slip_days - spent) for spent in range(MAX_SLIP_DAYS + 1)}
    return {
        x for x in left if is_past(days_after(assignment.deadline, left[x], course.timezone), now)
    }


def _in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {one}" for name, one in value.items())
    return str(value or "none")
