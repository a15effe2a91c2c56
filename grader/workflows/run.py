"""`grader run` and `grader submit`."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from grader.intake.delivery import read_path
from grader.intake.program import Parcel, unwrap
from grader.intake.tree import from_path
from grader.model.attempts import Entry, Sender
from grader.model.course import Course, Task
from grader.model.errors import UsageError
from grader.model.results import Dossier, Placed
from grader.model.runs import MAIN
from grader.workflows.assess import Assessment, assess
from grader.workflows.desk import DEFAULTS, Desk, Options, chosen, open_desk, the_one
from grader.workflows.expected import current_task
from grader.workflows.record import policy_of, record
from grader.workflows.reports import dossier, write_reports


class Graded(NamedTuple):
    assessments: list[Assessment]
    new_attempts: int


class Submitted(NamedTuple):
    attempt: Placed
    dossier: Dossier


def run(
    course: Course,
    path: Path | None = None,
    assignment: str | None = None,
    options: Options = DEFAULTS,
) -> Graded:
    """Record what is new under `path`, then grade. With no path, grade what the ledger holds."""
    chosen(course, assignment)
    deliveries = read_path(course, path, assignment, options.listener.warn) if path else []
    with open_desk(course, options) as desk:
        begun = desk.begun(assignment)
        deliveries = [one for one in deliveries if one.parcels or one.assignment in begun]
        names = [delivery.assignment for delivery in deliveries] if path else begun
        if not names:
            raise UsageError(
                f"There are no submissions in {path}. Each student needs a folder with a main.py."
                if path
                else "Nothing has been handed in yet. Give a folder or a zip of submissions."
            )
        # All that can refuse the run comes before anything is recorded.
        tasks = {name: current_task(desk, name) for name in course.assignments if name in names}
        for task in tasks.values():
            if task.reference is None:
                desk.sandbox(task)
        source = str(path).encode(errors="replace").decode()
        new = record(desk, [(one, tasks[one.assignment]) for one in deliveries], source)
        return Graded(grade(desk, list(tasks.values())), new)


def grade(desk: Desk, tasks: Sequence[Task]) -> list[Assessment]:
    assessments = [assess(desk, task) for task in tasks]
    write_reports(desk, assessments)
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
    from grader.workflows.matching import find_student

    with open_desk(course, options) as desk:
        task = current_task(desk, the_one(course, assignment))
        desk.sandbox(task)
        name = task.assignment.id
        student = find_student(desk, student.strip(), must_exist=False)
        upload = unwrap(Parcel(Sender(student), contents, at or now), policy_of(task))
        if upload.problem:
            raise UsageError(f"{file}: {upload.problem}: {upload.remark}. No attempt was spent.")
        with desk.ledger.writing():
            entry = desk.ledger.add_entry(Entry("submit", now, name, student))
            recorded = desk.ledger.add_attempt(entry, name, upload)
        (assessment,) = grade(desk, [task])
        if any(result.status == "grader-error" for result in assessment.results):
            (assessment,) = grade(desk, [task])  # a second chance, and the attempt is now excused
        result, placed = next(
            (result, one)
            for result in assessment.results
            for one in result.attempts
            if one.attempt.id == recorded
        )
        if result.unmatched:
            desk.warn(f"{student} is not on the roster. If that is a typo, run `grader undo`.")
        return Submitted(placed, dossier(desk, task, result))
