"""`grader run` and `grader submit`."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from grader.grading.expected_outputs import load_and_verify
from grader.grading.import_submissions import policy_of, record
from grader.grading.regrade import AssignmentGrades, assess
from grader.grading.reports import report, write_reports
from grader.grading.workspace import (
    DEFAULTS,
    Options,
    Workspace,
    open_workspace,
    require_one_assignment,
    select_assignments,
)
from grader.intake.archives import from_path
from grader.intake.batch import read_path
from grader.intake.submission import read_submission
from grader.model.attempts import Event, Submitter
from grader.model.course import Course, LoadedAssignment
from grader.model.errors import UsageError
from grader.model.raw import RawSubmission
from grader.model.results import NumberedAttempt, StudentReport
from grader.model.runs import MAIN


class Graded(NamedTuple):
    assessments: list[AssignmentGrades]
    new_attempts: int


class Submitted(NamedTuple):
    attempt: NumberedAttempt
    dossier: StudentReport


def run(
    course: Course,
    path: Path | None = None,
    assignment: str | None = None,
    options: Options = DEFAULTS,
) -> Graded:
    """Record what is new under `path`, then grade. With no path, grade what the ledger holds."""
    select_assignments(course, assignment)
    batches = read_path(course, path, assignment, options.listener.warn) if path else []
    with open_workspace(course, options) as workspace:
        begun = workspace.begun(assignment)
        batches = [one for one in batches if one.submissions or one.assignment in begun]
        names = [batch.assignment for batch in batches] if path else begun
        if not names:
            raise UsageError(
                f"There are no submissions in {path}. Each student needs a folder with a main.py."
                if path
                else "Nothing has been handed in yet. Give a folder or a zip of submissions."
            )
        # All that can refuse the run comes before anything is recorded.
        loaded_assignments = {
            name: load_and_verify(workspace, name) for name in course.assignments if name in names
        }
        for loaded in loaded_assignments.values():
            if loaded.reference is None:
                workspace.sandbox(loaded)
        source = str(path).encode(errors="replace").decode()
        new = record(
            workspace, [(one, loaded_assignments[one.assignment]) for one in batches], source
        )
        return Graded(grade(workspace, list(loaded_assignments.values())), new)


def grade(
    workspace: Workspace, loaded_assignments: Sequence[LoadedAssignment]
) -> list[AssignmentGrades]:
    assessments = [assess(workspace, loaded) for loaded in loaded_assignments]
    write_reports(workspace, assessments)
    return assessments


def submit(
    course: Course,
    student: str,
    file: Path,
    assignment: str | None = None,
    at: datetime | None = None,
    options: Options = DEFAULTS,
) -> Submitted:
    """Record and grade one attempt: a program, a folder or a zip."""
    now = datetime.now(UTC)  # before any wait, which must not make the attempt late
    if not file.exists() or not student.strip():
        raise UsageError(
            f"{file} does not exist." if student.strip() else "The student's id is empty."
        )
    node = from_path(file)
    contents = node.children() or {MAIN if file.suffix.lower() == ".py" else file.name: node}
    from grader.grading.find_student import find_student

    with open_workspace(course, options) as workspace:
        loaded = load_and_verify(workspace, require_one_assignment(course, assignment))
        workspace.sandbox(loaded)
        name = loaded.assignment.id
        student = find_student(workspace, student.strip(), must_exist=False)
        submission = read_submission(
            RawSubmission(Submitter(student), contents, at or now), policy_of(loaded)
        )
        if submission.problem:
            raise UsageError(
                f"{file}: {submission.problem}: {submission.remark}. No attempt was spent."
            )
        with workspace.ledger.writing():
            entry = workspace.ledger.add_entry(Event("submit", now, name, student))
            recorded = workspace.ledger.add_attempt(entry, name, submission)
        (assessment,) = grade(workspace, [loaded])
        if any(result.status == "grader-error" for result in assessment.results):
            (assessment,) = grade(
                workspace, [loaded]
            )  # a second chance, and the attempt is now excused
        result, numbered = next(
            (result, one)
            for result in assessment.results
            for one in result.attempts
            if one.attempt.id == recorded
        )
        if result.unmatched:
            workspace.warn(f"{student} is not on the roster. If that is a typo, run `grader undo`.")
        return Submitted(numbered, report(workspace, loaded, result))
