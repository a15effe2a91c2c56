"""The commands that record, list and void decisions."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from grader.cli.shared import course_of, print_changes, time_of
from grader.grading.workspace import Options
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.report.text import decision, moment, whom

if TYPE_CHECKING:
    from grader.grading.decisions import Decided


def review(arguments: Namespace, options: Options) -> int:
    from grader.commands.review import review

    course = course_of(arguments)
    given = {
        name: getattr(arguments, name)
        for name in ("fraud", "reason", "assignment", "copying", "other")
    }
    decided = review(course, arguments.student, **given, options=options)
    _print(course, decided, options, published=False)
    if arguments.fraud:
        also = ", and so is the course average" if course.fraud_zeroes == "course" else ""
        print(f"The grade is now zero{also}. `grader undo {decided.entry.id}` takes this back.")
    return 0


def adjust(arguments: Namespace, options: Options) -> int:
    from grader.commands.adjust import adjust

    course, lift = course_of(arguments), arguments.grade == "none"
    names = ("reason", "extra_submissions", "assignment", "section", "add", "excuse")
    decided = adjust(
        course,
        arguments.student,
        **{name: getattr(arguments, name) for name in names},
        deadline=time_of(course, "--deadline", arguments.deadline, deadline=True),
        grade=None if lift else arguments.grade,
        lift=lift,
        options=options,
    )
    _print(course, decided, options)
    return 0


def mark(arguments: Namespace, options: Options) -> int:
    from grader.commands.mark import blank_sheet, mark, mark_from_sheet

    course, where = course_of(arguments), (arguments.assignment, arguments.section, options)
    given = {
        name: getattr(arguments, name) for name in ("item", "points", "comment", "line", "attempt")
    }
    if not arguments.student and any(value not in ("", None) for value in given.values()):
        raise UsageError("--item, --points, --comment, --line and --attempt need a student.")
    if arguments.blank:
        rows = blank_sheet(course, Path(arguments.blank), *where)
        print(f"Wrote {rows} row(s) to {arguments.blank}. `grader mark --sheet` reads it back.")
        return 0
    if arguments.student:
        decided = mark(
            course, arguments.student, **given, assignment=arguments.assignment, options=options
        )
    elif read := mark_from_sheet(course, Path(arguments.sheet), *where):
        decided = read
    else:
        print("That sheet has no new mark.")
        return 0
    _print(course, decided, options)
    waiting = sum(bool(one.unmarked) for one in decided.assessments[0].results)
    options.listener.warn(f"{waiting} student(s) still have an item unmarked.")
    return 0


def undo(arguments: Namespace, options: Options) -> int:
    from grader.commands.undo import undo

    course = course_of(arguments)
    entry, assessments, attempts = undo(course, arguments.reason, options, number=arguments.number)
    whose = f" ({whom(entry)}, {entry.assignment})" if whom(entry) else ""
    taken = f" {attempts} attempt(s) no longer stand." if attempts else ""
    when = moment(entry.at, course.timezone)
    print(f"Undid {entry.id}, from {when}: {decision(entry, course.timezone)}{whose}.{taken}")
    print_changes(assessments)
    _say_if_published(course, options)
    return 0


def log(arguments: Namespace, options: Options) -> int:
    from grader.commands.log import log
    from grader.report.terminal import event_table

    course = course_of(arguments)
    print(event_table(course, log(course, arguments.student, options)))
    return 0


def _print(course: Course, decided: Decided, options: Options, *, published: bool = True) -> None:
    event = decided.entry
    place = ", ".join(filter(None, [whom(event), event.assignment]))
    print(f"{place}: {decision(event, course.timezone)} (event {event.id})")
    print_changes(decided.assessments)
    if published:
        _say_if_published(course, options)


def _say_if_published(course: Course, options: Options) -> None:
    if (course.reports / "public").exists():
        options.listener.warn(
            "The published pages are now out of date. `grader publish` writes them again."
        )
