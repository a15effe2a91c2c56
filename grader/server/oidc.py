"""Signing in through the university's OpenID Connect provider."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any, NoReturn

from flask import Blueprint, Flask, current_app, redirect, request, session
from flask.typing import ResponseReturnValue

from grader.model.course import Provider
from grader.server.browser import Memory, remember, remembered
from grader.server.context import course, home_url, parts, refuse, term, turn_away
from grader.server.sign_in import account_of, page_wanted, start_session

SECRET = "GRADER_OIDC_SECRET"
CALLBACK = "/oidc/callback"
MAX_PATH = 500  # it travels in the session's cookie
VERIFIED = ("email_verified", "xms_edov")  # The second is Microsoft's.

pages = Blueprint("oidc", __name__)


@pages.get("/oidc")
def start() -> ResponseReturnValue:
    client = _client()
    session["next"] = request.args.get("next", "")[:MAX_PATH]
    try:
        # After a sign-out, the next person at this computer must not pass for the last.
        again = {"prompt": "login"} if remembered().has_signed_out else {}
        response: ResponseReturnValue = client.authorize_redirect(home_url() + CALLBACK, **again)
    except Exception as error:  # the libraries below have many kinds
        parts().served.tell("oidc", f"The OpenID Connect provider does not answer: {error}")
        refuse(502, "provider-failed")
    parts().served.tell("oidc", "")
    return response


@pages.get(CALLBACK)
def finish() -> ResponseReturnValue:
    client, provider = _client(), course().oidc
    assert provider
    try:
        claims = client.authorize_access_token()["userinfo"]
    except Exception as error:
        turn_away(401, "provider-failed", f"A sign-in through the provider failed: {error!r}")
    name = _name_in(provider, claims)
    if not name and (more := _asked_for(client, claims)):  # Some say more only when asked.
        name = _name_in(provider, more)
        claims = more if "email" in more else claims
    if not name or not (account := account_of(name)):
        _refuse(provider, claims)
    wanted = page_wanted(session.get("next", ""))
    start_session(account, by_provider=True)
    remember(Memory(account.id))
    return redirect(wanted)


def _asked_for(client: Any, claims: Mapping[str, Any]) -> Mapping[str, Any]:
    try:
        more = client.userinfo()
    except Exception:  # Not every provider has that address, or lets this token read it.
        return {}
    if more.get("sub") != claims["sub"]:
        return {}
    # Word that an address is verified never passes to another address.
    is_the_same = more.get("email", claims.get("email")) == claims.get("email")
    return {**claims, **more} if is_the_same else more


def _name_in(provider: Provider, claims: Mapping[str, Any]) -> str | None:
    by_id, by_email = _by_id(provider, claims), _by_email(provider, claims)
    if by_id and by_email and by_id != by_email:
        cause = f"Somebody has the {provider.id_claim} of {by_id}, and the e-mail of {by_email}."
        turn_away(403, "not-placed", cause)
    return by_id or by_email


def _by_id(provider: Provider, claims: Mapping[str, Any]) -> str | None:
    """The claim may be a list of one, and may end with a domain, as Shibboleth's do."""
    value = claims.get(provider.id_claim)
    value = value[0] if isinstance(value, list) and len(value) == 1 else value
    if isinstance(value, bool) or not isinstance(value, str | int):
        return None
    own, _, domain = str(value).rpartition("@")
    identifier = (
        own if provider.id_domain and domain.casefold() == provider.id_domain else str(value)
    )
    # An alias may be another person's name at the provider, so only the id itself counts.
    return _staff_known_as(str(value)) or (identifier if identifier in course().roster else None)


def _staff_known_as(text: str) -> str | None:
    accounts = parts().accounts.all().values()
    staff = [
        x.id for x in accounts if x.staff and x.email and x.email.casefold() == text.casefold()
    ]
    return staff[0] if len(staff) == 1 else None


def _is_trusted(provider: Provider, claims: Mapping[str, Any]) -> bool:
    own, _, domain = str(claims.get("email", "")).rpartition("@")
    is_verified = any(str(claims.get(name)).lower() in ("true", "1") for name in VERIFIED)
    return bool(own) and (is_verified or domain.casefold() in provider.trusted_domains)


def _by_email(provider: Provider, claims: Mapping[str, Any]) -> str | None:
    if not _is_trusted(provider, claims):
        return None
    email = str(claims["email"])
    return _staff_known_as(email) or term().identities().by_email(email)


def _refuse(provider: Provider, claims: Mapping[str, Any]) -> NoReturn:
    email = str(claims.get("email", ""))
    of_the_id = ""
    if provider.id_claim:
        value = claims.get(provider.id_claim)
        of_the_id = f" Their {provider.id_claim} is {value or 'not given'}, which is nobody's id."
    if _is_trusted(provider, claims):
        cause = f"{email} is not the e-mail of exactly one student, or one of the staff."
        turn_away(403, "email-unknown", cause + of_the_id, email=email)
    said = f"does not say that it has verified {email}" if email else "gave no e-mail"
    advice = f" Set `id_claim` or `trusted_domains` under `oidc`. It sent: {', '.join(claims)}."
    turn_away(403, "email-unverified", f"The provider {said}.{of_the_id}{advice}")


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
            "scope": "openid email profile" if provider.id_claim else "openid email",
            "code_challenge_method": "S256",
            "default_timeout": 10,
        },
    )
