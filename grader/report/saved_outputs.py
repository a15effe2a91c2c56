"""What a notebook's cell showed when the student saved it. Its HTML and scripts are never used."""

import re
from typing import Any, NamedTuple

from grader.judge.excerpt import visible
from grader.languages.notebooks import Cell, joined

MAX_LINES, MAX_COLUMNS = 30, 200
PICTURES = ("image/png", "image/jpeg")


class Saved(NamedTuple):
    text: str = ""
    pictures: tuple[str, ...] = ()  # as addresses that hold their data


def saved_with(cell: Cell, hidden: re.Pattern[str] | None) -> Saved:
    """`hidden` matches names."""
    outputs = [x for x in _as(list, cell.saved.get("outputs")) if isinstance(x, dict)]
    attached = _as(dict, cell.saved.get("attachments")).values()
    texts = [joined(one.get("text") or one.get("ename")) for one in outputs]
    pictures = []
    for data in (_as(dict, x) for x in (*(one.get("data") for one in outputs), *attached)):
        kind = next((one for one in PICTURES if one in data), "")
        encoded = "".join(joined(data.get(kind)).split())
        if re.fullmatch("[A-Za-z0-9+/=]+", encoded):
            pictures.append(f"data:{kind};base64,{encoded}")
        else:
            texts.append(joined(data.get("text/plain")))
    lines = "\n".join(text.rstrip() for text in texts if text.strip()).split("\n")
    shown = [visible(line[:MAX_COLUMNS].expandtabs()) for line in lines[:MAX_LINES]]
    text = "\n".join(shown + ["..."] * bool(lines[MAX_LINES:]))
    return Saved(hidden.sub("███", text) if hidden else text, tuple(pictures))


def _as(kind: type, value: object) -> Any:
    """The student's file may hold anything in any place."""
    return value if isinstance(value, kind) else kind()
