"""Signing in with a password: a session for the pages, and HTTP Basic for the API."""

import hmac
import re
import secrets
import threading
from contextlib import suppress
from functools import cache
from urllib.parse import urlsplit

from flask import Blueprint, flash, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from grader.ledger.accounts import Account
from grader.server.access import is_public
from grader.server.browser import Memory, remember, remembered
from grader.server.context import Refusal, course, page, parts, refuse, user, words
from grader.server.throttle import place_of
from grader.server.viewing import only_look
from grader.term.histories import SAMPLE

MIN_PASSWORD, MAX_PASSWORD = 10, 200
ENDED = {"student.assignment": "ended-upload", "student.trial": "ended-trial"}
LOCAL_PATH = re.compile(r"/(?![/\\])[!-~]*")

pages = Blueprint("sign_in", __name__)
_hashing = threading.Semaphore(2)  # each hash of a chosen password takes 19 MB
_verified: dict[str, bytes] = {}  # by account, so that the API does not hash on every request


def identify() -> ResponseReturnValue | None:
    """Before each request."""
    if is_public():
        return None
    if request.path.startswith("/api/"):
        given = request.authorization
        if not given or given.type != "basic":
            refuse(401, "sign-in-first")
        g.user = _with_basic(f"{given.username}:{given.password}")
        return None
    if session.get("is_visiting") and request.blueprint == "student":
        g.user = g.viewer = Account(SAMPLE)
        only_look()
        return None
    account = account_of(session.get("id", ""))
    is_sealed = account and session.get("seal") == _seal(account).hex()
    if account and is_sealed and session.get("number", "") not in ("", *account.signed_out):
        g.user = account
        return None
    if request.method != "POST":
        wanted = request.full_path.rstrip("?")
        return redirect(url_for("sign_in.sign_in", next=wanted if wanted != "/" else None))
    if request.endpoint == "sign_in.sign_out":
        return redirect(url_for("sign_in.sign_in"), 303)
    came_from = urlsplit(request.referrer or "")
    back = url_for(
        "sign_in.sign_in", next=came_from._replace(scheme="", netloc="").geturl() or None
    )
    key = ENDED.get(request.endpoint or "", "ended")
    return page("refusal.html", message=words(key), sign_in=back), 401


def page_wanted(path: str) -> str:
    """Return where to go after signing in, which is never another site."""
    return path if LOCAL_PATH.fullmatch(path) else url_for("student.home")


def account_of(name: str) -> Account | None:
    """A student's lasts as long as they are on the roster."""
    account = parts().accounts.get(name)
    if name in course().roster:
        return account or Account(name)
    return account if account and account.staff else None


def start_session(account: Account, *, by_provider: bool = False) -> None:
    session.clear()
    session.update(id=account.id, seal=_seal(account).hex(), number=secrets.token_hex(8))
    session.update(by_provider=by_provider)
    remember(Memory(account.id, remembered().has_signed_out))


def start_visit() -> None:
    """Show the pages as any student sees them, to one who has no account."""
    session.clear()
    session["is_visiting"] = True


def with_the_typed_password(account: Account) -> Account:
    new = request.form.get("new", "")
    if not MIN_PASSWORD <= len(new) <= MAX_PASSWORD or new != request.form.get("again"):
        refuse(422, "bad-password", least=MIN_PASSWORD)
    with _hashing:
        return account.with_chosen(new)


@pages.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    name, problem, status = request.form.get("id", "").strip(), "", 200
    if request.method == "POST":
        try:
            start_session(_with_password(name, request.form.get("password", "")))
            return redirect(page_wanted(request.args.get("next", "")), 303)
        except Refusal as refusal:
            problem, status = str(refusal), refusal.status
    provider = course().oidc and url_for("oidc.start", next=request.args.get("next"))
    return page("sign_in.html", name=name, problem=problem, provider=provider), status


@pages.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    parts().accounts.sign_out(user().id, session["number"])
    session.clear()
    remember(Memory(user().id, has_signed_out=True))
    return redirect(url_for("sign_in.sign_in"), 303)


@pages.route("/password", methods=["GET", "POST"])
def password() -> ResponseReturnValue:
    by_provider = session.get("by_provider", False)
    problem, status = "", 200
    if request.method == "POST":
        try:
            if not by_provider:
                _with_password(user().id, request.form.get("old", ""))
            account = with_the_typed_password(user())
            parts().accounts.put([account])
            start_session(account, by_provider=by_provider)
            flash(words("password-changed"))
            return redirect(url_for("student.home"), 303)
        except Refusal as refusal:
            problem, status = str(refusal), refusal.status
    return page(
        "password.html", problem=problem, asks_old=not by_provider, least=MIN_PASSWORD
    ), status


@pages.post("/token")
def token() -> ResponseReturnValue:
    """It is shown once, and takes the place of the one before."""
    account, token = user().with_new_token()
    parts().accounts.put([account])
    return page("token.html", token=token)


def _with_basic(credentials: str) -> Account:
    """HTTP Basic joins the id and the password with a colon, and an id may hold one too."""
    cuts = [at for at, letter in enumerate(credentials[: MAX_PASSWORD + 1]) if letter == ":"]
    on_roster = [at for at in cuts if credentials[:at] in course().roster]
    *longer, last = sorted(on_roster, reverse=True) or [credentials.index(":")]
    for at in longer:
        with suppress(Refusal):
            return _with_token_or_password(credentials[:at], credentials[at + 1 :])
    return _with_token_or_password(credentials[:last], credentials[last + 1 :])


def _with_token_or_password(name: str, secret: str) -> Account:
    account = account_of(_as_listed(name[:MAX_PASSWORD]))
    if account and account.token and account.has_token(secret[:MAX_PASSWORD].strip()):
        return account
    return _with_password(name, secret)


def _with_password(name: str, password: str) -> Account:
    name, throttle = _as_listed(name[:MAX_PASSWORD]), parts().throttle
    account = account_of(name)
    account = account if account and account.hash else _nobody()
    # A browser that has signed in before is a place of its own, even on a shared network.
    place = "known" if remembered().knows == name else place_of(request.remote_addr or "")
    guessing = throttle.has_guessed(name, place)
    # A password of ours cannot be guessed at any speed, so the right one never waits.
    if guessing and account.chosen and not throttle.wait_to_guess(name, place):
        refuse(429, "too-many-guesses")
    seal = _seal(account, password)
    if not hmac.compare_digest(_verified.get(name, b""), seal):
        with _hashing:
            typed = password[: MAX_PASSWORD + 1]
            right = any(map(account.has_password, dict.fromkeys([typed, typed.strip()])))
        if not right:
            throttle.wrong_guess(name, place)
            refuse(*((429, "too-many-guesses") if guessing else (401, "wrong-password")))
        _verified[name] = seal
    return account


def _as_listed(typed: str) -> str:
    """A phone gives an id a capital letter, which does no harm where just one id fits."""
    if typed in course().roster or parts().accounts.get(typed):
        return typed
    known = {*course().roster, *parts().accounts.all()}
    fitting = [name for name in known if name.casefold() == typed.casefold()]
    return fitting[0] if len(fitting) == 1 else typed


def _seal(account: Account, password: str = "") -> bytes:
    """It changes with the account's password, which so ends every session."""
    message = f"{account.id}\0{account.hash}\0{password}".encode(errors="replace")
    return hmac.digest(parts().accounts.secret, message, "sha256")


@cache
def _nobody() -> Account:
    """Checked in place of an account that does not exist, so that the answer takes as long."""
    return Account("").with_new_password()[0]
