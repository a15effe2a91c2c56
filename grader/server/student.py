"""A student's pages."""

import io
import secrets
from datetime import UTC, datetime
from functools import partial

from flask import Blueprint, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from markdown_it import MarkdownIt
from markupsafe import Markup
from msgspec.structs import replace

from grader.files import decode
from grader.kit.build import kit_zip
from grader.model.course import Assignment, Files, LoadedAssignment
from grader.model.runs import Comparison
from grader.report import public
from grader.report.listing import listings
from grader.report.publishing import public_tables
from grader.server.context import (
    Refusal,
    assignment_named,
    course,
    frame,
    home_url,
    own_attempts,
    own_standing,
    page,
    parts,
    refuse,
    term,
    user,
    words,
)
from grader.server.uploads import take_upload
from grader.term.histories import histories
from grader.views.dossier import report_for_student, student_report
from grader.views.figures import figure
from grader.views.gradebook import term_gradebook
from grader.views.grades import recorded_grades
from grader.views.student import AttemptView, StudentView, student_view
from grader.views.sums import average_lines

pages = Blueprint("student", __name__)
MARKDOWN = MarkdownIt("js-default")  # with tables; HTML stays text, and scripts are no links


@pages.get("/")
def home() -> ResponseReturnValue:
    if user().staff:
        return redirect(url_for("staff.home"))
    student, now = user().id, datetime.now(UTC)
    (own,) = term_gradebook(term(), [student], for_students=True).rows
    rows, language = [], course().language
    for name, settings in course().assignments.items():
        if settings.is_open(now):
            history = histories(term(), name, [student])[student]
            grade = figure(own.grades.get(name), language)
            rows.append((settings, _time(history.due), history.left, grade))
    average = average_lines(course(), own, language) if own.grades else []
    return page("home.html", rows=rows, average=average)


@pages.route("/assignments/<name>/", methods=["GET", "POST"])
def assignment(name: str) -> ResponseReturnValue:
    settings, refusal = assignment_named(name), None
    if request.method == "POST":
        try:
            numbered = take_upload(
                settings, request.form.get("key", ""), warn="anyway" not in request.form
            )
            return redirect(url_for(".attempt", name=name, number=numbered.number), 303)
        except Refusal as error:
            refusal = error
    loaded = parts().served.assignment(name, afresh=True)
    standing = None if user().staff else own_standing(settings)
    attempts = own_attempts(settings, standing) if standing else []
    history = standing.history if standing else None
    statements = loaded.statements if loaded else {}
    html = page(
        "assignment.html",
        assignment=settings,
        left=history.left if history else None,
        due=_time(history.due if history else settings.deadline),
        view=_view(settings) if standing else None,
        rows=[_row(settings, view) for view in reversed(attempts)],
        statement=_statement(statements),
        attachments=[one for one in statements if not one.endswith((".md", ".txt"))],
        has_kit=bool(loaded and (loaded.open_tests or settings.tests_of_student)),
        key=secrets.token_hex(16),
        refusal=refusal,
    )
    return html, refusal.status if refusal else 200


@pages.get("/assignments/<name>/attempts/<int:number>")
def attempt(name: str, number: int) -> ResponseReturnValue:
    settings = assignment_named(name)
    attempts = [] if user().staff else own_attempts(settings, own_standing(settings))
    if not 1 <= number <= len(attempts):
        refuse(404, "not-found")
    shown = attempts[number - 1]
    files = term().ledger.files(shown.digest)
    sources = listings(files, settings.main, language=course().language)
    return page(
        "attempt.html",
        assignment=settings,
        row=_row(settings, shown),
        view=None if shown.status == "queued" else _view(settings, number),
        sources=sources,
    )


@pages.get("/assignments/<name>/kit.zip")
def kit(name: str) -> ResponseReturnValue:
    packed = kit_zip(_loaded(name), course().language, home_url())
    return send_file(io.BytesIO(packed), download_name=f"arqs-{name}.zip", as_attachment=True)


@pages.get("/assignments/<name>/<file>")
def attachment(name: str, file: str) -> ResponseReturnValue:
    """One of the statement's files. Only a picture is shown in place."""
    if (content := _loaded(name).statements.get(file)) is None:
        refuse(404, "not-found")
    return send_file(
        io.BytesIO(content), download_name=file, as_attachment=not file.endswith((".png", ".jpg"))
    )


@pages.get("/class")
def class_table() -> ResponseReturnValue:
    if not (user().staff or course().class_table):
        refuse(404, "not-found")
    served = parts().served
    tables, codes = served.shared("public", partial(public_tables, term(), served.assignment))
    own = [words("your-code", code=codes[user().id])] if user().id in codes else []
    return public.page(course(), tables, datetime.now(UTC), frame() | {"notices": own})


def _loaded(name: str) -> LoadedAssignment:
    return parts().served.assignment(assignment_named(name).id, afresh=True) or refuse(
        404, "not-found"
    )


def _view(assignment: Assignment, number: int | None = None) -> StudentView:
    """Return the student's grade, with the tests of that attempt or of the one that counts."""
    loaded = parts().served.assignment(assignment.id) or LoadedAssignment(
        assignment, (), Comparison()
    )
    loaded = replace(loaded, assignment=assignment)  # recorded results need no suite that works
    (result,) = recorded_grades(term(), loaded, [user().id], quietly=True).results
    if number is None:
        return student_view(course(), report_for_student(term(), loaded, result))
    return student_view(
        course(), student_report(term(), loaded, result, result.attempts[number - 1])
    )


def _row(assignment: Assignment, view: AttemptView) -> dict[str, object]:
    if view.status == "graded":
        state = words("passed-of", passed=view.passed, total=len(view.tests))
    else:
        state = words(view.status, main=assignment.main_in_words, names="-")
    return {
        "number": view.number,
        "time": _time(view.time, "medium"),
        "digest": view.digest,
        "state": state,
        "queued": view.status == "queued",
        "grade": figure(view.grade, course().language),
        "counts": view.counts,
    }


def _time(time: datetime | None, form: str = "short") -> str:
    return f"{public.local_time(course(), time, form)} ({course().timezone.key})" if time else ""


def _statement(files: Files) -> Markup:
    """In the course's language, if there is a translation."""
    language = course().language
    for stem in (
        f"statement.{language}",
        f"statement.{language.replace('-', '_')}",
        f"statement.{language[:2]}",
        "statement",
    ):
        if f"{stem}.md" in files:
            return Markup(MARKDOWN.render(decode(files[f"{stem}.md"])[0]))
        if f"{stem}.txt" in files:
            return Markup("<pre>{}</pre>").format(decode(files[f"{stem}.txt"])[0])
    return Markup()
