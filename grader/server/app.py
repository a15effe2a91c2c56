"""The web application: its routes, what guards them, and how it answers a failure."""

import secrets
import sqlite3
from datetime import timedelta
from hashlib import sha256

from flask import Flask, Response, g, make_response, request, send_from_directory, url_for
from flask.sessions import SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, CSRFProtect
from werkzeug.exceptions import HTTPException

from grader.model.errors import GraderError
from grader.report.rendering import ASSETS
from grader.server import (
    access,
    api,
    copies,
    first_instructor,
    job_pages,
    lti,
    manage,
    marking,
    oidc,
    outbox,
    people,
    platform,
    sign_in,
    staff,
    student,
    viewing,
)
from grader.server.context import (
    Parts,
    Refusal,
    assignment_named,
    is_https,
    page,
    parts,
    refuse,
    words,
)
from grader.server.uploads import limit_size

POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'nonce-{}'; connect-src 'self'; "
    "img-src 'self' data:; base-uri 'none'"
)
# The platform frames its own routes, and their forms lead back to it. None of them reads a session.
ONLY_OURS = "; form-action 'self'; frame-ancestors 'none'"
FORM_BYTES = 1 << 18
ASSET_SECONDS = 365 * 24 * 3600
TYPES = {"css": "text/css", "js": "text/javascript"}  # whatever Windows's registry says
TAKING_FILES = ("student.assignment", "student.trial", "api.hand_in", "api.trial")
TAKING_COURSE_FILES = ("manage.whole", "manage.assignment", "people.index")
STATUSES = {404: "not-found", 413: "too-much"}


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return is_https()


def create_app(its: Parts) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["grader"] = its
    app.session_interface = _Sessions()
    app.config.update(
        PROVIDE_AUTOMATIC_OPTIONS=False,
        SECRET_KEY=its.accounts.secret,
        # Cookies are shared between ports, and two courses may be on one host.
        SESSION_COOKIE_NAME=f"grader-{sha256(its.accounts.secret).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(days=14),
        WTF_CSRF_TIME_LIMIT=None,  # a page may lie open until just before the deadline
        WTF_CSRF_SSL_STRICT=False,  # the token is enough, and a browser may withhold the referrer
    )
    app.before_request(_prepare)
    app.before_request(sign_in.identify)
    app.before_request(viewing.look_as_the_student)
    app.before_request(_limit_size)
    app.before_request(access.enforce)
    forms = CSRFProtect(app)
    forms.exempt(api.routes)
    forms.exempt(lti.pages)
    app.after_request(_guard)
    for blueprint in (
        api.routes,
        sign_in.pages,
        oidc.pages,
        student.pages,
        staff.pages,
        copies.pages,
        marking.pages,
        first_instructor.pages,
        viewing.pages,
        manage.pages,
        people.pages,
        job_pages.pages,
        lti.pages,
        platform.pages,
        outbox.pages,
    ):
        app.register_blueprint(blueprint)
    app.add_url_rule("/assets/<name>", "asset", _asset)
    app.teardown_request(_finish)
    for kind in (Refusal, HTTPException, GraderError, sqlite3.Error, OSError):
        app.register_error_handler(kind, _failure)
    return app


def _asset(name: str) -> Response:
    """Pages name it with a digest of the code, so a browser may keep it."""
    return send_from_directory(
        ASSETS, name, max_age=ASSET_SECONDS, mimetype=TYPES.get(name.rpartition(".")[2])
    )


def _prepare() -> None:
    g.nonce = secrets.token_urlsafe(16)
    if request.path != "/health":
        g.is_counted = True
        parts().graders.queue.count_visits(+1)
    # A browser may have been given the API's password, and would send it for any site's form.
    if request.path.startswith("/api/") and request.method == "POST" and request.origin:
        refuse(403, "not-allowed")


def _finish(_: BaseException | None) -> None:
    parts().served.close_old_workspaces()
    if g.pop("is_counted", False):
        parts().graders.queue.count_visits(-1)


def _limit_size() -> None:
    if request.endpoint in TAKING_FILES and request.method == "POST":
        limit_size(assignment_named((request.view_args or {})["name"]))
    elif request.endpoint not in TAKING_COURSE_FILES:
        request.max_content_length = FORM_BYTES


def _guard(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY.format(g.get("nonce", "")) + (
        "" if request.blueprint == "lti" else ONLY_OURS
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    if request.endpoint != "asset":
        response.headers["Cache-Control"] = "no-store"
    return response


def _failure(error: Exception) -> ResponseReturnValue:
    if isinstance(error, CSRFError):
        error = Refusal(400, words("form-expired"))
    elif isinstance(error, HTTPException):
        status = error.code or 500
        error = Refusal(
            status, words(STATUSES.get(status, "our-failure" if status >= 500 else "bad-request"))
        )
    elif not isinstance(error, Refusal):  # its text may name a closed test, so it is for the staff
        parts().served.tell("request", f"A request failed: {error}")
        error = Refusal(503, words("our-failure"))
    is_api = request.path.startswith(("/api/", "/health"))
    body = (
        {"error": str(error), **error.details}
        if is_api
        else page("refusal.html", message=str(error), sign_in=url_for("sign_in.sign_in"))
    )
    response = make_response(body, error.status)
    if error.status == 401 and is_api:
        response.headers["WWW-Authenticate"] = 'Basic realm="grader", charset="UTF-8"'
    if error.status in (429, 503):
        response.headers["Retry-After"] = "10"
    return response
