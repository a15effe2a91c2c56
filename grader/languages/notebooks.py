"""A Jupyter notebook's cells, and the Python script that stands for it in tests and checks.

The script has the code cells in order, each under a comment that names it.
Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

import ast
import json
import re
import textwrap
import warnings
from functools import lru_cache
from typing import Any, NamedTuple

HEADING = b"# The code cells of a notebook.\n"
UNREADABLE = b"This file is not a notebook.\n"  # It is a script that Python refuses.
ABOVE_A_CELL = "# %% "
NOT_PYTHON = "#? "  # It starts each line of a cell that does not parse, so that the rest does.
RUNS_ITS_BODY = ("%%time", "%%capture")  # After any other such line, a cell is skipped.
MAGIC = r"(?:(\w+ *= *|)%time +(?=\w)(.*)|(?:[%?]|!(?!=)|\w+ *= *[%!])(?:.*\\\n)*.*|[\w.]+\?+ *)$"


class Cell(NamedTuple):
    name: str  # as in `hw.ipynb, cell 3`, which stands where a file's name would
    text: str
    is_code: bool
    saved: dict[str, Any]  # as the file has it

    @property
    def id(self) -> str:
        """It is the one that nbgrader gave it, or else Jupyter's, if it has either."""
        try:
            found = self.saved["metadata"]["nbgrader"]["grade_id"]
        except (KeyError, TypeError):
            found = self.saved.get("id", "")
        return re.sub(r"[^\w-]", "", str(found))


def is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def script_name(path: str) -> str:
    return f"{path.rpartition('.')[0]}.py" if is_notebook(path) else path


def is_script(source: bytes) -> bool:
    return source[: 2 * len(HEADING)].lstrip().startswith(HEADING)


def joined(text: object) -> str:
    """A notebook keeps a text whole, or as a list of its lines."""
    whole = "".join(map(str, text)) if isinstance(text, list) else str(text or "")
    return re.sub("\r\n?", "\n", whole.encode(errors="replace").decode().replace("\0", "\ufffd"))


@lru_cache(4)
def cells_of(name: str, content: bytes) -> list[Cell] | None:
    """Return None for a file that is no notebook. Cells of text are counted too."""
    try:
        return [
            Cell(f"{name}, cell {at}", joined(one.get("source")), one["cell_type"] == "code", one)
            for at, one in enumerate(json.loads(content)["cells"], 1)
        ]
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None


@lru_cache(4)
def script_of(name: str, content: bytes) -> bytes:
    cells = cells_of(name, content)
    if cells is None:
        return UNREADABLE
    pieces = (f"{ABOVE_A_CELL}{x.name}\t{x.id}\n{python_of(x.text)}\n" for x in cells if x.is_code)
    return HEADING + "".join(pieces).encode()


def python_of(cell: str) -> str:
    """Return the cell with its lines in their places, and without what only Jupyter knows."""
    code = re.sub(f"(?m)^(?=#\\? |{ABOVE_A_CELL})", " ", textwrap.dedent(cell))
    words = code.split(None, 1)
    if words and words[0].startswith("%%") and words[0] not in RUNS_ITS_BODY:
        return re.sub("(?m)^", "# ", code)

    def skipped(line: re.Match[str]) -> str:
        kept = line[2] + line[3] if line[3] else "pass"
        return line[1] + kept + "\n" * line[0].count("\n")

    # An indented line that starts with % may go on with an expression.
    ways = (re.sub(f"(?m)^({indent}){MAGIC}", skipped, code) for indent in ("", "[ \t]*"))
    return code if _parses(code) else next(filter(_parses, ways), re.sub("(?m)^", NOT_PYTHON, code))


def without_our_comments(script: bytes) -> bytes:
    """Its lines keep their numbers."""
    return re.sub(f"(?m)^{ABOVE_A_CELL}.*".encode(), b"", script.replace(HEADING, b"\n", 1))


def place_in(file: str, source: bytes, line: int) -> tuple[str, int]:
    """Return the cell and its line for a line of a script, and any other place as it is."""
    places = _places(source) if is_script(source) else []
    return places[line - 1] if 0 < line <= len(places) and places[line - 1][0] else (file, line)


@lru_cache(8)
def _places(script: bytes) -> list[tuple[str, int]]:
    places, cell, above = [], "", 0
    for at, line in enumerate(script.decode(errors="replace").split("\n")):
        if line.startswith(ABOVE_A_CELL):
            cell, above = line[len(ABOVE_A_CELL) :].partition("\t")[0], at
        places.append((cell, max(1, at - above)))
    return places


def _parses(code: str) -> bool:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return bool(ast.parse(code))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
