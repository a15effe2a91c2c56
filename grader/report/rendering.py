"""The templates that the static reports and the server share."""

from __future__ import annotations

from base64 import b64encode
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from grader.judge.excerpt import visible
from grader.locales import counted, say
from grader.report import text
from grader.report.side_by_side import compared
from grader.views.figures import figure, short

if TYPE_CHECKING:
    from jinja2 import Environment

ASSETS = Path(__file__).with_name("assets")


class Inline(NamedTuple):
    """A static page holds its own style and script, and its policy allows just those."""

    content: str
    digest: str


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


@cache
def _templates() -> Environment:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(visible=visible, figure=figure, short=short, counted=counted)
    environment.globals.update(
        served=False,
        language="en",
        say=partial(say, "en"),
        inline=_inline,
        compared=compared,
        text=text,
    )
    return environment


@cache
def _inline(name: str) -> Inline:
    content = (ASSETS / name).read_text("utf-8")
    return Inline(content, f"'sha256-{b64encode(sha256(content.encode()).digest()).decode()}'")
