"""`grader review`, `adjust`, `undo` and `show`: the instructor's word on one student."""

from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from grader.commands.run import grade
from grader.grading.expected_outputs import load_and_verify
from grader.grading.find_student import find_student
from grader.grading.regrade import AssignmentGrades, assess
from grader.grading.reports import report, term_gradebook
from grader.grading.workspace import (
    DEFAULTS,
    Options,
    Workspace,
    open_workspace,
    require_one_assignment,
    select_assignments,
)
from grader.model.attempts import Event
from grader.model.course import Course
from grader.model.errors import GraderError, UsageError
from grader.model.results import GradebookRow, StudentGrade, StudentReport


class Decided(NamedTuple):
    entry: Event  # the one recorded; for undo, the one voided
    assessments: list[AssignmentGrades]
    attempts: int = 0  # taken back by an undo


class Shown(NamedTuple):
    dossiers: list[StudentReport]
    term: GradebookRow | None


def review(
    course: Course,
    student: str,
    *,
    fraud: bool,
    reason: str,
    assignment: str | None = None,
    options: Options = DEFAULTS,
) -> Decided:
    with open_workspace(course, options) as workspace:
        student = find_student(workspace, student)
        theirs = _handed_in(workspace, student, assignment)
        if len(theirs) != 1:
            raise UsageError(
                f"Which assignment? Give --assignment, one of: {', '.join(theirs)}."
                if theirs
                else f"{student} has handed in nothing to review."
            )
        result = _result_of(assess(workspace, load_and_verify(workspace, theirs[0])), student)
        entry = Event("fraud" if fraud else "clear", datetime.now(UTC), theirs[0], student, reason)
        if result and result.counted:
            attempt = result.counted.attempt
            entry = replace(entry, program=attempt.program, sender=attempt.sender.key)
        return _decide(workspace, entry)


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
    most = course.assignments[name].max_grade
    if deadline is None and extra_submissions is None and grade is None:
        raise UsageError("Give --deadline, --extra-submissions or --grade.")
    if grade is not None and not 0 <= grade <= most:
        raise UsageError(f"--grade must be from 0 to {most:g}.")
    with open_workspace(course, options) as workspace:
        # With no roster, more time may be given to someone who has not yet appeared.
        known = course.roster or grade is not None
        student = find_student(workspace, student, must_exist=bool(known))
        entry = Event("adjust", datetime.now(UTC), name, student, reason)
        entry = replace(entry, deadline=deadline, extra_submissions=extra_submissions, grade=grade)
        if grade is not None and not workspace.begun(name):
            workspace.warn(f"This takes effect once someone has handed in {name}.")
        return _decide(workspace, replace(entry, max_grade=most))


def undo(course: Course, reason: str = "", options: Options = DEFAULTS) -> Decided:
    """Void the latest import, submit or decision that still stands."""
    with open_workspace(course, options) as workspace:
        ledger = workspace.ledger
        with ledger.writing():
            acts = [entry for entry in ledger.entries() if entry.kind not in ("undo", "reading")]
            if not acts:
                raise GraderError("There is nothing to undo.")
            last, attempts = acts[-1], ledger.attempts_of(acts[-1].id)
            ledger.add_entry(Event("undo", datetime.now(UTC), reason=reason, voids=last.id))
        touched = {last.assignment, *(attempt.assignment for attempt in attempts)}
        return Decided(last, _regrade(workspace, touched), len(attempts))


def show(
    course: Course, student: str, assignment: str | None = None, options: Options = DEFAULTS
) -> Shown:
    with open_workspace(course, options) as workspace:
        student = find_student(workspace, student)
        loaded_assignments = [
            load_and_verify(workspace, name) for name in workspace.begun(assignment)
        ]
        dossiers = [
            report(workspace, assessment.task, result)
            for assessment in (grade(workspace, loaded_assignments) if loaded_assignments else [])
            if (result := _result_of(assessment, student))
        ]
        if not dossiers:
            raise GraderError(f"{student} has no result yet. Run `grader run` first.")
        return Shown(
            dossiers, next((r for r in term_gradebook(workspace) if r.student == student), None)
        )


def _handed_in(workspace: Workspace, student: str, assignment: str | None) -> list[str]:
    identities = workspace.identities()
    theirs = {
        a.assignment for a in workspace.ledger.attempts() if identities.of(a.sender) == student
    }
    return [name for name in select_assignments(workspace.course, assignment) if name in theirs]


def _decide(workspace: Workspace, entry: Event) -> Decided:
    if not entry.reason.strip():
        raise UsageError("Give a --reason. The ledger keeps it with the decision.")
    with workspace.ledger.writing():
        workspace.ledger.add_entry(entry)
    return Decided(entry, _regrade(workspace, {entry.assignment}))


def _regrade(workspace: Workspace, names: set[str]) -> list[AssignmentGrades]:
    try:
        return grade(
            workspace,
            [
                load_and_verify(workspace, name)
                for name in workspace.course.assignments
                if name in names
            ],
        )
    except GraderError as error:
        raise GraderError(
            f"That is recorded, so do not repeat it. But the grades could not be updated: {error}"
        ) from error


def _result_of(assessment: AssignmentGrades, student: str) -> StudentGrade | None:
    return next((result for result in assessment.results if result.student == student), None)
