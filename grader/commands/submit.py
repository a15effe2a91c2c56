"""`grader submit`: accept one attempt, then grade it."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from grader.commands.concluding import grade_and_check, list_moves
from grader.commands.workspace import Workspace, open_workspace
from grader.files import write_whole
from grader.grading.accept import Receipt, accept
from grader.grading.recording import Update
from grader.intake.archives import from_path
from grader.intake.submission import read_submission
from grader.intake.uploads import read_upload, submission_limits
from grader.ledger.lock import Locked, locked, state_folder
from grader.model.attempts import Submission, Submitter, digest
from grader.model.course import Course
from grader.model.errors import GraderError, UsageError
from grader.model.events import Submit
from grader.model.options import DEFAULTS, Options
from grader.model.raw import RawSubmission
from grader.model.results import NumberedAttempt, StudentReport
from grader.report.writing import write_gradebook, write_students
from grader.term.finding import find_student
from grader.term.histories import attempts_by
from grader.term.term import Term
from grader.views.dossier import student_report
from grader.views.grades import recorded_grades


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
    name = course.select_one(assignment)
    if not file.exists() or not student.strip():
        raise UsageError(
            f"{file} does not exist." if student.strip() else "The student's id is empty."
        )
    with open_workspace(course, options, starts_ledger=True) as workspace:
        term, update = workspace.term, Update()
        student = find_student(term, student.strip(), must_exist=False)
        submission = _read(course, name, student, file, at or now)
        with _same_key_until_done(term, name, submission, at, options.dry_run) as key:
            event = Submit(at=now, assignment=name, students=(student,), key=key)
            receipt = accept(term, event, submission, update)
            kept = f"Attempt {receipt.attempt.number} of {student} is kept"
            again = "The same `grader submit` finishes it, and spends no other attempt."
            try:
                if receipt.repeated:
                    _spend_after_all(term, receipt)
                grade_and_check(workspace, update)
                return _report(workspace, receipt, update)
            except KeyboardInterrupt:
                term.warn(f"{kept}. {again}")
                raise
            except GraderError as error:
                raise type(error)(f"{kept}, but is not graded yet: {error}\n{again}") from error
            finally:
                list_moves(term.warn, update)


def _read(course: Course, name: str, student: str, file: Path, time: datetime) -> Submission:
    node, limits = from_path(file), submission_limits(course, name)
    if node.kind == "folder":
        submission = read_submission(
            RawSubmission(Submitter(student), node.entries(), time), limits
        )
    else:
        submission = read_upload(limits, student, {file.name: node}, time)
    if submission.problem:
        raise UsageError(
            f"{file}: {submission.problem}: {submission.remark}. No attempt was spent."
        )
    return submission


def _spend_after_all(term: Term, receipt: Receipt) -> None:
    """An attempt that was given back is being handed in again."""
    attempt = receipt.attempt.attempt.id
    with term.ledger.writing():
        if attempt in term.ledger.given_back() and term.ledger.queued([attempt]):
            term.ledger.add_charge(attempt, "spent", "it was handed in again")


def _report(workspace: Workspace, receipt: Receipt, update: Update) -> Submitted:
    term, student, attempt = workspace.term, receipt.student, receipt.attempt.attempt
    loaded = workspace.load(attempt.assignment)
    (result,) = recorded_grades(term, loaded, [student], quietly=True).results
    numbered = next(each for each in result.attempts if each.attempt.id == attempt.id)
    if result.unmatched:
        undo = f"grader undo {attempt.event}"
        term.warn(f"{student} is not on the roster. If that is a typo, run `{undo}`.")
    update.scored[attempt.assignment] |= {student, *result.team}
    if not workspace.options.dry_run:
        try:
            behind = [
                write_students(term, workspace.load(x), own) for x, own in update.scored.items()
            ]
            write_gradebook(term, update.students, workbook=not all(behind))
            if any(behind):
                term.warn("The class's page and gradebook.xlsx follow at the next `grader run`.")
        except (OSError, Locked) as error:
            term.warn(f"The reports could not be updated, which `grader run` will do: {error}")
    shown = numbered if numbered.state == "eligible" else None
    return Submitted(numbered, student_report(term, loaded, result, shown))


@contextmanager
def _same_key_until_done(
    term: Term, name: str, submission: Submission, at: datetime | None, dry_run: bool
) -> Iterator[str]:
    """A file holds the key for as long as the student's latest submit is unfinished."""
    root, student, key = term.course.root, submission.sender.key, os.urandom(16).hex()
    if dry_run:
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
        if event := term.ledger.event_with_key(unfinished):
            (attempt,) = term.ledger.attempts_of(event.id)
            theirs = [each for each in attempts_by(term, student) if each.assignment == name]
            same = attempt.program == submission.program and at in (None, attempt.time)
            key = unfinished if same and theirs[-1:] == [attempt] else key
        write_whole(path, key)
        yield key
        path.unlink()
