"""The routes that the platform sends a browser to. They are cross-site, and may be in a frame."""

import hmac
import secrets
import threading
import time
from datetime import UTC, datetime
from urllib.parse import parse_qs, urlencode, urlsplit

from flask import Blueprint, current_app, flash, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeTimedSerializer

from grader.commands.edit_settings import edit_settings
from grader.ledger.accounts import Account
from grader.lti.claims import text_of
from grader.lti.launches import BadLaunch, Launch, Picking, PlatformKeys, verified
from grader.lti.tool import Addresses, links_reply, our_key, register
from grader.lti.web import PlatformError
from grader.model.attempts import digest
from grader.model.course import Platform
from grader.model.errors import GraderError
from grader.server.admission import admit
from grader.server.context import (
    Refusal,
    course,
    home_url,
    is_https,
    page,
    parts,
    refuse,
    turn_away,
    words,
)
from grader.server.sign_in import account_of, start_session, start_visit

LOGIN_SECONDS, PICKING_SECONDS, REGISTERING_SECONDS = 600, 3600, 14 * 24 * 3600
OF_A_LOGIN = ("iss", "client_id", "login_hint", "lti_message_hint", "target_link_uri")
# Spent nonces are kept in memory, so no login that began before a restart can end after it.
THIS_START = secrets.token_hex(8)

pages = Blueprint("lti", __name__, url_prefix="/lti")
_keys = PlatformKeys()
_spent: dict[str, float] = {}  # each nonce, with when it was spent
_spending, _registering = threading.Lock(), threading.Lock()


@pages.get("/keys")
def keys() -> ResponseReturnValue:
    return {"keys": [our_key(parts().accounts).as_dict(private=False)]}


@pages.route("/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    platform = _platform()
    given = {name: request.values[name] for name in OF_A_LOGIN if name in request.values}
    tool = given.get("iss"), given.get("client_id") or platform.client_id
    if tool != (platform.issuer, platform.client_id) or "login_hint" not in given:
        names = " with the client id ".join(map(text_of, tool))
        turn_away(400, "launch-failed", f"A login came from {names}, which is not registered.")
    if request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame") and not _is_for_picking(given):
        return page("lti_window.html", address=f"{url_for('.login')}?{urlencode(given)}")
    nonce = secrets.token_urlsafe(24)
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": Addresses.at(home_url()).launch,
        "state": _signer(f"login {THIS_START}").dumps(nonce),
        "nonce": nonce,
        **{name: value for name, value in given.items() if name.endswith("_hint")},
    }
    joiner = "&" if urlsplit(platform.login_url).query else "?"
    response = redirect(platform.login_url + joiner + urlencode(query))
    response.set_cookie(
        *(_cookie_for(nonce), nonce, LOGIN_SECONDS),
        path=url_for(".launch"),
        httponly=True,
        secure=is_https(),
        samesite="None" if is_https() else None,
    )
    return response


@pages.post("/launch")
def launch() -> ResponseReturnValue:
    platform = _platform()
    try:
        nonce = _nonce_of_the_login()
        launch = verified(platform, _keys, request.form.get("id_token", ""), nonce)
        # Picking signs nobody in, so it can do without the cookie, which a frame may not keep.
        cookie = request.cookies.get(_cookie_for(nonce), "")
        if not launch.picking and not hmac.compare_digest(cookie.encode(), nonce.encode()):
            cause = f"The browser of {launch.member.in_words} did not begin this login."
            turn_away(400, "launch-needs-a-window", cause)
        _spend(nonce)
    except BadLaunch as error:
        turn_away(401, "launch-failed", f"A launch was refused, as {error}.")
    except PlatformError as error:
        turn_away(503, "launch-failed", f"A launch could not be verified. {error}")
    account = admit(platform, launch)
    response = make_response(
        _picker(launch, account) if launch.picking else _enter(launch, account)
    )
    response.delete_cookie(_cookie_for(nonce), url_for(".launch"))
    return response


@pages.post("/pick")
def pick() -> ResponseReturnValue:
    platform = _platform()
    try:
        name, *fields = _signer(f"picking {digest(platform)}").loads(
            request.form.get("key", ""), PICKING_SECONDS
        )
    except BadData:
        raise Refusal(400, "This page has expired. Close it, and pick again.") from None
    _require_an_instructor(account_of(name))
    picking, assignments = Picking(*fields), course().assignments
    chosen = [assignments[x] for x in request.form.getlist("assignment") if x in assignments]
    chosen = chosen if picking.takes_several else chosen[:1]
    token = links_reply(platform, our_key(parts().accounts), home_url(), picking, chosen)
    parts().sender.wake()
    return page("lti_return.html", address=picking.return_url, token=token, language="en")


@pages.get("/register")
def registration() -> ResponseReturnValue:
    """The key names who asked for it, and holds until the registration changes."""
    address, token = (
        request.args.get(x, "") for x in ("openid_configuration", "registration_token")
    )
    with _registering:
        try:
            name = _registration_signer().loads(request.args.get("key", ""), REGISTERING_SECONDS)
        except BadData:
            raise Refusal(
                403, "This address is used or old. Ask the instructor for another."
            ) from None
        _require_an_instructor(account_of(name))
        if not address:
            raise Refusal(400, "Give this address to the platform, where it asks for a tool's.")
        try:
            settings = register(address, token, home_url(), course().name)
            edit_settings(course(), ["lti"], settings, parts().served.options._replace(by=name))
        except GraderError as error:
            raise Refusal(502, f"The tool is not registered. {error}") from None
    return page("lti_registered.html", language="en")


def registration_address(instructor: str) -> str:
    key = _registration_signer().dumps(instructor)
    return f"{home_url()}{url_for('lti.registration', key=key)}"


def _platform() -> Platform:
    return course().lti or refuse(404, "not-found")


def _signer(purpose: str) -> URLSafeTimedSerializer:
    return URLSafeTimedSerializer(parts().accounts.secret, purpose)


def _registration_signer() -> URLSafeTimedSerializer:
    return _signer(f"registering {digest(course().lti)}")


def _cookie_for(nonce: str) -> str:
    """Each login has its own, since several tabs may be opening at once."""
    return f"{current_app.config['SESSION_COOKIE_NAME']}-lti-{digest(nonce)[:8]}"


def _is_for_picking(login: dict[str, str]) -> bool:
    """Moodle also says so in its hint, whichever address the tool was registered with."""
    target = parse_qs(login.get("target_link_uri", "").partition("?")[2])
    return "pick" in target or "ContentItemSelectionRequest" in login.get("lti_message_hint", "")


def _nonce_of_the_login() -> str:
    if error := request.form.get("error"):
        said = text_of(request.form.get("error_description") or error)
        raise BadLaunch(f"the platform did not sign them in ({said})")
    try:
        signer = _signer(f"login {THIS_START}")
        return str(signer.loads(request.form.get("state", ""), LOGIN_SECONDS))
    except BadData:
        raise BadLaunch("it answers no login of the last ten minutes") from None


def _spend(nonce: str) -> None:
    now = time.monotonic()
    with _spending:
        if nonce in _spent:
            raise BadLaunch("its token has been used before")
        while _spent and next(iter(_spent.values())) < now - 2 * LOGIN_SECONDS:
            del _spent[next(iter(_spent))]
        _spent[nonce] = now


def _require_an_instructor(account: Account | None) -> Account:
    if not account or not account.manages:
        raise Refusal(403, "Only an instructor of this course can do that.")
    return account


def _picker(launch: Launch, account: Account | None) -> str:
    assert launch.picking
    name = _require_an_instructor(account).id
    key = _signer(f"picking {digest(_platform())}").dumps([name, *launch.picking])
    return page(
        "lti_pick.html",
        key=key,
        assignments=course().assignments.values(),
        takes_several=launch.picking.takes_several,
        language="en",
    )


def _enter(launch: Launch, account: Account | None) -> ResponseReturnValue:
    if account:
        start_session(account, by_provider=True)
    else:
        start_visit()
    if not launch.assignment:
        return redirect(url_for("student.home"), 303)
    assignment = course().assignments.get(launch.assignment)
    if assignment and not assignment.is_open(datetime.now(UTC)) and not (account and account.staff):
        flash(words("not-open-yet"))  # The platform has shown them that it exists.
        return redirect(url_for("student.home"), 303)
    is_for_staff = account and account.staff and assignment
    endpoint = "staff.assignment" if is_for_staff else "student.assignment"
    return redirect(url_for(endpoint, name=launch.assignment), 303)
