"""Write the instructor's reports."""

from collections.abc import Sequence

from grader import __version__
from grader.files import write_whole
from grader.grading.evaluate import outcome_of
from grader.grading.regrade import (
    AssignmentGrades,
    by_present_id,
    decisions_by_student,
    settings_digest,
)
from grader.grading.workspace import Workspace
from grader.model.attempts import digest
from grader.model.course import LoadedAssignment
from grader.model.results import GradebookRow, StudentGrade, StudentReport
from grader.report import pages, sheets
from grader.report.document import results_json
from grader.report.text import file_name
from grader.scoring.gradebook import gradebook
from grader.scoring.grades import is_fraud


def write_reports(workspace: Workspace, assessments: Sequence[AssignmentGrades]) -> None:
    if workspace.options.dry_run:
        return
    reports = workspace.course.reports
    for loaded, sandbox, results, _ in assessments:
        folder = reports / loaded.assignment.id
        write_whole(folder / "scores.csv", sheets.scores_csv(results))
        write_whole(folder / "results.json", results_json(sandbox, results))
        _write_pages(workspace, loaded, sandbox, results)
    rows = term_gradebook(workspace)
    write_whole(reports / "gradebook.csv", sheets.gradebook_csv(rows))
    # Unlike the CSV, the workbook takes long enough to be worth skipping.
    workbook, made_from = reports / "gradebook.xlsx", digest(__version__, rows)
    if not workbook.exists() or workspace.cache.get(workbook.name, str) != made_from:
        write_whole(workbook, sheets.gradebook_xlsx(rows))
        workspace.cache.put([(workbook.name, made_from)])


def term_gradebook(workspace: Workspace, *, with_fraud: bool = True) -> list[GradebookRow]:
    """From each assignment's grades as last recorded."""
    course, identities = workspace.course, workspace.identities()
    marks = {}
    for name, assignment in course.assignments.items():
        if found := by_present_id(workspace.ledger.latest_marks(name), identities):
            marks[name] = found
            if any(mark.student != student for student, mark in found.items()) or any(
                mark.settings != settings_digest(assignment) for mark in list(found.values())[:1]
            ):
                workspace.warn(
                    f"The settings of {name}, or the roster, changed after it was graded. "
                    f"To bring the gradebook up to date, run `grader run -a {name}`."
                )
    decisions = decisions_by_student(workspace.ledger.entries(), identities)
    frauds = {pair for pair, theirs in decisions.items() if with_fraud and is_fraud(theirs)}
    return gradebook(course, marks, frauds, identities.names)


def report(workspace: Workspace, loaded: LoadedAssignment, result: StudentGrade) -> StudentReport:
    shown = result.counted or (result.attempts[-1] if result.attempts else None)
    return StudentReport(
        loaded,
        result,
        workspace.ledger.files(shown.attempt.program) if shown else {},
        tuple(outcome_of(workspace, test) if test.key else None for test in result.tests),
        tuple(workspace.ledger.marks_of(loaded.assignment.id, result.student)),
        {
            one.number: sorted(workspace.ledger.files(one.attempt.program))
            for one in result.attempts
            if one.state == "no-main-file"
        },
    )


def _write_pages(
    workspace: Workspace, loaded: LoadedAssignment, sandbox: str, results: Sequence[StudentGrade]
) -> None:
    """A page is written again only if what it shows has changed."""
    course, name = workspace.course, loaded.assignment.id
    folder = course.reports / name
    common = digest(
        __version__, loaded, course.name, course.language, str(course.timezone), sandbox
    )
    before = workspace.recall(f"pages/{name}", dict[str, str]) or {}
    present = {path.name for path in (folder / "students").glob("*.html")}
    now = {}
    for result in results:
        page = file_name(result.student) + ".html"
        now[page] = digest(common, result)
        if page not in present or before.get(page) != now[page]:
            html = pages.student_page(course, report(workspace, loaded, result))
            write_whole(folder / "students" / page, html)
    for page in present - now.keys():
        (folder / "students" / page).unlink()
    if now != before or not (folder / "index.html").exists():
        html = pages.class_page(
            course, loaded, sandbox, results, lambda test: outcome_of(workspace, test)
        )
        write_whole(folder / "index.html", html)
        workspace.cache.put([(f"pages/{name}", now)])
