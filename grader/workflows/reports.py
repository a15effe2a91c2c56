"""Write the instructor's reports."""

from collections.abc import Sequence

from grader import __version__
from grader.files import write_whole
from grader.model.attempts import digest
from grader.model.course import Task
from grader.model.results import Dossier, GradebookRow, Result
from grader.report import pages, sheets
from grader.report.document import results_json
from grader.report.text import file_name
from grader.scoring.gradebook import gradebook
from grader.scoring.grades import is_fraud
from grader.workflows.assess import Assessment, by_present_id, decisions_by_student, settings_digest
from grader.workflows.desk import Desk
from grader.workflows.testing import outcome_of


def write_reports(desk: Desk, assessments: Sequence[Assessment]) -> None:
    if desk.options.dry_run:
        return
    reports = desk.course.reports
    for task, sandbox, results, _ in assessments:
        folder = reports / task.assignment.id
        write_whole(folder / "scores.csv", sheets.scores_csv(results))
        write_whole(folder / "results.json", results_json(sandbox, results))
        _write_pages(desk, task, sandbox, results)
    rows = term_gradebook(desk)
    write_whole(reports / "gradebook.csv", sheets.gradebook_csv(rows))
    # Unlike the CSV, the workbook takes long enough to be worth skipping.
    workbook, made_from = reports / "gradebook.xlsx", digest(__version__, rows)
    if not workbook.exists() or desk.cache.get(workbook.name, str) != made_from:
        write_whole(workbook, sheets.gradebook_xlsx(rows))
        desk.cache.put([(workbook.name, made_from)])


def term_gradebook(desk: Desk, *, with_fraud: bool = True) -> list[GradebookRow]:
    """From each assignment's grades as last recorded."""
    course, identities = desk.course, desk.identities()
    marks = {}
    for name, assignment in course.assignments.items():
        if found := by_present_id(desk.ledger.latest_marks(name), identities):
            marks[name] = found
            if any(mark.student != student for student, mark in found.items()) or any(
                mark.settings != settings_digest(assignment) for mark in list(found.values())[:1]
            ):
                desk.warn(
                    f"The settings of {name}, or the roster, changed after it was graded. "
                    f"To bring the gradebook up to date, run `grader run -a {name}`."
                )
    decisions = decisions_by_student(desk.ledger.entries(), identities)
    frauds = {pair for pair, theirs in decisions.items() if with_fraud and is_fraud(theirs)}
    return gradebook(course, marks, frauds, identities.names)


def dossier(desk: Desk, task: Task, result: Result) -> Dossier:
    shown = result.counted or (result.attempts[-1] if result.attempts else None)
    return Dossier(
        task,
        result,
        desk.ledger.files(shown.attempt.program) if shown else {},
        tuple(outcome_of(desk, test) if test.key else None for test in result.tests),
        tuple(desk.ledger.marks_of(task.assignment.id, result.student)),
        {
            one.number: sorted(desk.ledger.files(one.attempt.program))
            for one in result.attempts
            if one.state == "no-main-file"
        },
    )


def _write_pages(desk: Desk, task: Task, sandbox: str, results: Sequence[Result]) -> None:
    """A page is written again only if what it shows has changed."""
    course, name = desk.course, task.assignment.id
    folder = course.reports / name
    common = digest(__version__, task, course.name, course.language, str(course.timezone), sandbox)
    before = desk.recall(f"pages/{name}", dict[str, str]) or {}
    present = {path.name for path in (folder / "students").glob("*.html")}
    now = {}
    for result in results:
        page = file_name(result.student) + ".html"
        now[page] = digest(common, result)
        if page not in present or before.get(page) != now[page]:
            html = pages.student_page(course, dossier(desk, task, result))
            write_whole(folder / "students" / page, html)
    for page in present - now.keys():
        (folder / "students" / page).unlink()
    if now != before or not (folder / "index.html").exists():
        html = pages.class_page(course, task, sandbox, results, lambda test: outcome_of(desk, test))
        write_whole(folder / "index.html", html)
        desk.cache.put([(f"pages/{name}", now)])
