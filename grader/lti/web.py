"""Requests to the platform, and the ways in which they fail."""

import json
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import requests

from grader import __version__
from grader.course.addresses import is_safe
from grader.lti.claims import text_of
from grader.model.errors import GraderError

HEADERS = {"User-Agent": f"grader/{__version__}"}  # Canvas takes no request without one.
TIMEOUT_SECONDS = 15
MAX_BYTES = 20 << 20
MAX_WAIT_SECONDS = 3600


class PlatformError(GraderError):
    def __init__(self, message: str, status: int = 0, wait_seconds: float = 0) -> None:
        """There is no status where there was no answer."""
        super().__init__(message)
        self.status, self.wait_seconds = status, wait_seconds


class Answer(NamedTuple):
    value: Any  # None, if it is not JSON
    next_page: str


def ask(address: str, token: str = "", media_type: str = "", body: object = None) -> Answer:
    """With a body it is a POST. No redirect is followed, as the token would go with it."""
    if not is_safe(address):
        raise PlatformError(f"{text_of(address)} is not an https address.", 400)
    headers = {**HEADERS, "Accept": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    headers |= {"Content-Type" if body else "Accept": media_type or "application/json"}
    host = urlsplit(address).netloc
    try:
        with requests.request(
            *("POST" if body else "GET", address),
            data=json.dumps(body) if body else None,
            headers=headers,
            timeout=TIMEOUT_SECONDS,
            allow_redirects=False,
            stream=True,
        ) as response:
            content = b""
            for piece in response.iter_content(1 << 20):
                if len(content := content + piece) > MAX_BYTES:
                    raise PlatformError(f"{host} answered with over {MAX_BYTES >> 20} MB.")
    except requests.RequestException as error:
        raise PlatformError(f"{host} did not answer ({type(error).__name__}).") from None
    if not 200 <= response.status_code < 300:
        said = text_of(content[:1000].decode(errors="replace")) or text_of(response.reason)
        wait = response.headers.get("Retry-After", "")
        seconds = min(int(wait), MAX_WAIT_SECONDS) if wait.isdecimal() else 0
        status = response.status_code
        raise PlatformError(f"{host} answered {status}: {said}", status, seconds)
    try:
        value = json.loads(content)
    except (ValueError, RecursionError):
        value = None
    return Answer(value, response.links.get("next", {}).get("url", ""))
