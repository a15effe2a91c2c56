"""The staff's pages on copying."""

from pathlib import Path

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from grader.commands.copies import copies
from grader.commands.review import review
from grader.model.errors import GraderError, UsageError
from grader.report import copies as reports
from grader.server.context import course, frame, parts, refuse, user
from grader.server.forms import announce, in_a_forms_words, is_fraud, only_once
from grader.server.staff import visible_case

pages = Blueprint("copies", __name__, url_prefix="/staff/assignments/<name>/copies")


@pages.route("", methods=["GET", "POST"])
def index(name: str) -> ResponseReturnValue:
    case = visible_case(name)
    if request.method == "POST":
        try:
            against = list(map(Path, case.copies.against)) if case else []
            copies(course(), name, against, parts().served.options)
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
    case, two, problem = visible_case(name), (request.args.get("a"), request.args.get("b")), ""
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
            with only_once() as is_first:
                if is_first:
                    decided = review(
                        course(),
                        form["student"],
                        fraud=is_fraud(),
                        reason=form.get("reason", ""),
                        assignment=name,
                        options=parts().served.options._replace(by=user().id),
                        other=found.a if form["student"] == found.b else found.b,
                    )
                    announce(decided)
            return redirect(url_for(".pair", name=name, a=found.a, b=found.b), 303)
        except GraderError as error:
            problem = in_a_forms_words(str(error))
    values = frame() | {"home": url_for(".index", name=name), "problem": problem}
    return reports.pair_page(case, found, values), 422 if problem else 200
