"""What the commands' functions have in common: arguments in, and changes of grade out."""

import sys
from argparse import Namespace
from datetime import datetime
from pathlib import Path

from grader.course.config import load_course
from grader.course.times import parse_time
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.results import AssignmentGrades
from grader.report.text import changes_by_cause, changes_list

MAX_ROWS = 40  # that a terminal gets unasked


def course_of(arguments: Namespace) -> Course:
    return load_course(path_of(arguments.config))


def path_of(text: str | None) -> Path | None:
    return None if text is None else Path(text)


def near(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def time_of(course: Course, flag: str, text: str | None, *, deadline: bool) -> datetime | None:
    try:
        return None if text is None else parse_time(text, course.timezone, deadline=deadline)
    except ValueError as error:
        raise UsageError(f"{flag}: {error}") from None


def print_changes(assessments: list[AssignmentGrades], *, to_stderr: bool = False) -> None:
    file = sys.stderr if to_stderr else sys.stdout
    for moves in (one.moves for one in assessments if one.moves):
        shown = changes_by_cause if file.isatty() and len(moves) > MAX_ROWS else changes_list
        print(f"\n{shown(moves)}", file=file)
