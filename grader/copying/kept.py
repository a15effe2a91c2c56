"""The last comparison of each assignment, which is kept among its reports."""

from contextlib import suppress

import msgspec

from grader.model.attempts import digest
from grader.model.copying import Copies
from grader.model.course import Course

KEPT = ".copies"


def last_comparison(course: Course, name: str) -> Copies | None:
    with suppress(OSError, msgspec.DecodeError):
        copies = msgspec.msgpack.decode((course.reports / name / KEPT).read_bytes(), type=Copies)
        return copies if copies.roster == roster_digest(course) else None
    return None


def roster_digest(course: Course) -> str:
    """Return a digest of who is who, and with whom."""
    return digest([(each.id, each.aliases, each.team) for each in course.roster.values()])
