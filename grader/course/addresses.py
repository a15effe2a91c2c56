"""The settings that name other servers: the university's provider, and its platform."""

import re
from urllib.parse import urlsplit

from grader.course.settings import Reader, Setting, names, text
from grader.model.course import Platform, Provider

LOOPBACK = ("127.0.0.1", "localhost", "::1")


def is_safe(address: str) -> bool:
    """Tell whether a secret may be sent there. Plain http is only for tests on this machine."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    is_plain = bool(re.fullmatch(r"[!-\[\]-~]+", address)) and "@" not in parts.netloc
    is_local = parts.scheme == "http" and parts.hostname in LOOPBACK
    return is_plain and (is_local or (parts.scheme == "https" and bool(parts.hostname)))


def url(setting: Setting) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", written := text(setting)):
        raise setting.error("must be an address such as https://mc102.example.edu.")
    return str(written)


def provider(setting: Setting) -> Provider:
    values = setting.read(
        {
            "issuer": url,
            "client_id": text,
            "trusted_domains": lambda own: tuple(x.casefold().lstrip("@") for x in names(own)),
            "id_claim": text,
            "id_domain": lambda own: text(own).casefold().lstrip("@"),
        }
    )
    if not values.keys() >= {"issuer", "client_id"}:
        raise setting.error("needs an `issuer` and a `client_id`.")
    if values.get("id_claim") == "email":
        raise setting.error("cannot have `email` as its id_claim. Use `trusted_domains`.")
    return Provider(**values)


def platform(setting: Setting) -> Platform:
    readers: dict[str, Reader] = {
        name: _safe_url if name.endswith("_url") else text for name in Platform._fields
    }
    values = setting.read(readers)
    needed = (name for name in Platform._fields if name not in Platform._field_defaults)
    if lacking := [name for name in needed if not values.get(name)]:
        raise setting.error(f"needs {', '.join(lacking)}.")
    return Platform(**values)


def _safe_url(setting: Setting) -> str:
    if not is_safe(written := text(setting)):
        raise setting.error("must be an address that starts with https://.")
    return str(written)
