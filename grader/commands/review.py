"""`grader review`: the instructor's decision on hard-coding, or on copying."""

from datetime import UTC, datetime

from msgspec.structs import replace

from grader.authoring.expected_outputs import load_and_verify
from grader.grading.copy_reports import last_comparison
from grader.grading.decisions import Decided, decide
from grader.grading.find_student import find_student
from grader.grading.histories import histories, indexed_decisions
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
    other: str = "",
) -> Decided:
    """The decision is stored with the program and the evidence that `show` gives now.

    One on `copying` is about the pair with `other`, who need not be named if there is just one.
    """
    copying = copying or bool(other)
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
        return decide(workspace, _on_copying(workspace, event, other) if copying else event)


def _on_copying(workspace: Workspace, event: Event, other: str) -> Event:
    """With the pair as the last comparison shows it."""
    name, student, current = event.assignment, event.student, workspace.identities().current
    copies = last_comparison(workspace, name)
    theirs = (one for one in (copies.pairs if copies else ()) if student in (one.a, one.b))
    pairs = {one.a if one.b == student else one.b: one for one in theirs}
    decided = indexed_decisions(workspace).by_student.get((name, student), ())
    earlier = {current(one.copying): one.copying for one in decided if one.copying}
    others = [*dict.fromkeys([*(x for x in pairs if pairs[x].level != "clear"), *earlier])]
    other = current(other) if other else others[0] if len(others) == 1 else ""
    if not copies and other not in earlier:
        raise UsageError(f"Run `grader copies -a {name}` first, and read the pair.")
    if other not in pairs and other not in earlier:
        raise UsageError(
            f"With whom? Give --with, one of: {', '.join(others)}."
            if others
            else f"{student} is in no flagged or suspect pair. Name a listed one with --with, or "
            "compare again with the source under --against."
        )
    shown = [pairs[other]] if other in pairs else []
    unrecorded = [x.program for one in shown for x in one.versions if x.attempt is None]
    sources = {program: dict(copies.sources[program]) for program in unrecorded} if copies else {}
    subject = earlier.get(other, other)  # as it was spelt, so that this decision replaces that
    return replace(event, finding=None, copying=subject, pairs=tuple(shown), sources=sources)
