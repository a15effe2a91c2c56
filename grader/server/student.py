"""A student's pages."""

import io
import secrets
from datetime import UTC, datetime
from functools import partial

from flask import Blueprint, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from markdown_it import MarkdownIt
from markupsafe import Markup

from grader.files import decode
from grader.grading.attempt_results import AttemptResult
from grader.grading.histories import standing_rules
from grader.grading.publishing import public_tables
from grader.grading.queries import (
    recorded_grades,
    report_for_student,
    student_report,
    term_gradebook,
)
from grader.kit.build import kit_zip
from grader.model.course import Assignment, Files, LoadedAssignment
from grader.report import public
from grader.report.listing import listings
from grader.report.student import StudentView, student_view
from grader.report.sums import average_lines
from grader.report.text import figure
from grader.server.context import (
    Refusal,
    assignment_named,
    course,
    frame,
    home_url,
    page,
    parts,
    refuse,
    user,
    words,
    workspace,
)
from grader.server.standing import Standing, own_standing
from grader.server.uploads import take_upload

pages = Blueprint("student", __name__)
MARKDOWN = MarkdownIt("js-default")  # with tables; HTML stays text, and scripts are no links


@pages.get("/")
def home() -> ResponseReturnValue:
    if user().staff:
        return redirect(url_for("staff.home"))
    student, now = user().id, datetime.now(UTC)
    (term,) = term_gradebook(workspace(), [student], for_students=True)
    rows = []
    for one in (one for one in course().assignments.values() if one.is_open(now)):
        history = standing_rules(workspace(), one.id, [student])[student]
        rows.append(
            (
                one,
                _time(history.due),
                history.left,
                figure(term.grades.get(one.id), course().language),
            )
        )
    average = average_lines(course(), term, course().language) if term.grades else []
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
    own = None if user().staff else own_standing(settings)
    view, counts = _overall(own) if own else (None, None)
    statements = loaded.statements if loaded else {}
    html = page(
        "assignment.html",
        assignment=settings,
        own=own,
        due=_time(own.history.due if own else settings.deadline),
        view=view,
        rows=[_row(settings, one, counts) for one in reversed(own.attempts)] if own else [],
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
    own = None if user().staff else own_standing(settings)
    if not own or not 1 <= number <= len(own.attempts):
        refuse(404, "not-found")
    one = own.attempts[number - 1]
    view, counts = _overall(own, one) if one.status == "graded" else (None, None)
    files = workspace().ledger.files(one.numbered.attempt.program)
    sources = listings(files, settings.main, language=course().language)
    return page(
        "attempt.html",
        assignment=settings,
        row=_row(settings, one, counts),
        view=view,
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
    served = parts().served
    tables, codes = served.shared("public", partial(public_tables, workspace(), served.assignment))
    own = [words("your-code", code=codes[user().id])] if user().id in codes else []
    return public.page(course(), tables, datetime.now(UTC), frame() | {"notices": own})


def _loaded(name: str) -> LoadedAssignment:
    return parts().served.assignment(assignment_named(name).id, afresh=True) or refuse(
        404, "not-found"
    )


def _overall(
    own: Standing, of: AttemptResult | None = None
) -> tuple[StudentView | None, int | None]:
    """The student's grade with the tests of this attempt, and the number of the one that counts."""
    results = (
        own.loaded and recorded_grades(workspace(), own.loaded, [user().id], quietly=True).results
    )
    if not own.loaded or not results:
        return None, None
    (result,) = results
    if of:
        report = student_report(workspace(), own.loaded, result, (of.numbered, of.results))
    else:
        report = report_for_student(workspace(), own.loaded, result)
    secret = own.loaded.assignment.counts == "best" and report.held_until
    return student_view(
        course(), report
    ), result.counted.number if result.counted and not secret else None


def _row(assignment: Assignment, one: AttemptResult, counts: int | None) -> dict[str, object]:
    if one.status == "graded":
        state = words("passed-of", passed=one.passed, total=len(one.tests))
    else:
        state = words(one.status, main=assignment.main_in_words, names="-")
    return {
        "number": one.numbered.number,
        "time": _time(one.numbered.attempt.time, "medium"),
        "digest": one.numbered.attempt.program,
        "state": state,
        "queued": one.status == "queued",
        "grade": figure(one.grade, course().language),
        "counts": one.numbered.number == counts,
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
