"""Signing in through the university's OpenID Connect provider, by verified e-mail."""

import os
from functools import cache
from typing import Any

from flask import Blueprint, Flask, current_app, redirect, request, session
from flask.typing import ResponseReturnValue

from grader.model.course import Provider
from grader.server.context import course, home_url, parts, refuse, term
from grader.server.sign_in import account_of, page_wanted, start_session

SECRET = "GRADER_OIDC_SECRET"
CALLBACK = "/oidc/callback"
MAX_PATH = 500  # it travels in the session's cookie

pages = Blueprint("oidc", __name__)


@pages.get("/oidc")
def start() -> ResponseReturnValue:
    client = _client()
    session["next"] = request.args.get("next", "")[:MAX_PATH]
    try:
        response: ResponseReturnValue = client.authorize_redirect(home_url() + CALLBACK)
    except Exception as error:  # the libraries below have many kinds
        parts().served.tell("oidc", f"The OpenID Connect provider does not answer: {error}")
        refuse(502, "provider-failed")
    parts().served.tell("oidc", "")
    return response


@pages.get(CALLBACK)
def finish() -> ResponseReturnValue:
    client = _client()
    try:
        claims = client.authorize_access_token()["userinfo"]
        if "email" not in claims:  # some give it only when asked
            more = client.userinfo()
            claims = more if more["sub"] == claims["sub"] else claims
    except Exception as error:
        term().warn(f"A sign-in through the provider failed: {error!r}")
        refuse(401, "provider-failed")
    email = str(claims.get("email", ""))
    if not email or claims.get("email_verified") not in (True, "true"):
        refuse(403, "email-unverified")
    staff = [
        one.id
        for one in parts().accounts.all().values()
        if one.staff and one.email.casefold() == email.casefold()
    ]
    name = staff[0] if len(staff) == 1 else term().identities().by_email(email)
    if not name or not (account := account_of(name)):
        refuse(403, "email-unknown", email=email)
    wanted = page_wanted(session.get("next", ""))
    start_session(account, by_provider=True)
    return redirect(wanted)


def _client() -> Any:
    provider = course().oidc
    if provider is None:
        refuse(404, "not-found")
    app: Any = current_app
    return _registered(app._get_current_object(), provider)


@cache
def _registered(app: Flask, provider: Provider) -> Any:
    from authlib.integrations.flask_client import OAuth

    return OAuth(app).register(
        "university",
        client_id=provider.client_id,
        client_secret=os.environ.get(SECRET),
        server_metadata_url=f"{provider.issuer.rstrip('/')}/.well-known/openid-configuration",
        client_kwargs={
            "scope": "openid email",
            "code_challenge_method": "S256",
            "default_timeout": 10,
        },
    )
