"""The staff's pages: the static reports, live, with forms for what the commands do."""

import difflib
from collections.abc import Iterator
from itertools import pairwise

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from grader.copying.kept import last_comparison
from grader.judge.excerpt import text_lines, visible
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import GraderError
from grader.model.events import Event, Review
from grader.model.results import AssignmentGrades, GradebookRow, StudentGrade
from grader.report import pages as reports
from grader.report import sheets, text
from grader.report.copies import Case
from grader.report.copy_pages import case_of
from grader.report.listing import MAX_COLUMNS, MAX_LINES
from grader.server.context import (
    Refusal,
    assignment_named,
    course,
    frame,
    page,
    parts,
    refuse,
    term,
    user,
)
from grader.server.forms import decide
from grader.term.decisions import begun
from grader.views.dossier import feedback_of, student_report
from grader.views.figures import moment
from grader.views.gradebook import term_gradebook
from grader.views.grades import recorded_grades

pages = Blueprint("staff", __name__, url_prefix="/staff")


@pages.before_request
def only_staff() -> None:
    if not user().staff:
        refuse(403, "not-allowed")


@pages.get("/")
def home() -> ResponseReturnValue:
    rows, flags = [], []
    for name, assignment in course().assignments.items():
        is_shown = begun(term(), name) and parts().served.assignment(name)
        results = _class(name).results if is_shown else []
        rows.append(
            (assignment, text.summary(results) if results else "Nothing has been graded yet.")
        )
        flags += reports.to_review(results)
    flags.sort(key=lambda one: one.integrity.level)
    return page(
        "staff.html",
        rows=rows,
        flags=flags,
        pairs={name: count for name in course().assignments if (count := _waiting_pairs(name))},
        kinds=reports.EVIDENCE,
        queued=len(parts().graders.queue),
    )


@pages.get("/gradebook")
def gradebook() -> ResponseReturnValue:
    def all_rows() -> list[GradebookRow]:
        return term_gradebook(term()).rows

    is_a_download = "csv" in request.args  # it is kept, so it must not lag as a page may
    rows = all_rows() if is_a_download else parts().served.shared("gradebook", all_rows)
    rows = [row for row in rows if may_see(row.student)]
    if is_a_download:
        headers = {
            "Content-Type": "text/csv; charset=utf-8",
            "Content-Disposition": "attachment; filename=gradebook.csv",
        }
        return sheets.gradebook_csv(rows), headers
    header, *table = sheets.gradebook_table(rows)
    return page("gradebook.html", header=header, rows=table)


@pages.get("/assignments/<name>/")
def assignment(name: str) -> ResponseReturnValue:
    grades = _class(name)
    values = frame() | {
        "href": lambda student: url_for(".student", name=name, student=student),
        "copies": url_for("copies.index", name=name),
    }
    return reports.class_page(
        course(), grades, lambda test: feedback_of(term().ledger, test), values
    )


@pages.route("/assignments/<name>/student", methods=["GET", "POST"])
def student(name: str) -> ResponseReturnValue:
    loaded, result = _student(name)
    problem = ""
    if request.method == "POST":
        try:
            decide(name, result)
            return redirect(url_for(".student", name=name, student=result.student), 303)
        except GraderError as error:
            problem = str(error)
    values = frame() | {
        "typed": request.form,
        "seen": max((points.id for points in result.markings), default=0),
        "problem": problem,
        "home": url_for(".assignment", name=name),
        "copies": url_for("copies.index", name=name),
    }
    adjustments = replace(result.adjustments, events=tuple(map(_discreet, result.decisions)))
    result = replace(result, adjustments=adjustments)
    report = student_report(term(), loaded, result)
    return reports.student_page(
        course(), report, "server/decide.html", values
    ), 422 if problem else 200


@pages.get("/assignments/<name>/changes")
def changes(name: str) -> ResponseReturnValue:
    _, result = _student(name)
    programs = [{}, *(term().ledger.files(one.attempt.program) for one in result.attempts)]
    steps = [
        (one, moment(one.attempt.time, course().timezone), list(_differences(*pair)))
        for one, pair in zip(result.attempts, pairwise(programs), strict=True)
    ]
    return page("changes.html", name=name, result=result, steps=steps[::-1])


def may_see(student: str) -> bool:
    person, sections = course().roster.get(student), [one.casefold() for one in user().sections]
    return not sections or (person is not None and person.section.casefold() in sections)


def visible_case(name: str) -> Case | None:
    """An assistant sees a pair only if they may see both students."""
    copies = last_comparison(course(), assignment_named(name).id)
    if not copies:
        return None
    pairs = (x for x in copies.pairs if all(y in copies.outside or may_see(y) for y in (x.a, x.b)))
    return case_of(term(), replace(copies, pairs=tuple(pairs)))


def _discreet(event: Event) -> Event:
    """Leave out what it says of a student in another section."""
    if (
        isinstance(event, Review)
        and event.copying in course().roster
        and not may_see(event.copying)
    ):
        return replace(event, copying="a student of another section", reason="", pairs=())
    return event


def _waiting_pairs(name: str) -> int:
    case = visible_case(name)
    return sum(map(case.is_waiting, case.copies.pairs)) if case else 0


def _loaded(name: str) -> LoadedAssignment:
    if not (loaded := parts().served.assignment(assignment_named(name).id)):
        raise Refusal(503, f"{name} cannot be shown until its tests are mended.")
    return loaded


def _class(name: str) -> AssignmentGrades:
    loaded = _loaded(name)
    grades = parts().served.shared(
        ("class", name), lambda: recorded_grades(term(), loaded, quietly=True)
    )
    return grades._replace(results=[one for one in grades.results if may_see(one.student)])


def _student(name: str) -> tuple[LoadedAssignment, StudentGrade]:
    loaded, who = _loaded(name), request.args.get("student", "")
    if not may_see(who):
        refuse(403, "not-allowed")
    results = recorded_grades(term(), loaded, [who], quietly=True).results
    return (loaded, results[0]) if results else refuse(404, "not-found")


def _differences(before: Files, after: Files) -> Iterator[str]:
    for name in sorted({*before, *after}):
        old, new = (text_lines(files.get(name, b""))[:MAX_LINES] for files in (before, after))
        lines = difflib.unified_diff(old, new, name, name, lineterm="") if old != new else ()
        yield from (visible(line[:MAX_COLUMNS].expandtabs(4)) for line in lines)
