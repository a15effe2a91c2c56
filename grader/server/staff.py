"""The staff's pages: the static reports, live, with forms for what the commands do."""

import difflib
from collections.abc import Iterator
from itertools import pairwise

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from grader.copying.kept import last_comparison, was_compared
from grader.judge.excerpt import visible
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import GraderError
from grader.model.events import Event, RegradeRequest, Review
from grader.model.program_files import with_cells
from grader.model.results import AssignmentGrades, GradebookRow, StudentGrade
from grader.model.runs import natural
from grader.report import pages as reports
from grader.report import sheets
from grader.report.copies import Case
from grader.report.copy_pages import case_of
from grader.report.listing import MAX_COLUMNS, MAX_LINES, source_lines
from grader.server.access import INSTRUCTOR, is_at_least, may_see, may_undo
from grader.server.context import (
    assignment_named,
    course,
    frame,
    loaded_named,
    page,
    parts,
    refuse,
    term,
    user,
)
from grader.server.forms import decide, in_a_forms_words
from grader.server.marking_screen import hides_names
from grader.server.outbox import waiting_for_the_instructor
from grader.term.decisions import begun
from grader.term.exchanges import unanswered
from grader.views.dossier import feedback_of, named, student_report
from grader.views.figures import moment
from grader.views.gradebook import term_gradebook
from grader.views.grades import recorded_grades

pages = Blueprint("staff", __name__, url_prefix="/staff")


@pages.get("/")
def home() -> ResponseReturnValue:
    rows, flags = [], []
    for name, assignment in course().assignments.items():
        is_shown = begun(term(), name) and parts().served.assignment(name)
        results = _class(name).results if is_shown else []
        rows.append((assignment, results))
        flags += reports.to_review(results)
    flags.sort(key=lambda one: one.integrity.level)
    cases = {name: visible_case(name) for name in course().assignments}
    waiting = {x: sum(map(case.is_waiting, case.copies.pairs)) for x, case in cases.items() if case}
    return page(
        "staff.html",
        rows=rows,
        requests=list(_requests_for_the_user()),
        flags=flags,
        pairs={name: count for name, count in waiting.items() if count},
        outdated=[
            name for name, case in cases.items() if not case and was_compared(course(), name)
        ],
        kinds=reports.EVIDENCE,
        for_the_instructor=list(waiting_for_the_instructor()) if user().manages else [],
        queued=len(parts().graders.queue),
    )


def _requests_for_the_user() -> Iterator[tuple[RegradeRequest, str, str]]:
    """Yield each with whose it is and its time. An instructor also sees the markers' requests."""
    for name in course().assignments:
        for asked in unanswered(term(), name):
            student = term().identities().current(asked.student)
            if may_see(student) and (asked.marker == user().id or is_at_least(INSTRUCTOR)):
                is_hidden = asked.attempt and hides_names(name)
                who = f"#{asked.attempt}" if is_hidden else named(term(), student)
                yield asked, who, moment(asked.at, course().timezone)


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
    notes = [cells[-1] for cells in table]
    return page("gradebook.html", names=header[3:-2], rows=list(zip(rows, notes, strict=True)))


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
            problem = in_a_forms_words(str(error))
    adjustments = replace(result.adjustments, events=tuple(map(_discreet, result.decisions)))
    report = student_report(term(), loaded, replace(result, adjustments=adjustments))
    report = replace(report, undone=tuple((_discreet(x), undo) for x, undo in report.undone))
    case = visible_case(name)
    pairs = (
        [x for x in case.listed if result.student in (x.a, x.b) and x.level != "clear"]
        if case
        else []
    )
    values = frame() | {
        "typed": request.form,
        "problem": problem,
        "home": url_for(".assignment", name=name),
        "copies": url_for("copies.index", name=name),
        "pairs": [(pair, case.standing(pair)) for pair in pairs] if case else [],
        "class_wide": {x.id for x in report.class_wide}
        | {x.id for x in result.decisions if x.students[1:]},
        "may_undo": lambda number: (event := term().ledger.event(number)) and may_undo(event),
    }
    html = reports.student_page(course(), report, "server/decide.html", values)
    return html, 422 if problem else 200


@pages.get("/assignments/<name>/changes")
def changes(name: str) -> ResponseReturnValue:
    _, result = _student(name)
    programs = [{}, *(term().ledger.files(one.attempt.program) for one in result.attempts)]
    steps = [
        (one, moment(one.attempt.time, course().timezone), list(_differences(*pair)))
        for one, pair in zip(result.attempts, pairwise(programs), strict=True)
    ]
    return page("changes.html", name=name, result=result, steps=steps[::-1])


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


def _class(name: str) -> AssignmentGrades:
    loaded = loaded_named(name)
    grades = parts().served.shared(
        ("class", name), lambda: recorded_grades(term(), loaded, quietly=True)
    )
    return grades._replace(results=[one for one in grades.results if may_see(one.student)])


def _student(name: str) -> tuple[LoadedAssignment, StudentGrade]:
    loaded, who = loaded_named(name), request.args.get("student", "")
    results = recorded_grades(term(), loaded, [who], quietly=True).results
    return (loaded, results[0]) if results else refuse(404, "not-found")


def _differences(before: Files, after: Files) -> Iterator[str]:
    before, after = with_cells(before), with_cells(after)
    for name in sorted({*before, *after}, key=natural):
        old, new = (source_lines(files.get(name, b""))[:MAX_LINES] for files in (before, after))
        lines = difflib.unified_diff(old, new, name, name, lineterm="") if old != new else ()
        yield from (visible(line[:MAX_COLUMNS].expandtabs(4)) for line in lines)
