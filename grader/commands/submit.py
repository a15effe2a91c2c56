"""`grader submit`: accept one attempt, then grade it."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from grader.authoring.expected_outputs import load_and_verify
from grader.files import write_whole
from grader.grading.accept import Receipt, accept, read_upload
from grader.grading.decisions import all_affected, regrade_after
from grader.grading.find_student import find_student
from grader.grading.histories import attempts_by
from grader.grading.queries import recorded_grades, student_report
from grader.grading.regrade import evaluate_attempts, record_grades
from grader.grading.reports import update_reports
from grader.grading.workspace import (
    DEFAULTS,
    Options,
    Workspace,
    open_workspace,
    require_one_assignment,
)
from grader.intake.archives import from_path
from grader.intake.submission import read_submission
from grader.ledger.lock import Locked, locked, state_folder
from grader.model.attempts import Submission, Submitter, digest
from grader.model.course import Course
from grader.model.errors import GraderError, SandboxError, UsageError
from grader.model.raw import RawSubmission
from grader.model.results import NumberedAttempt, StudentReport
from grader.report.text import changes_list
from grader.scoring.grades import met_error


class Submitted(NamedTuple):
    attempt: NumberedAttempt
    dossier: StudentReport


def submit(
    course: Course,
    student: str,
    file: Path,
    assignment: str | None = None,
    at: datetime | None = None,
    options: Options = DEFAULTS,
) -> Submitted:
    """Record and grade one attempt: a program, a folder or an archive.

    If grading is cut short, the attempt is kept, and the same call again spends no other.
    """
    now = datetime.now(UTC)  # before any wait, which must not make the attempt late
    name = require_one_assignment(course, assignment)
    if not file.exists() or not student.strip():
        raise UsageError(
            f"{file} does not exist." if student.strip() else "The student's id is empty."
        )
    with open_workspace(course, options, starts_ledger=True) as workspace:
        student, node = find_student(workspace, student.strip(), must_exist=False), from_path(file)
        if node.kind == "folder":
            raw = RawSubmission(Submitter(student), node.entries(), at or now)
            submission = read_submission(raw, workspace.submission_limits(name))
        else:
            submission = read_upload(workspace, name, student, {file.name: node}, at or now)
        if submission.problem:
            problem = f"{submission.problem}: {submission.remark}"
            raise UsageError(f"{file}: {problem}. No attempt was spent.")
        with _same_key_until_done(workspace, name, submission, at) as key:
            receipt = accept(workspace, name, submission, now, key)
            kept = f"Attempt {receipt.attempt.number} of {receipt.student} is kept"
            again = "The same `grader submit` finishes it, and spends no other attempt."
            try:
                return _grade(workspace, name, receipt)
            except KeyboardInterrupt:
                workspace.warn(f"{kept}. {again}")
                raise
            except GraderError as error:
                if isinstance(error, SandboxError):
                    _charge(workspace, receipt, "excused", "the sandbox failed")
                raise type(error)(f"{kept}, but is not graded yet: {error}\n{again}") from error


def _grade(workspace: Workspace, name: str, receipt: Receipt) -> Submitted:
    student, attempt = receipt.student, receipt.attempt.attempt
    loaded = load_and_verify(workspace, name)
    affected = all_affected(workspace, {name: [student]})
    team = affected.pop(name) or ()
    evaluated = evaluate_attempts(workspace, loaded, team, [attempt.id])
    tests = evaluated.verdicts.get(attempt.program, ())
    if tests and not met_error(tests) and workspace.ledger.charges().get(attempt.id) == "excused":
        _charge(workspace, receipt, "spent", "its result was shown after all")
    if changes := record_grades(workspace, evaluated):
        workspace.warn(changes_list(changes))
    for later in regrade_after(workspace, affected) if affected else ():
        if later.moves:
            workspace.warn(changes_list(later.moves))
    (result,) = recorded_grades(workspace, loaded, [student], quietly=True).results
    numbered = next(one for one in result.attempts if one.attempt.id == attempt.id)
    if result.unmatched:
        undo = f"grader undo {receipt.event}"
        workspace.warn(f"{student} is not on the roster. If that is a typo, run `{undo}`.")
    try:
        behind = [update_reports(workspace, loaded, one) for one in (student, *result.team)]
        if any(behind):
            workspace.warn("The class's page and gradebook.xlsx follow at the next `grader run`.")
    except (OSError, Locked) as error:
        workspace.warn(f"The reports could not be updated, which `grader run` will do: {error}")
    shown = (numbered, tests) if tests and numbered.state == "eligible" else None
    return Submitted(numbered, student_report(workspace, loaded, result, shown))


def _charge(workspace: Workspace, receipt: Receipt, state: str, cause: str) -> None:
    with workspace.ledger.writing():
        workspace.ledger.add_charge(receipt.attempt.attempt.id, state, cause)


@contextmanager
def _same_key_until_done(
    workspace: Workspace, name: str, submission: Submission, at: datetime | None
) -> Iterator[str]:
    """A file holds the key for as long as the student's latest submit is unfinished."""
    root, student, key = workspace.course.root, submission.sender.key, os.urandom(16).hex()
    if workspace.options.dry_run:
        yield key
        return
    stem = f"submit-{digest(name, student)}"
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(root, stem, seconds=0))
        except Locked:  # that one is still running, so this is another attempt
            yield key
            return
        path = state_folder(root) / stem
        unfinished = path.read_bytes().decode(errors="replace") if path.exists() else ""
        if event := workspace.ledger.event_with_key(unfinished):
            (attempt,) = workspace.ledger.attempts_of(event.id)
            theirs = [one for one in attempts_by(workspace, [student]) if one.assignment == name]
            same = attempt.program == submission.program and at in (None, attempt.time)
            key = unfinished if same and theirs[-1:] == [attempt] else key
        write_whole(path, key)
        yield key
        path.unlink()
