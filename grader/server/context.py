"""What every request has to hand: the course, the queue, and who is asking."""

import secrets
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple, NoReturn, cast

from flask import current_app, g, get_flashed_messages, request, url_for
from flask_wtf.csrf import generate_csrf

from grader.commands.workspace import Workspace
from grader.files import code_digest
from grader.grading.runner import Runner
from grader.ledger.accounts import Account, Accounts
from grader.locales import say
from grader.model.course import Assignment, Course, LoadedAssignment
from grader.report.rendering import render
from grader.server.claims import Claims
from grader.server.graders import Graders
from grader.server.health import Health
from grader.server.jobs import Jobs
from grader.server.sender import Sender
from grader.server.served import Served
from grader.server.throttle import Throttle
from grader.server.turned_away import TurnedAway
from grader.term.standings import Standing, held_until, standings
from grader.term.term import Term
from grader.views.student import AttemptView, attempt_views


class Parts(NamedTuple):
    served: Served
    graders: Graders
    accounts: Accounts
    throttle: Throttle
    health: Health
    claims: Claims
    jobs: Jobs
    sender: Sender
    turned_away: TurnedAway


class Refusal(Exception):
    """An answer other than the one asked for, in the course's language."""

    def __init__(self, status: int, message: str, **details: object) -> None:
        super().__init__(message)
        self.status, self.details = status, details


def parts() -> Parts:
    return cast(Parts, current_app.extensions["grader"])


def term() -> Term:
    return _workspace().term


def runner() -> Runner:
    return _workspace().runner


def course() -> Course:
    return _workspace().course


def _workspace() -> Workspace:
    if "workspace" not in g:
        g.workspace = parts().served.workspace()
    return cast(Workspace, g.workspace)


def look_again() -> None:
    """From here on, this request sees the course's files as they are now."""
    g.pop("workspace", None)


def own_standing(assignment: Assignment) -> Standing:
    return standings(term(), assignment.id, [user().id])[user().id]


def own_attempts(assignment: Assignment, standing: Standing) -> list[AttemptView]:
    held = bool(held_until(term(), assignment.id, standing.history.due))
    return attempt_views(assignment, standing, course().language, held=held)


def user() -> Account:
    return cast(Account, g.user)


def visitor() -> Account:
    """Return who is really there, also while staff view the pages as a student."""
    return cast(Account, g.get("viewer") or g.user)


def language() -> str:
    """Staff read English, and students the course's language."""
    account: Account | None = g.get("user")
    return "en" if account and account.staff else course().language


def words(key: str, **values: object) -> str:
    return say(language(), key, **values)


def refuse(status: int, key: str, **values: object) -> NoReturn:
    raise Refusal(status, words(key, **values))


def turn_away(status: int, key: str, cause: str, **values: object) -> NoReturn:
    """Refuse a sign-in. `key` is for whoever asked, and `cause` for the staff."""
    parts().turned_away.add(cause)
    refuse(status, key, **values)


def assignment_named(name: str) -> Assignment:
    """To a student, one that has not opened does not exist."""
    found = course().assignments.get(name)
    if not found or not (visitor().staff or found.is_open(datetime.now(UTC))):
        refuse(404, "not-found")
    return found


def loaded_named(name: str, *, afresh: bool = False) -> LoadedAssignment:
    if loaded := parts().served.assignment(assignment_named(name).id, afresh=afresh):
        return loaded
    if user().staff:
        raise Refusal(503, f"{name} cannot be shown until its tests are mended.")
    refuse(503, "our-failure")


def home_url() -> str:
    return course().url or request.url_root.rstrip("/")


def is_https() -> bool:
    return request.is_secure or (course().url or "").startswith("https:")


def frame() -> dict[str, object]:
    """What the templates need to draw a page as the server's."""
    account: Account | None = g.get("user")
    staff = bool(account and account.staff)
    return {
        "served": True,
        "course_name": course().name,
        "language": language(),
        "say": partial(say, language()),
        "user": account,
        "viewer": g.get("viewer"),
        "is_framed": request.blueprint == "lti",
        "class_table": staff or course().class_table,
        "url_for": url_for,
        "csrf": generate_csrf,
        "asset": lambda name: url_for("asset", name=name, version=code_digest()),
        "is_at_least": lambda role: bool(account and account.is_at_least(role)),
        "once": partial(secrets.token_hex, 8),
        "nonce": g.nonce,
        "notices": get_flashed_messages(),
        "problems": list(parts().served.problems.values()) if staff else [],
    }


def page(template: str, **values: object) -> str:
    return render(f"server/{template}", **frame() | values)
