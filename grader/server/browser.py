"""What a browser remembers after its session has ended, and after it was closed."""

from typing import NamedTuple

from flask import Response, after_this_request, current_app, request
from itsdangerous import BadData, URLSafeSerializer

from grader.server.context import is_https, parts

SECONDS = 365 * 24 * 3600


class Memory(NamedTuple):
    knows: str = ""  # the account that last signed in here
    has_signed_out: bool = False  # Then the provider must ask who is there.


def remembered() -> Memory:
    try:
        return Memory(*_signer().loads(request.cookies.get(_name(), "")))
    except BadData:
        return Memory()


def remember(memory: Memory) -> None:
    @after_this_request
    def set_the_cookie(response: Response) -> Response:
        value = _signer().dumps(memory)
        response.set_cookie(
            _name(), value, SECONDS, secure=is_https(), httponly=True, samesite="Lax"
        )
        return response


def _name() -> str:
    return f"{current_app.config['SESSION_COOKIE_NAME']}-browser"


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(parts().accounts.secret, "browser")
