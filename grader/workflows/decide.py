"""`grader review`, `adjust`, `undo` and `show`: the instructor's word on one student."""

from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from grader.model.attempts import Entry
from grader.model.course import Course
from grader.model.errors import GraderError, UsageError
from grader.model.results import Dossier, GradebookRow, Result
from grader.workflows.assess import Assessment, assess
from grader.workflows.desk import DEFAULTS, Desk, Options, chosen, open_desk, the_one
from grader.workflows.expected import current_task
from grader.workflows.matching import find_student
from grader.workflows.reports import dossier, term_gradebook
from grader.workflows.run import grade


class Decided(NamedTuple):
    entry: Entry  # the one recorded; for undo, the one voided
    assessments: list[Assessment]
    attempts: int = 0  # taken back by an undo


class Shown(NamedTuple):
    dossiers: list[Dossier]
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
    with open_desk(course, options) as desk:
        student = find_student(desk, student)
        theirs = _handed_in(desk, student, assignment)
        if len(theirs) != 1:
            raise UsageError(
                f"Which assignment? Give --assignment, one of: {', '.join(theirs)}."
                if theirs
                else f"{student} has handed in nothing to review."
            )
        result = _result_of(assess(desk, current_task(desk, theirs[0])), student)
        entry = Entry("fraud" if fraud else "clear", datetime.now(UTC), theirs[0], student, reason)
        if result and result.counted:
            attempt = result.counted.attempt
            entry = replace(entry, program=attempt.program, sender=attempt.sender.key)
        return _decide(desk, entry)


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
    name = the_one(course, assignment)
    most = course.assignments[name].max_grade
    if deadline is None and extra_submissions is None and grade is None:
        raise UsageError("Give --deadline, --extra-submissions or --grade.")
    if grade is not None and not 0 <= grade <= most:
        raise UsageError(f"--grade must be from 0 to {most:g}.")
    with open_desk(course, options) as desk:
        # With no roster, more time may be given to someone who has not yet appeared.
        known = course.roster or grade is not None
        student = find_student(desk, student, must_exist=bool(known))
        entry = Entry("adjust", datetime.now(UTC), name, student, reason)
        entry = replace(entry, deadline=deadline, extra_submissions=extra_submissions, grade=grade)
        if grade is not None and not desk.begun(name):
            desk.warn(f"This takes effect once someone has handed in {name}.")
        return _decide(desk, replace(entry, max_grade=most))


def undo(course: Course, reason: str = "", options: Options = DEFAULTS) -> Decided:
    """Void the latest import, submit or decision that still stands."""
    with open_desk(course, options) as desk:
        ledger = desk.ledger
        with ledger.writing():
            acts = [entry for entry in ledger.entries() if entry.kind not in ("undo", "reading")]
            if not acts:
                raise GraderError("There is nothing to undo.")
            last, attempts = acts[-1], ledger.attempts_of(acts[-1].id)
            ledger.add_entry(Entry("undo", datetime.now(UTC), reason=reason, voids=last.id))
        touched = {last.assignment, *(attempt.assignment for attempt in attempts)}
        return Decided(last, _regrade(desk, touched), len(attempts))


def show(
    course: Course, student: str, assignment: str | None = None, options: Options = DEFAULTS
) -> Shown:
    with open_desk(course, options) as desk:
        student = find_student(desk, student)
        tasks = [current_task(desk, name) for name in desk.begun(assignment)]
        dossiers = [
            dossier(desk, assessment.task, result)
            for assessment in (grade(desk, tasks) if tasks else [])
            if (result := _result_of(assessment, student))
        ]
        if not dossiers:
            raise GraderError(f"{student} has no result yet. Run `grader run` first.")
        return Shown(
            dossiers, next((r for r in term_gradebook(desk) if r.student == student), None)
        )


def _handed_in(desk: Desk, student: str, assignment: str | None) -> list[str]:
    identities = desk.identities()
    theirs = {a.assignment for a in desk.ledger.attempts() if identities.of(a.sender) == student}
    return [name for name in chosen(desk.course, assignment) if name in theirs]


def _decide(desk: Desk, entry: Entry) -> Decided:
    if not entry.reason.strip():
        raise UsageError("Give a --reason. The ledger keeps it with the decision.")
    with desk.ledger.writing():
        desk.ledger.add_entry(entry)
    return Decided(entry, _regrade(desk, {entry.assignment}))


def _regrade(desk: Desk, names: set[str]) -> list[Assessment]:
    try:
        return grade(
            desk, [current_task(desk, name) for name in desk.course.assignments if name in names]
        )
    except GraderError as error:
        raise GraderError(
            f"That is recorded, so do not repeat it. But the grades could not be updated: {error}"
        ) from error


def _result_of(assessment: Assessment, student: str) -> Result | None:
    return next((result for result in assessment.results if result.student == student), None)
