"""Write the instructor's reports from the recorded grades. Only what would differ is written."""

import csv
import os
from collections.abc import Callable, Collection, Iterable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from grader.files import write_whole
from grader.ledger.digests import test_digests
from grader.ledger.lock import locked
from grader.model.attempts import digest
from grader.model.course import LoadedAssignment
from grader.model.results import AssignmentGrades, GradebookRow
from grader.model.runs import natural
from grader.report import pages, sheets
from grader.report.copy_pages import write_copy_pages
from grader.report.document import results_json, with_results
from grader.report.text import file_name
from grader.term.decisions import begun
from grader.term.standings import Closing
from grader.term.term import Term
from grader.views.dossier import feedback_of, student_report
from grader.views.gradebook import NEVER, term_gradebook
from grader.views.grades import recorded_grades


class _KeptGradebook(NamedTuple):
    rows: list[GradebookRow]
    holds_until: datetime
    last_grade: int  # the last row of the ledger's grades that it took in
    made_from: str  # a digest of that row, and of all that bears on every student
    version: str  # a digest of the ledger's, if every student was worked out from it


def write_class(term: Term, loaded: LoadedAssignment, sandbox: str = "") -> AssignmentGrades:
    """Write one assignment's tables and pages. `sandbox` is the one just used, if any."""
    folder = term.course.reports / loaded.assignment.id
    with locked(term.course.root, "reports"):  # read inside it, so that the last writer is right
        grades = class_grades(term, loaded, sandbox)
        results, shown = grades.results, _digests(term, grades)
        made_from = digest(shown, grades.sandbox)
        _write_if_changed(
            term, folder / "scores.csv", made_from, partial(sheets.scores_csv, results)
        )
        document = partial(results_json, grades.sandbox, results)
        _write_if_changed(term, folder / "results.json", made_from, document)
    _write_student_pages(term, grades, shown)
    for name in _listed(folder / "students") - shown.keys():
        if name.endswith(".html"):
            (folder / "students" / name).unlink(missing_ok=True)
    page = partial(pages.class_page, term.course, grades, partial(feedback_of, term.ledger))
    _write_if_changed(term, folder / "index.html", made_from, page)
    write_copy_pages(term, [loaded.assignment.id])
    return grades


def class_grades(term: Term, loaded: LoadedAssignment, sandbox: str) -> AssignmentGrades:
    grades = recorded_grades(term, loaded)
    return (
        grades if grades.sandbox == "none" else grades._replace(sandbox=sandbox or grades.sandbox)
    )


def write_students(term: Term, loaded: LoadedAssignment, students: Collection[str]) -> bool:
    """Write their pages and their rows of the tables, at a cost that the class hardly raises.

    Returns False if the tables were missing or unlike ours, and all was written instead.
    """
    folder = term.course.reports / loaded.assignment.id
    scores, results = folder / "scores.csv", folder / "results.json"
    try:
        with locked(term.course.root, "reports"):
            grades = recorded_grades(term, loaded, students)
            table = sheets.with_rows(scores.read_bytes(), sheets.scores_csv(grades.results))
            write_whole(results, with_results(results.read_bytes(), grades.sandbox, grades.results))
            write_whole(scores, table)
    except (FileNotFoundError, ValueError, csv.Error):
        write_class(term, loaded)
        return False
    _write_student_pages(term, grades, _digests(term, grades))
    return True


def write_gradebook(term: Term, students: Iterable[str] | None, *, workbook: bool = True) -> None:
    """Work out again the rows of these students, and of any other whose grade has changed."""
    reports = term.course.reports
    with locked(term.course.root, "reports"):
        rows = _gradebook_rows(term, students)
        table = sheets.gradebook_table(rows)
        made_from = digest(table)
        _write_if_changed(term, reports / "gradebook.csv", made_from, partial(sheets.as_csv, table))
        if workbook or not (reports / "gradebook.xlsx").exists():
            make = partial(sheets.as_xlsx, "Gradebook", table)
            _write_if_changed(term, reports / "gradebook.xlsx", made_from, make)


def _gradebook_rows(term: Term, students: Iterable[str] | None) -> list[GradebookRow]:
    ledger, kept = term.ledger, term.cache.get("gradebook", _KeptGradebook)
    last_grade, version = ledger.tables.last_id("marks"), digest(ledger.version())
    common = _bears_on_every_student(term)

    def made_from(row: int) -> str:
        """A backup that was copied in can have another grade under that number."""
        return digest(common, ledger.tables.select("marks", "id = ?", row))

    changed, rows, holds_until = None, {}, NEVER
    if (
        kept
        and kept.made_from == made_from(kept.last_grade)
        and datetime.now(UTC) < kept.holds_until
    ):
        if kept.version == version:
            return kept.rows
        if students is not None:
            changed = {*students, *ledger.graded_since(kept.last_grade)}
            rows = {row.student: row for row in kept.rows if row.student not in changed}
            holds_until, version = kept.holds_until, ""
    new = term_gradebook(term, changed)
    rows |= {row.student: row for row in new.rows}
    in_order = [rows[student] for student in sorted(rows, key=natural)]
    holds_until = min(holds_until, new.holds_until)
    kept = _KeptGradebook(in_order, holds_until, last_grade, made_from(last_grade), version)
    term.cache.put([("gradebook", kept)])
    return in_order


def _bears_on_every_student(term: Term) -> str:
    course, names = term.course, begun(term)
    closings = [Closing(term, name).state for name in names]
    settings = course.assignments, course.max_grade, course.drop_lowest, course.fraud_zeroes
    people = list(course.roster.values()), term.ledger.tables.last_id("matches")
    return digest(names, closings, settings, str(course.timezone), people)


def _digests(term: Term, grades: AssignmentGrades) -> dict[str, str]:
    """Return a digest of what each student's page shows, by its file's name and in their order."""
    course, loaded = term.course, grades.task
    settings = course.name, course.language, str(course.timezone), loaded.assignment
    context = digest(settings, test_digests(loaded))
    return {f"{file_name(x.student)}.html": digest(context, x) for x in grades.results}


def _write_student_pages(term: Term, grades: AssignmentGrades, shown: dict[str, str]) -> None:
    course, loaded = term.course, grades.task
    folder, prefix = course.reports / loaded.assignment.id / "students", f"{loaded.assignment.id}/"
    by_file = dict(zip(shown, grades.results, strict=True))
    before, present = term.cache.get_many([prefix + name for name in shown], str), _listed(folder)
    stale = [x for x in shown if x not in present or before.get(prefix + x) != shown[x]]
    for name in stale:
        report = student_report(term, loaded, by_file[name])
        write_whole(folder / name, pages.student_page(course, report))
    term.cache.put([(prefix + name, shown[name]) for name in stale])


def _write_if_changed(
    term: Term, path: Path, made_from: str, make: Callable[[], bytes | str]
) -> None:
    key = path.relative_to(term.course.reports).as_posix()

    def state() -> str:
        status = path.stat()
        return digest(made_from, status.st_mtime_ns, status.st_size)

    if not path.exists() or term.cache.get(key, str) != state():
        write_whole(path, make())
        term.cache.put([(key, state())])


def _listed(folder: Path) -> set[str]:
    return set(os.listdir(folder)) if folder.exists() else set()
