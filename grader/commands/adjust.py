"""`grader adjust`: more time, more attempts, a changed grade or an excuse."""

from collections.abc import Sequence
from datetime import UTC, datetime
from math import isfinite

from msgspec.structs import replace

from grader.grading.decisions import Decided, decide
from grader.grading.find_student import find_students
from grader.grading.histories import attempts_by
from grader.grading.teams import Teams
from grader.grading.workspace import DEFAULTS, Options, open_workspace, require_one_assignment
from grader.model.attempts import Event
from grader.model.course import Course
from grader.model.errors import UsageError


def adjust(
    course: Course,
    student: str | Sequence[str],
    *,
    reason: str,
    deadline: datetime | None = None,
    extra_submissions: int | None = None,
    grade: float | None = None,
    assignment: str | None = None,
    options: Options = DEFAULTS,
    section: str | None = None,
    add: float | None = None,
    excuse: bool = False,
    lift: bool = False,
) -> Decided:
    """One event for these students and all of `section`. `lift` ends a set grade or excuse."""
    name = require_one_assignment(course, assignment)
    max_grade, typed = (
        course.assignments[name].max_grade,
        [student] if isinstance(student, str) else student,
    )
    of_grade = (grade is not None) + (add is not None) + excuse + lift
    if not typed and not section:
        raise UsageError("Name a student, or give --section.")
    if deadline is None and extra_submissions is None and not of_grade:
        raise UsageError("Give --deadline, --extra-submissions, --grade, --add or --excuse.")
    if of_grade > 1:
        raise UsageError("Give only one of --grade, --add and --excuse.")
    if grade is not None and not 0 <= grade <= max_grade:
        raise UsageError(f"--grade must be from 0 to {max_grade:g}. For a bonus, use --add.")
    if add is not None and not (isfinite(add) and 0 < abs(add) <= max_grade):
        raise UsageError(f"--add must be from -{max_grade:g} to {max_grade:g}, and not 0.")
    with open_workspace(course, options) as workspace:
        # With no roster, more time may be given to someone who has not yet appeared.
        students = find_students(
            workspace, typed, section, must_exist=bool(course.roster or of_grade)
        )
        if of_grade and not workspace.assignments_with_attempts(name):
            workspace.warn(f"This takes effect once someone has handed in {name}.")
        if deadline and not course.assignments[name].deadline:
            workspace.warn(
                f"{name} has no deadline in config.yaml, so this only lifts a late mark."
            )
        teams = Teams(workspace, name)
        mates = {mate for one in students for mate in teams.with_mates(one)} - {*students}
        if of_grade and mates:
            workspace.warn(
                f"This leaves the grade of teammates as it is: {', '.join(sorted(mates))}."
            )
        event = Event(
            *("adjust", datetime.now(UTC), name),
            reason=reason,
            deadline=deadline,
            extra_submissions=extra_submissions,
            grade=grade,
            max_grade=max_grade,
            add=add,
            excuses=excuse,
            lifts=lift,
        )
        if section or students[1:]:
            return decide(workspace, replace(event, students=tuple(students)))
        theirs = [one for one in attempts_by(workspace, students) if one.assignment == name]
        sender = theirs[-1].sender.key if theirs else ""
        return decide(workspace, replace(event, student=students[0], sender=sender))
