"""Show a program's text safely in 80 columns, with nothing invisible in it."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from grader.locales import say
from grader.model.blocks import Place

WIDTH = 80
HEIGHT = 24


def visible(text: str) -> str:
    """Escape codes, odd spaces, loose accents and undecodable bytes are spelled out."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_spelled, text))


def _spelled(character: str) -> str:
    if "\udc80" <= character <= "\udcff":
        return f"\\x{ord(character) - 0xDC00:02x}"
    if character.isprintable() and not unicodedata.combining(character):
        return character
    return ascii(character)[1:-1]


def text_lines(data: bytes) -> list[str]:
    lines = data.decode(errors="surrogateescape").replace("\r\n", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]


def excerpt(
    lines: Sequence[str],
    language: str,
    mark: Place | None = None,
    *,
    whole: bool = False,
    left: int | None = None,
) -> list[str]:
    """The lines around the mark, which gets a caret below it. `whole` leaves no line out.

    There is no margin: eight Life frames take 79 columns.
    """
    if not lines:
        return [say(language, "nothing")]
    height = len(lines) if whole else HEIGHT
    top = max(0, min(mark.line - height // 2, len(lines) - height)) if mark else 0
    caret, left = 0, _first_column(lines, mark) if left is None else left
    if mark:
        marked = lines[mark.line] if mark.line < len(lines) else ""
        caret = _columns(marked[left : mark.column]) + (3 if left else 0)
    shown = [say(language, "lines-left-out", count=top)] if top else []
    for number, line in enumerate(lines[top : top + height], top):
        text = ("..." if left else "") + visible(line[left : left + 2 * WIDTH])
        shown.append(text if len(text) <= WIDTH else text[: WIDTH - 3] + "...")
        if mark and number == mark.line:
            shown.append(" " * min(caret, WIDTH - 1) + "^")
    if mark and mark.line >= len(lines):
        shown.append("^")
    below = len(lines) - top - height
    return shown + ([say(language, "lines-left-out", count=below)] if below > 0 else [])


def excerpts(
    texts: Sequence[Sequence[str]],
    language: str,
    marks: Sequence[Place | None],
    *,
    whole: bool = False,
) -> list[list[str]]:
    """Of texts that are to be compared by eye: if one must be shifted, all are."""
    pairs = list(zip(texts, marks))
    shifted = any(_first_column(*pair) for pair in pairs)
    return [
        excerpt(
            lines,
            language,
            mark,
            whole=whole,
            left=max(0, mark.column - WIDTH // 2) if shifted and mark else 0,
        )
        for lines, mark in pairs
    ]


def _first_column(lines: Sequence[str], mark: Place | None) -> int:
    marked = lines[mark.line] if mark and mark.line < len(lines) else ""
    if mark and _columns(marked[: mark.column]) >= WIDTH - (4 if len(marked) > WIDTH else 0):
        return max(0, mark.column - WIDTH // 2)
    return 0


def _columns(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in visible(text[-2 * WIDTH :]))


def listed(names: Sequence[str]) -> str:
    """Return the first few, and how many more there are."""
    more = f" (+{len(names) - 5})" if len(names) > 5 else ""
    return visible(", ".join(names[:5])) + more
