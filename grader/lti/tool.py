"""What the platform learns of us: our key, our addresses, and the links that we offer."""

import secrets
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from joserfc import jwt
from joserfc.jwk import RSAKey

from grader.ledger.accounts import Accounts
from grader.lti.claims import (
    COLUMN_TAG,
    DEEP_LINKING,
    LTI,
    PICKING,
    TO_LIST_COLUMNS,
    TO_LIST_MEMBERS,
    TO_SEND_SCORES,
    VERSION,
    part,
    text_of,
)
from grader.lti.launches import SKEW_SECONDS, Picking
from grader.lti.web import PlatformError, ask
from grader.model.course import Assignment, Platform

CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"
CANVAS = "https://canvas.instructure.com/lti/"
REPLY_SECONDS = 600


class Addresses(NamedTuple):
    launch: str
    picking: str  # By it, a login shows that it may stay in the platform's frame.
    login: str
    keys: str

    @classmethod
    def at(cls, home: str) -> "Addresses":
        ends = ("launch", "launch?pick=1", "login", "keys")
        return cls._make(f"{home}/lti/{end}" for end in ends)


@lru_cache(4)
def our_key(accounts: Accounts) -> RSAKey:
    pem = accounts.signing_key(lambda: RSAKey.generate_key(2048).as_pem(private=True))
    key = RSAKey.import_key(pem, {"use": "sig", "alg": "RS256"})
    key.ensure_kid()
    return key


def links_reply(
    platform: Platform, key: RSAKey, home: str, picking: Picking, chosen: Sequence[Assignment]
) -> str:
    """Return the token that gives the platform a link and a column for each assignment."""
    links = [
        {
            "type": "ltiResourceLink",
            "title": assignment.title,
            "url": Addresses.at(home).launch,
            "custom": {"assignment": assignment.id},
            "window": {"targetName": "_blank"},
            "lineItem": {
                "label": assignment.title,
                "scoreMaximum": assignment.max_grade,
                "resourceId": COLUMN_TAG + assignment.id,
                "tag": COLUMN_TAG + assignment.id,
            },
        }
        for assignment in chosen
    ]
    now = int(time.time())
    claims: dict[str, Any] = {
        "iss": platform.client_id,
        "aud": platform.issuer,
        "iat": now - SKEW_SECONDS,
        "exp": now + REPLY_SECONDS,
        "nonce": secrets.token_urlsafe(16),
        f"{LTI}deployment_id": platform.deployment_id,
        f"{LTI}message_type": "LtiDeepLinkingResponse",
        f"{LTI}version": VERSION,
        f"{DEEP_LINKING}content_items": links,
    }
    claims |= {} if picking.data is None else {f"{DEEP_LINKING}data": picking.data}
    return jwt.encode({"alg": "RS256", "kid": key.kid}, claims, key)


def register(address: str, token: str, home: str, title: str) -> dict[str, str | None]:
    """Register with the platform whose configuration is there. Return the settings for `lti`."""
    theirs = ask(address, token).value
    names = "issuer authorization_endpoint token_endpoint jwks_uri registration_endpoint".split()
    if not isinstance(theirs, dict) or not all(isinstance(theirs.get(x), str) for x in names):
        raise PlatformError("That address holds no platform's configuration.")
    ours = ask(theirs["registration_endpoint"], token, body=_description(home, title)).value
    if not isinstance(ours, dict) or not text_of(ours.get("client_id")):
        raise PlatformError("The platform gave no client id.")
    deployment = part(ours, CONFIGURATION).get("deployment_id") or ours.get("deployment_id")
    return {
        "issuer": theirs["issuer"],
        "client_id": text_of(ours["client_id"]),
        "deployment_id": text_of(deployment) or None,
        "context_id": None,
        "login_url": theirs["authorization_endpoint"],
        "token_url": theirs["token_endpoint"],
        "keys_url": theirs["jwks_uri"],
    }


def _description(home: str, title: str) -> dict[str, Any]:
    addresses = Addresses.at(home)
    picking = {
        "type": PICKING,
        "target_link_uri": addresses.picking,
        "label": title,
        "placements": [f"{CANVAS}assignment_selection", f"{CANVAS}link_selection"],
    }
    return {
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["client_credentials", "implicit"],
        "client_name": title,
        "initiate_login_uri": addresses.login,
        "redirect_uris": [addresses.launch],
        "jwks_uri": addresses.keys,
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": " ".join((TO_SEND_SCORES, TO_LIST_COLUMNS, TO_LIST_MEMBERS)),
        CONFIGURATION: {
            "domain": urlsplit(home).netloc,
            "target_link_uri": addresses.launch,
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "messages": [picking],
            f"{CANVAS}privacy_level": "public",
        },
    }
