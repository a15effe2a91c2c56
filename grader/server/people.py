"""The page of the roster and the accounts."""

import io
from collections.abc import Callable

from flask import Blueprint, flash, request, send_file
from flask.typing import ResponseReturnValue

from grader.commands import accounts
from grader.commands.edit_roster import (
    RosterChanges,
    replace_roster,
    roster_changes,
    roster_state,
)
from grader.commands.editing import log_edit, opened_term
from grader.course.roster import roster_files
from grader.judge.excerpt import listed
from grader.ledger.accounts import ROLES
from grader.locales import counted
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.report.sheets import as_csv
from grader.server.context import course, page, parts, refuse, term, user
from grader.server.job_pages import begin, job_context, new_job, uploaded
from grader.server.jobs import Download, Job, Step
from grader.server.manage import Act, acting
from grader.views.figures import moment

MAX_NAME = 100

pages = Blueprint("people", __name__, url_prefix="/staff/people")


@pages.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    def show(problem: str, _: str) -> str:
        known = parts().accounts.all()
        return page(
            "people.html",
            problem=problem,
            students=[(one, known.get(one.id)) for one in course().roster.values()],
            staff=[account for account in known.values() if account.staff],
            roles=ROLES,
            refusals=[(moment(at, course().timezone), x) for at, x in parts().turned_away.latest()],
            typed=request.form,
        )

    acts: dict[str, Act] = {
        "roster": _upload_the_roster,
        "passwords": lambda: _issue("Passwords for students", accounts.accounts),
        "reset": _reset,
        "staff": _save_staff,
        "remove": _remove,
    }
    return acting(acts, show)


@pages.get("/roster")
def roster() -> ResponseReturnValue:
    path = next(iter(roster_files(course().root)), None) or refuse(404, "not-found")
    return send_file(io.BytesIO(path.read_bytes()), download_name=path.name, as_attachment=True)


def tell_changes(job: Job, changes: RosterChanges, verb: str) -> None:
    counts = (len(changes.added), len(changes.removed), len(changes.changed))
    job.outcome = f"Students {verb}: {counts[0]} added, {counts[1]} removed, {counts[2]} changed."
    job.lines = changes.lines()
    job.warnings += changes.warnings


def staff_name(typed: str) -> str:
    """Return it as the name of an account other than the user's own."""
    name = " ".join(typed.split())
    if not name.isprintable() or len(name) > MAX_NAME:
        raise UsageError(f"A name must be plain text of {MAX_NAME} letters at most.")
    if name == user().id:
        raise UsageError("Only another instructor can change your account. See Password for that.")
    return name


def typed_sections() -> list[str]:
    return [one.strip() for one in request.form.get("sections", "").split(",") if one.strip()]


def _upload_the_roster() -> ResponseReturnValue:
    job, (now, options) = new_job("Preview: Replace the roster"), job_context()
    if not (path := uploaded(job, "file")):
        raise UsageError("Choose the class list, as CSV or as an Excel workbook.")

    def preview(job: Job) -> None:
        content, seen = path.read_bytes(), roster_state(now())
        tell_changes(job, roster_changes(now(), content), "would be")

        def apply(following: Job, _: bool) -> None:
            tell_changes(
                following, replace_roster(now(), content, options(following), seen), "were"
            )

        job.next = Step("Replace the roster", apply)

    return begin(job, preview)


def _issue(title: str, make: Callable[[Course], list[accounts.Password]]) -> ResponseReturnValue:
    now, options = job_context()

    def work(job: Job) -> None:
        new = make(now())
        job.outcome = f"{counted(len(new), 'new password')}."
        if new:
            job.outcome += " Only you can see this page, and only until the server stops."
            job.lines = [f"{one.id}  {one.password}  {one.name}" for one in new]
            job.download = Download("passwords.csv", as_csv([("id", "name", "password"), *new]))
            with opened_term(now(), options(job)) as own:
                log_edit(own, f"new password for {listed([one.id for one in new])}")

    return begin(new_job(title), work)


def _reset() -> ResponseReturnValue:
    name = staff_name(request.form.get("id", ""))
    return _issue(f"A new password for {name}", lambda now: accounts.reset_password(now, name))


def _save_staff() -> ResponseReturnValue | None:
    form = request.form
    name, role = staff_name(form.get("name", "")), form.get("role", "")
    sections = typed_sections()
    if role not in ROLES:
        raise UsageError("Choose a role.")
    new = accounts.staff_account(course(), name, sections, form.get("email", ""), role)
    where = f" in {', '.join(sections)}" if sections else ""
    log_edit(term().signed(user().id), f"{name} has the role {role}{where}")
    if new:
        return _issue(f"A password for {name}", lambda _: new)
    flash(f"{name} has the role {role}{where}.")
    return None


def _remove() -> None:
    name = staff_name(request.form.get("name", ""))
    accounts.remove_account(course(), name)
    log_edit(term().signed(user().id), f"the account of {name} is removed")
    flash(f"The account of {name} is removed.")
