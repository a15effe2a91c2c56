"""The first instructor's account, made at an address that only the server's terminal shows."""

import hmac
import secrets
import threading

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from grader.commands.accounts import staff_account
from grader.commands.editing import log_edit
from grader.ledger.accounts import Account
from grader.model.errors import UsageError
from grader.server.context import Refusal, course, page, parts, refuse, term
from grader.server.sign_in import MIN_PASSWORD, start_session, with_the_typed_password

KEY = secrets.token_urlsafe(24)
CLAIMING = threading.Lock()  # Only one can be the first.

pages = Blueprint("first_instructor", __name__)


@pages.route("/setup", methods=["GET", "POST"])
def setup() -> ResponseReturnValue:
    name, problem, accounts = request.form.get("id", "").strip(), "", parts().accounts
    with CLAIMING:
        has_the_key = hmac.compare_digest(request.args.get("key", "").encode(), KEY.encode())
        if not has_the_key or accounts.has_an_instructor():
            refuse(404, "not-found")
        if request.method == "POST":
            try:
                chosen = with_the_typed_password(Account(name))
                staff_account(course(), name, [], role="instructor")
                account = accounts.all()[name]._replace(hash=chosen.hash, chosen=True)
                accounts.put([account])
                log_edit(term().signed(name), f"{name} is the first instructor")
                start_session(account)
                return redirect(url_for("manage.whole"), 303)
            except (Refusal, UsageError) as error:
                problem = str(error)
    html = page("setup.html", name=name, problem=problem, least=MIN_PASSWORD, language="en")
    return html, 422 if problem else 200
