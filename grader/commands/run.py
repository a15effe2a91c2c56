"""`grader run`."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from grader.authoring.expected_outputs import load_and_verify
from grader.authoring.soundness import soundness
from grader.grading.decisions import all_affected
from grader.grading.keep_higher import keep_higher_grades
from grader.grading.regrade import evaluate_attempts
from grader.grading.reports import prepare_to_report, record_and_report
from grader.grading.workspace import DEFAULTS, Options, open_workspace, select_assignments
from grader.intake.batch import read_path
from grader.intake.importing import import_submissions
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.results import AssignmentGrades
from grader.platforms.notes import read_worksheet


class Graded(NamedTuple):
    assessments: list[AssignmentGrades]
    new_attempts: int


def run(
    course: Course,
    path: Path | None = None,
    assignment: str | None = None,
    options: Options = DEFAULTS,
    *,
    take: Collection[str] = (),
    sheet: Path | None = None,
    keep_higher: bool = False,
) -> Graded:
    """Record what is new under `path`, then grade. With no path, grade what the ledger holds.

    For the students in `take`, a program that they had sent before is a new attempt. `sheet` is
    the platform's own, for what the download lacks. With `keep_higher`, a regrade lowers nobody.
    """
    select_assignments(course, assignment)
    if take and not path:
        raise UsageError("--take needs the folder or the zip that holds the student's program.")
    batches = read_path(course, path, assignment, options.listener.warn) if path else []
    worksheet = None
    if sheet:
        if not path or len(batches) != 1:
            raise UsageError("--sheet needs one assignment's download beside it.")
        senders = [raw.sender for raw in batches[0].submissions]
        worksheet = read_worksheet(course, batches[0].assignment, sheet, path, senders)
    with open_workspace(course, options, starts_ledger=True) as workspace:
        workspace.ledger.verify()
        begun = workspace.assignments_with_attempts(assignment)
        batches = [one for one in batches if one.submissions or one.assignment in begun]
        names = [batch.assignment for batch in batches] if path else begun
        if not names:
            raise UsageError(
                f"There are no submissions in {path}. Each student needs a folder of their own."
                if path
                else "Nothing has been handed in yet. Give a folder or a zip, such as submissions/."
            )
        if not options.dry_run:
            prepare_to_report()
        # All that can refuse the run comes before anything is recorded.
        affected = all_affected(workspace, dict.fromkeys(names))
        assignments = [load_and_verify(workspace, one) for one in affected]
        for loaded in assignments:
            for fault in soundness(workspace, loaded).faults:
                workspace.warn(f"{loaded.assignment.id} is not sound. {fault}")
        source = str(path).encode(errors="replace").decode()
        new = import_submissions(workspace, batches, source, take, worksheet)
        evaluated = [evaluate_attempts(workspace, loaded) for loaded in assignments]
        for one in evaluated if keep_higher else ():
            keep_higher_grades(workspace, one)
        return Graded(record_and_report(workspace, evaluated), new)
