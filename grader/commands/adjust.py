"""`grader adjust`: more time, more attempts or a set grade for one student."""

from datetime import UTC, datetime

from grader.grading.decisions import Decided, decide
from grader.grading.find_student import find_student
from grader.grading.histories import attempts_by
from grader.grading.workspace import DEFAULTS, Options, open_workspace, require_one_assignment
from grader.model.attempts import Event
from grader.model.course import Course
from grader.model.errors import UsageError


def adjust(
    course: Course,
    student: str,
    *,
    reason: str,
    deadline: datetime | None = None,
    extra_submissions: int | None = None,
    grade: float | None = None,
    assignment: str | None = None,
    options: Options = DEFAULTS,
) -> Decided:
    name = require_one_assignment(course, assignment)
    max_grade = course.assignments[name].max_grade
    if deadline is None and extra_submissions is None and grade is None:
        raise UsageError("Give --deadline, --extra-submissions or --grade.")
    if grade is not None and not 0 <= grade <= max_grade:
        raise UsageError(f"--grade must be from 0 to {max_grade:g}.")
    with open_workspace(course, options) as workspace:
        # With no roster, more time may be given to someone who has not yet appeared.
        known = course.roster or grade is not None
        student = find_student(workspace, student, must_exist=bool(known))
        if grade is not None and not workspace.assignments_with_attempts(name):
            workspace.warn(f"This takes effect once someone has handed in {name}.")
        theirs = [one for one in attempts_by(workspace, [student]) if one.assignment == name]
        event = Event(
            *("adjust", datetime.now(UTC), name, student, reason),
            sender=theirs[-1].sender.key if theirs else "",
            deadline=deadline,
            extra_submissions=extra_submissions,
            grade=grade,
            max_grade=max_grade,
        )
        return decide(workspace, event)
