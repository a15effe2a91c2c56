"""Staff see the pages as one student does, or as any would. Nothing can be handed in so."""

from flask import Blueprint, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from grader.ledger.accounts import Account
from grader.model.errors import UsageError
from grader.server.access import may_see
from grader.server.context import Refusal, assignment_named, course, refuse, term
from grader.term.finding import find_student
from grader.term.histories import SAMPLE

pages = Blueprint("viewing", __name__)


def look_as_the_student() -> None:
    """Call it before each request, once it is known who asks."""
    student, account = session.get("viewing"), g.get("user")
    if not student or not account or not account.staff or request.blueprint != "student":
        return
    if student != SAMPLE and not may_see(student):
        return
    g.viewer, g.user = account, Account(student)
    only_look()


def only_look() -> None:
    if request.method == "POST" and request.endpoint != "student.trial":
        refuse(403, "only-viewing")


@pages.post("/staff/viewing")
def start() -> ResponseReturnValue:
    typed, name = request.form.get("student", "").strip(), request.form.get("assignment", "")
    try:
        student = find_student(term(), typed) if typed else SAMPLE
    except UsageError:
        student = ""
    if student != SAMPLE and (student not in course().roster or not may_see(student)):
        raise Refusal(404, f"No one student of yours is called {typed[:100]}.")
    session["viewing"] = student
    if not name:
        return redirect(url_for("student.home"), 303)
    return redirect(url_for("student.assignment", name=assignment_named(name).id), 303)


@pages.post("/staff/viewing/end")
def end() -> ResponseReturnValue:
    session.pop("viewing", None)
    return redirect(url_for("staff.home"), 303)
