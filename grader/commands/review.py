"""`grader review`: the instructor's decision on hard-coding, or on copying."""

from datetime import UTC, datetime

from msgspec.structs import replace

from grader.grading.copy_reports import last_comparison
from grader.grading.decisions import Decided, decide
from grader.grading.expected_outputs import load_and_verify
from grader.grading.find_student import find_student
from grader.grading.histories import histories
from grader.grading.queries import recorded_grades
from grader.grading.regrade import evaluate_attempts
from grader.grading.workspace import (
    DEFAULTS,
    Options,
    Workspace,
    open_workspace,
    select_assignments,
)
from grader.model.attempts import Event
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.findings import Integrity


def review(
    course: Course,
    student: str,
    *,
    fraud: bool,
    reason: str,
    assignment: str | None = None,
    options: Options = DEFAULTS,
    copying: bool = False,
) -> Decided:
    """The decision is stored with the program and the evidence that `show` gives now."""
    with open_workspace(course, options) as workspace:
        student = find_student(workspace, student)
        theirs = [
            name
            for name in select_assignments(course, assignment)
            if any(one.attempts for one in histories(workspace, name, [student]).values())
        ]
        if len(theirs) != 1:
            raise UsageError(
                f"Which assignment? Give --assignment, one of: {', '.join(theirs)}."
                if theirs
                else f"{student} has handed in nothing to review."
            )
        loaded = workspace.load(theirs[0])
        (result,) = recorded_grades(workspace, loaded, [student], quietly=True).results
        if result.integrity == Integrity() and not copying:  # it has never been checked
            evaluate_attempts(workspace, load_and_verify(workspace, theirs[0]), [student])
            (result,) = recorded_grades(workspace, loaded, [student], quietly=True).results
        event = Event("fraud" if fraud else "clear", datetime.now(UTC), theirs[0], student, reason)
        if result.counted:
            program, sender = result.counted.attempt.program, result.counted.attempt.sender
            own = sender.key if workspace.identities().of(sender) == student else ""  # not a team's
            event = replace(event, program=program, sender=own, finding=result.integrity)
        return decide(workspace, _on_copying(workspace, event) if copying else event)


def _on_copying(workspace: Workspace, event: Event) -> Event:
    """With the student's pairs as the last comparison shows them."""
    from grader.grading.copying import find_copies

    name, student = event.assignment, event.student
    copies = last_comparison(workspace, name) or find_copies(workspace, name)
    theirs = [one for one in copies.pairs if student in (one.a, one.b)]
    if not (pairs := [one for one in theirs if one.level != "clear"]):
        workspace.warn(
            f"{student} is in no flagged or suspect pair, so only your reason tells why."
        )
    unrecorded = [x.program for one in pairs for x in one.versions if x.attempt is None]
    sources = {program: dict(copies.sources[program]) for program in unrecorded}
    return replace(event, finding=None, copying=True, pairs=tuple(pairs), sources=sources)
