"""The last comparison of each assignment, which is kept among its reports."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec

from grader.model.attempts import digest
from grader.model.copying import Copies, Pair
from grader.model.course import Course
from grader.model.names import normalise_name

KEPT = ".copies"


def last_comparison(course: Course, name: str) -> Copies | None:
    with suppress(OSError, msgspec.DecodeError):
        copies = msgspec.msgpack.decode((course.reports / name / KEPT).read_bytes(), type=Copies)
        return copies if copies.roster == roster_digest(course, copies.pairs) else None
    return None


def was_compared(course: Course, name: str) -> bool:
    return (course.reports / name / KEPT).exists()


def roster_digest(course: Course, pairs: Iterable[Pair]) -> str:
    """Return a digest of who the students of these pairs are, and with whom they work."""
    students = {normalise_name(student) for pair in pairs for student in (pair.a, pair.b)}
    rows = [
        (each.id, each.aliases, each.team, each.teams)
        for each in course.roster.values()
        if students.intersection(
            map(normalise_name, (each.id, each.name, each.email, *each.aliases))
        )
    ]
    return digest(sorted(rows))
