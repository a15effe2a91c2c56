"""The commands that record, list and void decisions."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from grader.cli.printing import print_changes
from grader.cli.reading import course_of, time_of
from grader.locales import counted
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.events import Undo
from grader.model.options import Options
from grader.report.events import in_words, whom
from grader.views.figures import moment

if TYPE_CHECKING:
    from grader.commands.concluding import Decided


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
    from grader.commands.mark import blank_sheet, mark, mark_from_sheet, withdraw_comment
    from grader.grading.marking import Unseen

    course, student, assignment = course_of(arguments), arguments.student, arguments.assignment
    given = {x: getattr(arguments, x) for x in ("item", "points", "comment", "line", "attempt")}
    is_given, withdraw = (
        any(value not in ("", None) for value in given.values()),
        arguments.withdraw,
    )
    if not student and (is_given or withdraw is not None):
        raise UsageError(
            "--item, --points, --comment, --line, --attempt and --withdraw need a student."
        )
    if arguments.blank:
        rows = blank_sheet(course, Path(arguments.blank), assignment, arguments.section, options)
        print(
            f"Wrote {counted(rows, 'row')} to {arguments.blank}. "
            "`grader mark --sheet` reads it back."
        )
        return 0
    decided: Decided | None
    if not student:
        sheet, section = Path(arguments.sheet), arguments.section
        decided = mark_from_sheet(
            course, sheet, assignment, section, options, replace=arguments.replace
        )
    elif withdraw is not None:
        if is_given:
            raise UsageError("Give --withdraw by itself.")
        decided = withdraw_comment(course, student, withdraw, assignment, options)
    else:
        try:
            decided = mark(
                course,
                student,
                **given,
                assignment=assignment,
                options=options,
                replace=arguments.replace,
            )
        except Unseen as error:
            raise UsageError(
                f"{error} Nothing was recorded. To replace it, add --replace."
            ) from None
    if decided is None:
        print("That mark is there already." if student else "That sheet has no new mark.")
        return 0
    _print(course, decided, options)
    waiting = sum(
        bool(result.unmarked)
        for grades in decided.assessments
        for result in grades.results
        if result.assignment == decided.entry.assignment
    )
    options.listener.warn(
        f"{counted(waiting, 'student still has', 'students still have')} an item unmarked."
    )
    return 0


def team(arguments: Namespace, options: Options) -> int:
    from grader.commands.team import team

    course = course_of(arguments)
    given = {name: getattr(arguments, name) for name in ("reason", "assignment", "follow_roster")}
    _print(course, team(course, arguments.student, **given, options=options), options)
    return 0


def undo(arguments: Namespace, options: Options) -> int:
    from grader.commands.undo import undo

    course = course_of(arguments)
    entry, assessments, attempts = undo(course, arguments.reason, options, number=arguments.number)
    whose = f" ({whom(entry)}, {entry.assignment})" if whom(entry) else ""
    if isinstance(entry, Undo):
        fate = counted(attempts, "attempt is affected", "attempts are affected")
    else:
        fate = counted(attempts, "attempt no longer stands", "attempts no longer stand")
    taken = f" {fate}." if attempts else ""
    when = moment(entry.at, course.timezone)
    print(f"Undid {entry.id}, from {when}: {in_words(entry, course.timezone)}{whose}.{taken}")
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
    print(f"{place}: {in_words(event, course.timezone)} (event {event.id})")
    print_changes(decided.assessments)
    if published:
        _say_if_published(course, options)


def _say_if_published(course: Course, options: Options) -> None:
    if (course.reports / "public").exists():
        options.listener.warn(
            "The published pages are now out of date. `grader publish` writes them again."
        )
