"""What follows whatever moved grades: grade the attempts that it admitted, and write reports."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from grader.commands.workspace import Workspace
from grader.grading.grade_attempts import grade_queued
from grader.grading.recording import Update
from grader.hardcoding.check import check_students
from grader.model.errors import GraderError
from grader.model.events import Event
from grader.model.options import Warn
from grader.model.results import AssignmentGrades
from grader.report.text import changes_list
from grader.report.writing import class_grades, write_class, write_gradebook


class Decided(NamedTuple):
    entry: Event  # the one recorded; for undo, the one voided
    assessments: list[AssignmentGrades]
    attempts: int = 0  # that an undo took back, or that stand again


def conclude(workspace: Workspace, update: Update) -> list[AssignmentGrades]:
    """Call it once a decision is in the ledger."""
    try:
        with listing_moves_on_failure(workspace.warn, update):
            grade_and_check(workspace, update)
            assessments = report_classes(workspace, update.scored, update)
            if not workspace.options.dry_run:
                write_gradebook(workspace.term, update.students)
    except (GraderError, OSError) as error:
        raise GraderError(
            f"That is recorded, so do not repeat it. But not all could be updated: {error}"
        ) from error
    return assessments


def grade_and_check(workspace: Workspace, update: Update) -> None:
    term, runner = workspace.term, workspace.runner
    graded = grade_queued(term, runner, workspace.verified, update)
    if workspace.options.integrity:
        for name, students in graded.items():
            check_students(term, runner, workspace.verified(name), students)


def report_classes(
    workspace: Workspace, names: Iterable[str], update: Update
) -> list[AssignmentGrades]:
    """Return them in the course's order."""
    report = class_grades if workspace.options.dry_run else write_class
    wanted, assessments = set(names), []
    for name in (name for name in workspace.course.assignments if name in wanted):
        grades = report(workspace.term, workspace.load(name), workspace.runner.sandbox_name)
        assessments.append(grades._replace(moves=update.changes_in(name)))
    return assessments


@contextmanager
def listing_moves_on_failure(warn: Warn, update: Update) -> Iterator[None]:
    """They are recorded, so the next command would not list them."""
    try:
        yield
    except BaseException:
        list_moves(warn, update)
        raise


def list_moves(warn: Warn, update: Update) -> None:
    for name in update.scored:
        if moves := update.changes_in(name):
            warn(changes_list(moves))
