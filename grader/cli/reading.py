"""Turn arguments into the values that commands take."""

from argparse import Namespace
from datetime import datetime
from pathlib import Path

from grader.course.config import load_course
from grader.course.times import parse_time
from grader.model.course import Course
from grader.model.errors import UsageError


def course_of(arguments: Namespace) -> Course:
    return load_course(path_of(arguments.config))


def path_of(text: str | None) -> Path | None:
    return None if text is None else Path(text)


def time_of(course: Course, flag: str, text: str | None, *, deadline: bool) -> datetime | None:
    try:
        return None if text is None else parse_time(text, course.timezone, deadline=deadline)
    except ValueError as error:
        raise UsageError(f"{flag}: {error}") from None
