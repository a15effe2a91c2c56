"""What the course's jobs do. Each calls the command that does the same in a terminal."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from grader.commands.backup import packed_course
from grader.commands.check import check
from grader.commands.check_report import check_report
from grader.commands.edit_assignment import (
    NotVerified,
    Upload,
    add_assignment,
    add_proposed,
    assignment_state,
    packed,
    replace_tests,
    tests_state,
)
from grader.commands.editing import ChangedMeanwhile, log_edit, opened_term
from grader.commands.export import export
from grader.commands.run import Graded, run
from grader.commands.team import team
from grader.commands.undo import undo
from grader.commands.workspace import open_workspace
from grader.judge.excerpt import listed, visible
from grader.locales import counted
from grader.model.course import Course
from grader.model.options import Options
from grader.report import text
from grader.server.jobs import Download, Job, Step
from grader.views.figures import figure

Work = Callable[[Job], None]


class Context(NamedTuple):
    course: Callable[[], Course]  # A job may wait its turn, so it asks when it starts.
    options: Callable[[Job], Options]


def adding(context: Context, name: str, upload: Upload, settings: Mapping[str, Any]) -> Work:
    def work(job: Job) -> None:
        with _offering_the_draft(job, name):
            what = add_assignment(context.course(), name, upload, settings, context.options(job))
        job.outcome = f"{name} is {what}."

    return work


def replacing(context: Context, name: str, upload: Upload, seen: str) -> Work:
    def replace(job: Job, *, saves: bool) -> str:
        course, options = context.course(), context.options(job)
        with _offering_the_draft(job, name):
            tests, job.lines = replace_tests(course, name, upload, options, seen, saves=saves)
        return tests

    def apply(job: Job, _: bool) -> None:
        before = Download(f"{name}-before.zip", packed(context.course().config, name))
        job.outcome = f"{name} has {replace(job, saves=True)}. New attempts use them, and no "
        job.outcome += "recorded grade has moved. To go back, upload the zip below."
        job.download = before

    def preview(job: Job) -> None:
        job.outcome = f"{name} would have {replace(job, saves=False)}. Nothing is saved yet."
        job.next = Step("Replace the tests", apply)

    return preview


def regrouping(context: Context, name: str, members: Sequence[str], reason: str) -> Work:
    """With no members, the teams follow the roster."""

    def work(job: Job) -> None:
        course, options = context.course(), context.options(job)
        decided = team(
            course,
            members,
            reason=reason,
            assignment=name,
            options=options,
            follow_roster=not members,
        )
        _tell(job, Graded(decided.assessments, 0), "moved")

    return work


def undoing(context: Context, number: int) -> Work:
    def work(job: Job) -> None:
        decided = undo(context.course(), options=context.options(job), number=number)
        _tell(job, Graded(decided.assessments, 0), "moved")

    return work


def checking(context: Context, name: str) -> Work:
    def work(job: Job) -> None:
        (findings,) = check(context.course(), name, context.options(job))
        job.outcome, *job.lines = check_report(findings)
        seen = tests_state(context.course(), name)

        def add(following: Job, _: bool) -> None:
            what = add_proposed(context.course(), findings, context.options(following), seen)
            following.outcome = f"{name}: {what}. No recorded grade has moved."

        if findings.proposals or findings.faulty:
            job.next = Step("Add what is proposed", add)

    return work


def grading(context: Context, name: str, download: Path | None, sheet: Path | None) -> Work:
    """Preview a regrade, together with the import of any download."""

    def work(job: Job) -> None:
        options = context.options(job)
        dry = options._replace(dry_run=True, integrity=False)
        with open_workspace(context.course(), options) as workspace:
            workspace.verified(name)  # It writes any missing output, which is no edit of anyone's.
            last_attempt = workspace.term.ledger.tables.last_id("attempts")
        seen = assignment_state(context.course(), name)
        graded = run(context.course(), download, name, dry, sheet=sheet)
        moves = _tell(job, graded, "would move")
        job.lines += [
            f"New attempt of {visible(result.student)}: {figure(result.grade) or 'no grade'}"
            for grades in graded.assessments
            for result in grades.results
            if result.counted and result.counted.attempt.id > last_attempt
        ]
        job.outcome += " Nothing is recorded yet."

        def apply(following: Job, keeps_higher: bool) -> None:
            if assignment_state(context.course(), name) != seen:
                raise ChangedMeanwhile(f"the tests or the settings of {name}")
            course, own = context.course(), context.options(following)
            done = run(course, download, name, own, sheet=sheet, keep_higher=keeps_higher)
            moved = _tell(following, done, "moved")
            with opened_term(course, own) as term:
                log_edit(term, f"graded again, and {counted(moved, 'grade')} moved", name)

        falls = any(
            move.before is not None and (move.after or 0) < move.before
            for grades in graded.assessments
            for move in grades.moves
        )
        choice = "Lower nobody's grade" if moves and falls else ""
        job.next = Step("Import and grade" if download else "Apply the regrade", apply, choice)

    return work


def exporting(context: Context, name: str, sheet: Path, column: str, *, zero_missing: bool) -> Work:
    def work(job: Job) -> None:
        output, options = job.folder / f"{sheet.stem}-graded.csv", context.options(job)
        course = context.course()
        _, filled = export(
            course, sheet, output, name, column or None, options, zero_missing=zero_missing
        )
        job.outcome = f"{counted(filled.grades, 'grade is', 'grades are')} filled in."
        job.lines = [f"Left as it was: {visible(line)}" for line in filled.rows_left]
        job.lines += [f"Has no row: {visible(student)}" for student in filled.students_left]
        job.download = Download(output.name, output)

    return work


def backing_up(context: Context) -> Work:
    def work(job: Job) -> None:
        path = packed_course(context.course(), job.folder)
        job.outcome = "The backup holds the closed tests and the server's keys, so keep it private."
        job.download = Download(path.name, path)

    return work


@contextmanager
def _offering_the_draft(job: Job, name: str) -> Iterator[None]:
    try:
        yield
    except NotVerified as error:
        job.download = Download(f"{name}-to-mend.zip", error.packed)
        job.warn("Below is the upload in grader's own form. You may mend that, and upload it.")
        raise


def _tell(job: Job, graded: Graded, verb: str) -> int:
    """Return how many grades move."""
    results = [result for grades in graded.assessments for result in grades.results]
    moves = [grades.moves for grades in graded.assessments if grades.moves]
    count = sum(map(len, moves))
    job.outcome = f"{counted(graded.new_attempts, 'new attempt')}, and " * bool(graded.new_attempts)
    job.outcome += f"{counted(count, 'grade')} {verb}."
    job.lines = [f"{x.task.assignment.id}: {text.summary(x.results)}" for x in graded.assessments]
    for own in moves:
        job.lines += [
            f"Grades that {verb} in {own[0].assignment}:",
            *text.changes_list(own).split("\n")[1:],
        ]
    if strangers := list(dict.fromkeys(x.student for x in results if x.unmatched)):
        job.warn(f"Not on the roster: {listed(strangers)}. Add each as an id, or under `aliases`.")
    if failed := [result.student for result in results if result.met_error]:
        job.warn(f"An attempt of {listed(failed)} could not be graded. It costs them nothing.")
    return count
