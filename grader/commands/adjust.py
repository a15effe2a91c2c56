"""`grader adjust`: more time, more attempts, a changed grade or an excuse."""

from collections.abc import Sequence
from datetime import datetime
from math import isfinite

from grader.commands.concluding import Decided, conclude
from grader.commands.workspace import open_workspace
from grader.grading.decide import decide
from grader.grading.recording import Update
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.events import Adjustment
from grader.model.options import DEFAULTS, Options
from grader.term.finding import find_students
from grader.term.histories import histories
from grader.term.teams import teams_in
from grader.views.figures import moment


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
    """Record one event for these students and all of `section`. `lift` is `--grade none`."""
    name = course.select_one(assignment)
    max_grade = course.assignments[name].max_grade
    typed = [student] if isinstance(student, str) else student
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
        term, update = workspace.term, Update()
        # With no roster, more time may be given to someone who has not yet appeared.
        students = find_students(term, typed, section, must_exist=bool(course.roster or of_grade))
        if deadline and not course.assignments[name].deadline:
            term.warn(f"{name} has no deadline in config.yaml, so this only lifts a late mark.")
        if deadline and (idle := idle_extension(course, name, deadline)):
            term.warn(f"{idle} It only ends any earlier extension.")
        teammates = teams_in(term, name).with_teammates(students) - {*students}
        if of_grade and teammates:
            term.warn(
                f"This leaves the grade of teammates as it is: {', '.join(sorted(teammates))}."
            )
        event = Adjustment(
            assignment=name,
            students=tuple(students),
            reason=reason,
            deadline=deadline,
            to_several=bool(section or students[1:]),
            extra_submissions=extra_submissions,
            grade=grade,
            add=add,
            max_grade=max_grade,
            excuses=excuse,
            lifts=lift,
        )
        with term.ledger.writing():
            event = decide(term, event, update)
        for student, history in histories(term, name, students).items() if deadline else ():
            if over := [str(x.number) for x in history.attempts if x.state == "over-limit"]:
                term.warn(
                    f"{student}: attempt {', '.join(over)} is still over the limit. To admit it, "
                    "give more attempts too."
                )
        return Decided(event, conclude(workspace, update))


def idle_extension(course: Course, name: str, deadline: datetime) -> str:
    """Say why this deadline would give nobody more time, if that is so."""
    usual = course.assignments[name].deadline
    if usual is None or deadline > usual:
        return ""
    return f"That gives no more time, since {name} is due on {moment(usual, course.timezone)}."
