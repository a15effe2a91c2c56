"""The staff's pages on copying."""

from pathlib import Path

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from grader.commands.review import review
from grader.grading.copy_reports import case_of, last_comparison
from grader.grading.copying import compare_and_report
from grader.model.errors import GraderError, UsageError
from grader.report import copies as reports
from grader.report import text
from grader.server.context import assignment_named, course, frame, parts, refuse, user, workspace
from grader.server.staff import may_see, only_staff

pages = Blueprint("copies", __name__, url_prefix="/staff/assignments/<name>/copies")
pages.before_request(only_staff)


@pages.route("", methods=["GET", "POST"])
def index(name: str) -> ResponseReturnValue:
    case = _case(name)
    if request.method == "POST":
        try:
            against = list(map(Path, case.copies.against)) if case else []
            compare_and_report(workspace(), [name], against)
        except GraderError as error:
            flash(str(error)[:300])
        return redirect(url_for(".index", name=name), 303)
    values = frame() | {
        "home": url_for("staff.assignment", name=name),
        "href": lambda one: url_for(".pair", name=name, a=one.a, b=one.b),
    }
    return reports.copies_page(course(), name, case, frame=values)


@pages.route("/pair", methods=["GET", "POST"])
def pair(name: str) -> ResponseReturnValue:
    case, two, problem = _case(name), (request.args.get("a"), request.args.get("b")), ""
    found = (
        next((one for one in case.copies.pairs if (one.a, one.b) == two), None) if case else None
    )
    if not case or not found:
        refuse(404, "not-found")
    if request.method == "POST":
        form = request.form
        if form.get("student") not in two:
            refuse(403, "not-allowed")
        try:
            if form.get("compared") != case.copies.at.isoformat():
                raise UsageError("The class was compared again since you opened this page.")
            event, _, _ = review(
                course(),
                form["student"],
                fraud=form.get("decision") == "fraud",
                reason=form.get("reason", ""),
                assignment=name,
                options=parts().served.options._replace(by=user().id),
                copying=True,
            )
            flash(f"{text.decision(event, course().timezone)} (event {event.id})"[:300])
            return redirect(url_for(".pair", name=name, a=found.a, b=found.b), 303)
        except GraderError as error:
            problem = str(error)
    values = frame() | {"home": url_for(".index", name=name), "problem": problem}
    return reports.pair_page(case, found, values), 422 if problem else 200


def _case(name: str) -> reports.Case | None:
    """An assistant sees a pair only if they may see both students."""
    copies = last_comparison(workspace(), assignment_named(name).id)
    if not copies:
        return None
    pairs = (
        one
        for one in copies.pairs
        if all(who in copies.outside or may_see(who) for who in (one.a, one.b))
    )
    return case_of(workspace(), replace(copies, pairs=tuple(pairs)))
