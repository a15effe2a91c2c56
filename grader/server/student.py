"""A student's pages."""

import io
import secrets
from datetime import UTC, datetime
from functools import partial

from flask import Blueprint, flash, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from msgspec.structs import replace

from grader.commands.regrade_requests import (
    MAX_TEXT,
    AlreadyAsked,
    contestable_until,
    request_regrade,
)
from grader.course.statements import PICTURES, for_the_kit, statement_html
from grader.kit.build import kit_zip, what_students_lack
from grader.languages.notebooks import is_notebook
from grader.model.course import Assignment, LoadedAssignment
from grader.model.results import GradebookRow, StudentReport
from grader.model.runs import Comparison
from grader.report import public
from grader.report.listing import listings
from grader.report.publishing import public_tables
from grader.server import editor
from grader.server.context import (
    Refusal,
    assignment_named,
    course,
    frame,
    home_url,
    language,
    loaded_named,
    own_attempts,
    own_standing,
    page,
    parts,
    refuse,
    term,
    user,
    words,
)
from grader.server.trials import try_upload
from grader.server.uploads import take_upload
from grader.term.histories import histories
from grader.term.standings import Standing, held_until
from grader.views.cost import cost_at
from grader.views.dossier import named, report_for_student, student_report
from grader.views.figures import figure
from grader.views.gradebook import term_gradebook
from grader.views.grades import recorded_grades
from grader.views.student import student_view
from grader.views.sums import average_lines

pages = Blueprint("student", __name__)


@pages.get("/")
def home() -> ResponseReturnValue:
    if user().staff:
        return redirect(url_for("staff.home"))
    student, now, rows = user().id, datetime.now(UTC), []
    own = GradebookRow(student, "", "", {}, {}, None, (), unmatched=False)
    if student in course().roster:  # The sample student is not.
        (own,) = term_gradebook(term(), [student], for_students=True).rows
    for name, settings in course().assignments.items():
        if settings.is_open(now):
            history = histories(term(), name, [student])[student]
            grade, status = figure(own.grades.get(name), language()), own.statuses.get(name)
            rows.append((settings, _time(history.due), history, grade, status))
    average = average_lines(course(), own, language()) if own.grades else []
    return page("home.html", rows=rows, average=average)


@pages.route("/assignments/<name>/", methods=["GET", "POST"])
def assignment(name: str) -> ResponseReturnValue:
    settings = assignment_named(name)
    if request.method != "POST":
        return _assignment_page(settings)
    try:
        key = request.form.get("key", "")
        numbered = take_upload(settings, key, warn="anyway" not in request.form)
    except Refusal as refusal:
        return _assignment_page(settings, refusal=refusal), refusal.status
    return redirect(url_for(".attempt", name=name, number=numbered.number), 303)


@pages.post("/assignments/<name>/trials")
def trial(name: str) -> ResponseReturnValue:
    return page("trial.html", assignment=assignment_named(name), trial=try_upload(name))


@pages.get("/assignments/<name>/starts/<start>")
def start(name: str, start: str) -> ResponseReturnValue:
    return editor.opened(assignment_named(name), start)


@pages.get("/assignments/<name>/cost")
def cost(name: str) -> ResponseReturnValue:
    """A page that lies open asks for this again, as a deadline may pass meanwhile."""
    settings = assignment_named(name)
    return page(
        "cost.html",
        assignment=settings,
        cost=cost_at(term(), settings, user().id, datetime.now(UTC)),
    )


@pages.get("/assignments/<name>/attempts/<int:number>")
def attempt(name: str, number: int) -> ResponseReturnValue:
    settings = assignment_named(name)
    rows = _attempt_rows(settings, own_standing(settings))
    if not 1 <= number <= len(rows):
        refuse(404, "not-found")
    report, row = _report(settings, number), rows[number - 1]
    broken = {(rule.file, rule.line) for rule in report.broken_rules}
    return page(
        "attempt.html",
        assignment=settings,
        row=row,
        view=None if row["status"] == "queued" else student_view(course(), report),
        is_a_notebook=is_notebook(settings.main),
        sources=listings(report.files, settings.main, broken, language()),
    )


@pages.post("/assignments/<name>/requests")
def contest(name: str) -> ResponseReturnValue:
    settings, item = assignment_named(name), request.form.get("item", "")
    text = request.form.get("text", "").replace("\r\n", "\n").strip()
    report = _report(settings)
    try:
        if not contestable_until(term(), report):
            refuse(409, "cannot-contest")
        if not 0 < len(text) <= MAX_TEXT or item not in ("", *dict(settings.rubric)):
            refuse(422, "say-why", most=MAX_TEXT)
        request_regrade(term(), report, item, text)
    except AlreadyAsked:
        return _assignment_page(settings, unsent=Refusal(409, words("already-asked"))), 409
    except Refusal as refusal:
        return _assignment_page(settings, unsent=refusal), refusal.status
    flash(words("request-sent"))
    return redirect(url_for(".assignment", name=name), 303)


@pages.get("/assignments/<name>/kit.zip")
def kit(name: str) -> ResponseReturnValue:
    packed = kit_zip(loaded_named(name, afresh=True), course().language, home_url())
    return send_file(io.BytesIO(packed), download_name=f"arqs-{name}.zip", as_attachment=True)


@pages.get("/assignments/<name>/<path:file>")
def attachment(name: str, file: str) -> ResponseReturnValue:
    """Send one of the statement's files. Only a picture is shown in place."""
    loaded = loaded_named(name)
    files = {**for_the_kit(loaded.statements, name, course().language), **loaded.pictures}
    if file not in files:
        refuse(404, "not-found")
    is_a_picture = file.lower().endswith(PICTURES)
    own_name = file.rpartition("/")[2]
    return send_file(
        io.BytesIO(files[file]), download_name=own_name, as_attachment=not is_a_picture
    )


@pages.get("/class")
def class_table() -> ResponseReturnValue:
    if not (user().staff or course().class_table):
        refuse(404, "not-found")
    served = parts().served
    tables, codes = served.shared("public", partial(public_tables, term(), served.assignment))
    own = [words("your-code", code=codes[user().id])] if user().id in codes else []
    return public.page(course(), tables, datetime.now(UTC), frame() | {"notices": own})


def _assignment_page(
    settings: Assignment, refusal: Refusal | None = None, unsent: Refusal | None = None
) -> str:
    """`refusal` is that of an upload, and `unsent` that of a regrade request."""
    loaded = parts().served.assignment(settings.id, afresh=True)
    statements, pictures = (loaded.statements, loaded.pictures) if loaded else ({}, {})
    own: dict[str, object] = {"view": None, "left": None, "due": _time(settings.deadline)}
    rows = []
    if not user().staff:
        standing, report = own_standing(settings), _report(settings)
        rows = _attempt_rows(settings, standing)
        own = {
            "view": student_view(course(), report),
            "left": standing.history.left,
            "due": _time(standing.history.due),
            "cost": cost_at(term(), settings, user().id, datetime.now(UTC)),
            "contest_until": _time(contestable_until(term(), report)),
        }
    return page(
        "assignment.html",
        **own,
        assignment=settings,
        rows=rows[::-1],
        statement=Markup(statement_html(statements, course().language)),
        lacking=what_students_lack(loaded) if loaded and user().staff else [],
        attachments=[
            x for x in statements if not x.endswith((".md", ".txt")) and x not in pictures
        ],
        has_kit=bool(loaded and (loaded.open_tests or settings.tests_of_student)),
        has_trials=bool(loaded and loaded.open_tests),
        starts=editor.starts(settings, len(rows)),
        draft_key=editor.secret_for("the key of drafts"),
        draft_owner=editor.secret_for("the name of drafts")[:16],
        key=secrets.token_hex(16),
        refusal=refusal,
        unsent=unsent,
        typed=request.form if unsent else {},
        most=MAX_TEXT,
    )


def _report(assignment: Assignment, number: int | None = None) -> StudentReport:
    """Return the student's grade, with the tests of that attempt or of the one that counts."""
    nothing = LoadedAssignment(assignment, (), Comparison())
    loaded = parts().served.assignment(assignment.id) or nothing
    loaded = replace(loaded, assignment=assignment)  # recorded results need no suite that works
    (result,) = recorded_grades(term(), loaded, [user().id], quietly=True).results
    if number is None:
        return report_for_student(term(), loaded, result)
    return student_report(term(), loaded, result, result.attempts[number - 1])


def _attempt_rows(assignment: Assignment, standing: Standing) -> list[dict[str, object]]:
    history, rows = standing.history, list[dict[str, object]]()
    is_held = held_until(term(), assignment.id, history.due)
    for view, numbered in zip(own_attempts(assignment, standing), history.attempts, strict=True):
        if view.status == "graded":
            key = "passed-of-open" if is_held else "passed-of"
            state = words(key, passed=view.passed, total=len(view.tests))
        else:
            key = "late-and-over" if view.also_over_limit else view.status
            state = words(key, main=assignment.main_in_words, names="-")
        sender = term().identities().of(numbered.attempt.sender)
        rows.append(
            {
                "number": view.number,
                "time": _time(view.time, "medium"),
                "digest": view.digest,
                "status": view.status,
                "state": state,
                "grade": figure(view.grade, language()),
                "counts": view.counts,
                "sender": named(term(), sender) if history.team else "",
            }
        )
    return rows


def _time(time: datetime | None, form: str = "short") -> str:
    return f"{public.local_time(course(), time, form)} ({course().timezone.key})" if time else ""
