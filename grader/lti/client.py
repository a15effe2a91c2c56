"""The platform's services: its roster, its columns and its scores."""

import secrets
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.requests_client import OAuth2Session
from authlib.oauth2.rfc7523 import PrivateKeyJWT
from joserfc.jwk import RSAKey
from requests import RequestException

from grader.lti.claims import (
    COLUMN_TAG,
    TO_LIST_COLUMNS,
    TO_LIST_MEMBERS,
    TO_SEND_SCORES,
    member_from,
    text_of,
)
from grader.lti.launches import SKEW_SECONDS
from grader.lti.tool import CANVAS
from grader.lti.web import HEADERS, TIMEOUT_SECONDS, Answer, PlatformError, ask
from grader.model.course import Platform
from grader.model.platform import Delivery, Member

SCORE = "application/vnd.ims.lis.v1.score+json"
COLUMNS = "application/vnd.ims.lis.v2.lineitemcontainer+json"
MEMBERS = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
MAX_PAGES = 1000
ASSERTION_SECONDS = 300


class Client:
    """One thread uses it at a time."""

    def __init__(self, platform: Platform, key: RSAKey) -> None:
        self.platform, self._key = platform, key
        self._tokens: dict[str, tuple[str, float]] = {}  # each with its end, by scope

    def members(self, address: str) -> list[Member]:
        """Return all of them or raise, since whoever is absent seems to have left."""
        members = {}
        for page in self._pages(address, TO_LIST_MEMBERS, MEMBERS):
            listed = page.get("members") if isinstance(page, dict) else None
            if not isinstance(listed, list) or not all(isinstance(one, dict) for one in listed):
                raise PlatformError("The platform's roster is not a list of members.")
            for one in (one for one in listed if one.get("status", "Active") == "Active"):
                identifier = one.get("lis_person_sourcedid")
                member = member_from(one, one.get("user_id"), identifier, one.get("roles"))
                members[member.user] = member
        return [member for member in members.values() if member.user]

    def columns(self, address: str) -> dict[str, str]:
        """Return the assignment that each column was made for, or none, by its address."""
        found = {}
        for page in self._pages(address, TO_LIST_COLUMNS, COLUMNS):
            if not isinstance(page, list) or not all(isinstance(one, dict) for one in page):
                raise PlatformError("The platform's columns are not a list.")
            for column in page:
                tags = (text_of(column.get(name)) for name in ("resourceId", "tag"))
                tag = next((tag for tag in tags if tag.startswith(COLUMN_TAG)), "")
                found[str(column.get("id"))] = tag.removeprefix(COLUMN_TAG)
        return found

    def send(self, delivery: Delivery, *, is_a_new_attempt: bool) -> None:
        score, column = delivery.score, urlsplit(delivery.column)
        body: dict[str, Any] = {
            "userId": delivery.user,
            "scoreGiven": score.grade,
            "scoreMaximum": score.max_grade,
            "activityProgress": "Completed",
            "gradingProgress": "FullyGraded",
            "timestamp": delivery.at.isoformat(timespec="milliseconds"),
            f"{CANVAS}submission": {"new_submission": is_a_new_attempt},
        }
        if score.handed_in:
            handed_in = min(score.handed_in, delivery.at)
            body["submission"] = {"submittedAt": handed_in.isoformat(timespec="milliseconds")}
        address = column._replace(path=f"{column.path.rstrip('/')}/scores").geturl()
        self._ask(address, TO_SEND_SCORES, SCORE, body)

    def token(self, scope: str) -> str:
        token, good_until = self._tokens.get(scope, ("", 0.0))
        if time.time() < good_until:
            return token
        granted = self._fetch_a_token(scope)
        if scope not in str(granted.get("scope", scope)).split():
            allowed = scope.rpartition("/")[2]
            raise PlatformError(
                f"The platform does not allow this tool the service {allowed}.", 403
            )
        lasts = granted.get("expires_in")
        good_until = time.time() + (lasts if isinstance(lasts, int) else 3600) - SKEW_SECONDS
        self._tokens[scope] = granted["access_token"], good_until
        return str(granted["access_token"])

    def _fetch_a_token(self, scope: str) -> dict[str, Any]:
        platform, now = self.platform, int(time.time())
        claims = {"iat": now - SKEW_SECONDS, "exp": now + ASSERTION_SECONDS}
        proof = PrivateKeyJWT(
            platform.token_url,
            claims={**claims, "jti": secrets.token_urlsafe(16)},
            headers={"kid": self._key.kid},
        )
        pem = self._key.as_pem(private=True)
        try:
            with OAuth2Session(
                platform.client_id, pem, token_endpoint_auth_method=proof, scope=scope
            ) as session:
                session.headers.update(HEADERS)
                granted = session.fetch_token(
                    platform.token_url,
                    grant_type="client_credentials",
                    timeout=TIMEOUT_SECONDS,
                    allow_redirects=False,
                )
            if not isinstance(granted["access_token"], str):
                raise TypeError("the token is not text")
        except (AuthlibBaseError, RequestException, ValueError, TypeError, LookupError) as error:
            cause = text_of(str(error)) if isinstance(error, AuthlibBaseError) else ""
            cause = cause or type(error).__name__
            raise PlatformError(f"The platform gave no token ({cause}).") from None
        return dict(granted)

    def _ask(self, address: str, scope: str, media_type: str, body: object = None) -> Answer:
        try:
            return ask(address, self.token(scope), media_type, body)
        except PlatformError as error:
            if error.status != 401:
                raise
        del self._tokens[scope]  # The platform may forget a token before its time.
        return ask(address, self.token(scope), media_type, body)

    def _pages(self, first: str, scope: str, media_type: str) -> Iterator[Any]:
        address = first
        for _ in range(MAX_PAGES):
            page, address = self._ask(address, scope, media_type)
            yield page
            if not address:
                return
            if urlsplit(address)[:2] != urlsplit(first)[:2]:
                raise PlatformError("The next page of the platform's list is on another host.")
        raise PlatformError(f"The platform's list has over {MAX_PAGES} pages.")
