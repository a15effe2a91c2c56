"""Write the instructor's reports from the recorded grades."""

from collections.abc import Sequence
from importlib import import_module
from threading import Thread

from msgspec.structs import replace

from grader.files import write_whole
from grader.grading.copy_reports import write_copy_pages
from grader.grading.queries import feedback_of, recorded_grades, student_report, term_gradebook
from grader.grading.regrade import Evaluated, record_grades
from grader.grading.workspace import Workspace
from grader.ledger.digests import test_digests
from grader.ledger.lock import locked
from grader.model.attempts import digest
from grader.model.course import LoadedAssignment
from grader.model.findings import Integrity
from grader.model.results import AssignmentGrades, StudentGrade
from grader.report import pages, sheets
from grader.report.document import results_json, with_result
from grader.report.text import changes_list, file_name


def prepare_to_report() -> None:
    """Load the writers in the background, while the command would only wait for the sandbox."""

    def load() -> None:
        pages.load_templates()
        for name in ("xlsxwriter", "tabulate"):
            import_module(name)

    Thread(target=load, daemon=True).start()


def record_and_report(
    workspace: Workspace, evaluated: Sequence[Evaluated]
) -> list[AssignmentGrades]:
    changes = []
    try:
        for one in evaluated:
            changes.append(record_grades(workspace, one))
        found = write_reports(workspace, [one.loaded for one in evaluated])
    except BaseException:  # the next run would not list them
        for moved in filter(None, changes):
            workspace.warn(changes_list(moved))
        raise
    return [one._replace(moves=moved) for one, moved in zip(found, changes, strict=True)]


def write_reports(
    workspace: Workspace, assignments: Sequence[LoadedAssignment]
) -> list[AssignmentGrades]:
    if workspace.options.dry_run:
        return [_grades(workspace, loaded) for loaded in assignments]
    reports = workspace.course.reports
    with locked(workspace.course.root, "reports"):  # read inside it, so the last writer is right
        found = [_grades(workspace, loaded) for loaded in assignments]
        rows = term_gradebook(workspace)
        for loaded, sandbox, results, _ in found:
            folder = reports / loaded.assignment.id
            write_whole(folder / "scores.csv", sheets.scores_csv(results))
            write_whole(folder / "results.json", results_json(sandbox, results))
        write_whole(reports / "gradebook.csv", sheets.gradebook_csv(rows))
    for grades in found:
        _write_pages(workspace, grades)
    write_copy_pages(workspace, [loaded.assignment.id for loaded in assignments])
    # Unlike the CSV, the workbook takes long enough to be worth skipping.
    workbook, made_from = reports / "gradebook.xlsx", digest(rows)
    if not workbook.exists() or workspace.cache.get(workbook.name, str) != made_from:
        write_whole(workbook, sheets.gradebook_xlsx(rows))
        workspace.cache.put([(workbook.name, made_from)])
    return found


def update_reports(workspace: Workspace, loaded: LoadedAssignment, student: str) -> bool:
    """Put one student's row in the tables, and write their page, at a cost that no class raises.

    Returns whether the class's page and the workbook were left as they were.
    """
    if workspace.options.dry_run:
        return False
    reports = workspace.course.reports
    paths = [reports / loaded.assignment.id / name for name in ("results.json", "scores.csv")]
    paths.append(reports / "gradebook.csv")
    with locked(workspace.course.root, "reports"):
        grades = recorded_grades(workspace, loaded, [student])
        results, scores, book = (path.read_bytes() if path.exists() else b"" for path in paths)
        tables = [
            with_result(results, grades.sandbox, grades.results[0]),
            sheets.with_row(scores, sheets.scores_csv(grades.results)),
            sheets.with_row(book, sheets.gradebook_csv(term_gradebook(workspace, [student]))),
        ]
        for path, table in zip(paths, tables, strict=True) if all(tables) else ():
            write_whole(path, table or b"")
    if all(tables):
        _write_student_pages(workspace, loaded, grades.results)
    else:  # one is missing, or has other columns
        write_reports(workspace, [loaded])
    return all(tables)


def _grades(workspace: Workspace, loaded: LoadedAssignment) -> AssignmentGrades:
    grades = recorded_grades(workspace, loaded)
    if workspace.options.integrity:
        return grades
    return grades._replace(results=[replace(one, integrity=Integrity()) for one in grades.results])


def _write_pages(workspace: Workspace, grades: AssignmentGrades) -> None:
    loaded, sandbox, results, _ = grades
    folder = workspace.course.reports / loaded.assignment.id
    shown = _write_student_pages(workspace, loaded, results)
    for path in (folder / "students").glob("*.html"):
        if path.name not in shown:
            path.unlink(missing_ok=True)
    key, made_from = f"{loaded.assignment.id}/index.html", digest(shown, sandbox)
    if not (folder / "index.html").exists() or workspace.cached(key, str) != made_from:
        html = pages.class_page(
            workspace.course, grades, lambda test: feedback_of(workspace, loaded, test, {})
        )
        write_whole(folder / "index.html", html)
        workspace.cache.put([(key, made_from)])


def _write_student_pages(
    workspace: Workspace, loaded: LoadedAssignment, results: Sequence[StudentGrade]
) -> dict[str, str]:
    """Only those that would differ. Returns a digest of what each shows, by its file's name."""
    course, name = workspace.course, loaded.assignment.id
    common = course.name, course.language, str(course.timezone), loaded.assignment
    context = digest(common, test_digests(loaded))
    shown, written = {}, []
    for result in results:
        path = course.reports / name / "students" / f"{file_name(result.student)}.html"
        key, shown[path.name] = f"{name}/{path.name}", digest(context, result)
        if not path.exists() or workspace.cached(key, str) != shown[path.name]:
            write_whole(path, pages.student_page(course, student_report(workspace, loaded, result)))
            written.append((key, shown[path.name]))
    workspace.cache.put(written)
    return shown
