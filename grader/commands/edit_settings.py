"""Change those settings of the course or of an assignment that bear on no test."""

from collections.abc import Mapping, Sequence
from typing import Any

from grader.commands.editing import ChangedMeanwhile, drafting, written_settings
from grader.model.attempts import digest
from grader.model.course import Course, Platform
from grader.model.errors import UsageError
from grader.model.events import Edit
from grader.model.options import Options

# Nothing here decides what the server runs.
OF_THE_COURSE = ("course", "language", "timezone", "slip_days", "drop_lowest", "class_table")
OF_AN_ASSIGNMENT = (
    *("title", "opens", "deadline", "late_penalty", "max_submissions", "counts", "weight"),
    *("max_grade", "closed_results", "regrade_requests", "teams", "rubric"),
)
BY_SECTION = {"lti": Platform._fields, "assignments": OF_AN_ASSIGNMENT}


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
) -> list[str]:
    """Return the names of those that changed. `seen` is the digest of what the editor was shown."""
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
        said = (f"{x}: {_in_words(before[x])} -> {_in_words(changes[x])}" for x in changes)
        assignment = place[1] if place[1:] else ""
        draft.save(options, Edit(assignment=assignment, what="; ".join(said)))
    return list(changes)


def _in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {one}" for name, one in value.items())
    return str(value or "none")
