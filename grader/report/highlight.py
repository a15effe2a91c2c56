"""A source's lines as HTML, in colour."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pygments.lexer import Lexer

PROSE = "prose"  # in place of a language
MAX_CHARACTERS = 30_000  # Lexers are not linear on every text, so a longer source stays plain.
# The class of each kind of token, in pages.css. The first that fits is taken.
CLASSES = {
    "Comment.Preproc": "k",
    "Comment.PreprocFile": "s",
    "Comment": "c",
    "Literal.String.Doc": "c",
    "Literal.String": "s",
    "Literal.Number": "n",
    "Keyword": "k",
    "Operator.Word": "k",
    "Name.Function": "f",
    "Name.Class": "f",
    "Name.Builtin": "b",
}


def highlighted(language: str, lines: Sequence[str], hidden: re.Pattern[str] | None) -> list[str]:
    """What `hidden` matches in a comment or a string is blotted out."""
    text = "\n".join(lines)
    if language == PROSE or len(text) > MAX_CHARACTERS:
        return [escape(_blotted(line, hidden), quote=False) for line in lines]
    drawn = [""]
    for _, kind, token in _lexer(language).get_tokens_unprocessed(text + "\n"):
        css = _class_of(kind)
        for at, part in enumerate(
            (_blotted(token, hidden) if css in ("c", "s") else token).split("\n")
        ):
            if at:
                drawn.append("")
            part = escape(part, quote=False)
            drawn[-1] += f'<span class="{css}">{part}</span>' if css and part else part
    return drawn[: len(lines)]


def _blotted(text: str, hidden: re.Pattern[str] | None) -> str:
    return hidden.sub("\u2588" * 3, text) if hidden else text


@cache
def _lexer(language: str) -> Lexer:
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    if language == "python":
        from grader.report.python_lexer import QuickPythonLexer

        return QuickPythonLexer()
    if language in ("c", "cpp"):
        from grader.report.c_lexer import QuickCLexer, QuickCppLexer

        return QuickCLexer() if language == "c" else QuickCppLexer()
    try:
        return get_lexer_by_name(language)
    except ClassNotFound:  # It is a course's own.
        return get_lexer_by_name("text")


@cache
def _class_of(kind: Any) -> str:
    name = ".".join(kind) + "."
    return next((css for start, css in CLASSES.items() if name.startswith(f"{start}.")), "")
