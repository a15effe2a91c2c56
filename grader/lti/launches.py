"""Verify a launch's token, and read what it says."""

import threading
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from joserfc import jwt
from joserfc.errors import InvalidKeyIdError, JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry

from grader.course.addresses import is_safe
from grader.lti.claims import (
    DEEP_LINKING,
    GRADES,
    LINK,
    LTI,
    PICKING,
    ROSTER,
    VERSION,
    member_from,
    part,
    text_of,
)
from grader.lti.web import PlatformError, ask
from grader.model.course import Platform
from grader.model.errors import GraderError
from grader.model.platform import Member, Services

SKEW_SECONDS = 60  # between our clock and the platform's
KEYS_SECONDS = 3600
TURN_SECONDS = 3  # While the keys are slow to come, launches must not take every thread.
ONLY_RS256 = JWSRegistry(algorithms=["RS256"], strict_check_header=False)


class BadLaunch(GraderError):
    """Says, for the staff, what is wrong with it."""


class Picking(NamedTuple):
    """The platform asks which assignments to link."""

    return_url: str
    data: str | None  # that must go back as it came
    takes_several: bool


class Launch(NamedTuple):
    member: Member
    deployment: str
    context: str
    context_title: str
    assignment: str
    column: str
    services: Services
    picking: Picking | None


class PlatformKeys:
    """They are fetched again when they are old, or lack the one that a token names."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._known: dict[str, tuple[float, KeySet]] = {}  # with when they came, by address

    def decode(self, token: str, address: str) -> Mapping[str, Any]:
        began = time.monotonic()
        try:
            return _claims(token, self._newer_than(began - KEYS_SECONDS, address))
        except InvalidKeyIdError:
            return _claims(token, self._newer_than(began, address))

    def _newer_than(self, moment: float, address: str) -> KeySet:
        def known() -> KeySet | None:
            fetched_at, keys = self._known.get(address, (moment, None))
            return keys if fetched_at > moment else None

        if keys := known():
            return keys
        if not self._lock.acquire(timeout=TURN_SECONDS):
            raise PlatformError("The platform's keys are slow to come.")
        try:
            if not (keys := known()):
                keys = _key_set(ask(address).value)
                self._known[address] = time.monotonic(), keys
            return keys
        finally:
            self._lock.release()


def verified(platform: Platform, keys: PlatformKeys, token: str, nonce: str) -> Launch:
    """Raises BadLaunch, or PlatformError if the keys cannot be had."""
    try:
        claims = keys.decode(token, platform.keys_url)
        jwt.JWTClaimsRegistry(
            leeway=SKEW_SECONDS,
            iss={"essential": True, "value": platform.issuer},
            aud={"essential": True, "value": platform.client_id},
            exp={"essential": True},
            iat={"essential": True},
            nonce={"essential": True, "value": nonce},
        ).validate(dict(claims))
    except (JoseError, ValueError, TypeError, RecursionError) as error:
        raise BadLaunch(f"its token is not valid ({text_of(str(error))})") from None
    audience = claims["aud"] if isinstance(claims["aud"], list) else [claims["aud"]]
    if claims.get("azp", None if audience[1:] else platform.client_id) != platform.client_id:
        raise BadLaunch("its token is for another tool")
    if claims.get(f"{LTI}version") != VERSION or claims.get(f"{LTI}message_type") not in (
        LINK,
        PICKING,
    ):
        raise BadLaunch("it is not a link or a deep linking request of LTI 1.3")
    launch = _read(claims)
    if not launch.member.user or launch.member.user != claims.get("sub"):
        raise BadLaunch("it does not say who is coming")
    for what, ours, theirs in (
        ("deployment", platform.deployment_id, launch.deployment),
        ("course", platform.context_id, launch.context),
    ):
        if not theirs or ours not in ("", theirs):
            raise BadLaunch(f"its {what} is {theirs or 'not given'}, and ours is {ours or 'unset'}")
    return launch


def _claims(token: str, keys: KeySet) -> Mapping[str, Any]:
    return jwt.decode(token, keys, registry=ONLY_RS256).claims


def _key_set(value: Any) -> KeySet:
    try:
        return KeySet.import_key_set({"keys": [x for x in value["keys"] if x["kty"] == "RSA"]})
    except (JoseError, ValueError, TypeError, LookupError):
        raise PlatformError("The platform's keys_url holds no RSA keys.") from None


def _read(claims: Mapping[str, Any]) -> Launch:
    context, grades = part(claims, f"{LTI}context"), part(claims, GRADES)
    identifier = part(claims, f"{LTI}lis").get("person_sourcedid")
    is_picking = claims[f"{LTI}message_type"] == PICKING
    if not is_picking and not part(claims, f"{LTI}resource_link").get("id"):
        raise BadLaunch("it comes from no link")
    members = _address(part(claims, ROSTER).get("context_memberships_url"))
    return Launch(
        member_from(claims, claims.get("sub"), identifier, claims.get(f"{LTI}roles")),
        text_of(claims.get(f"{LTI}deployment_id")),
        text_of(context.get("id")),
        text_of(context.get("title")),
        text_of(part(claims, f"{LTI}custom").get("assignment")),
        _address(grades.get("lineitem")),
        Services(members, _address(grades.get("lineitems"))),
        _picking(part(claims, f"{DEEP_LINKING}deep_linking_settings")) if is_picking else None,
    )


def _picking(settings: Mapping[str, Any]) -> Picking:
    if not (return_url := _address(settings.get("deep_link_return_url"))):
        raise BadLaunch("it gives no https address to return to")
    return Picking(return_url, settings.get("data"), settings.get("accept_multiple") is True)


def _address(value: object) -> str:
    return value if isinstance(value, str) and is_safe(value) else ""
