"""A program's files as lines of HTML, for a page."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from grader.files import decode
from grader.judge.excerpt import text_lines, visible
from grader.languages.notebooks import cells_of, is_notebook
from grader.languages.python import PYTHON
from grader.languages.registry import language_of, main_in
from grader.locales import file_in_words, say
from grader.model.course import Files
from grader.report.highlight import PROSE, highlighted
from grader.report.saved_outputs import Saved, saved_with

MAX_LINES = 1500
MAX_COLUMNS = 300
MAX_PARAGRAPH = 10_000
MAX_CELLS = 1000


class Listing(NamedTuple):
    name: str
    title: str
    lines: list[str]  # in HTML
    marked: Collection[int]
    remark: str  # on what is not shown
    saved: Saved = Saved()  # what a notebook's cell showed on the student's computer


def listings(
    files: Files,
    main: str,
    marked: Collection[tuple[str | None, int]] = (),
    language: str = "en",
    hidden: re.Pattern[str] | None = None,
) -> list[Listing]:
    """The main file comes first. `marked` holds (file, line), and `hidden` matches names."""

    def listing(name: str, content: bytes, lexer: str) -> Listing:
        lines, title = source_lines(content) if lexer else [], file_in_words(language, name)
        width = MAX_COLUMNS if lexer != PROSE else MAX_PARAGRAPH
        shown = [
            visible(line[:width].expandtabs(4)) + "..." * (len(line) > width)
            for line in lines[:MAX_LINES]
        ]
        if not shown:
            key = "data-file" if content.strip() else "empty-file"
            return Listing(name, title, [], (), say(language, key, size=len(content)))
        left_out = len(lines) - len(shown)
        remark = say(language, "lines-left-out", count=left_out) if left_out else ""
        own = {line for file, line in marked if file == name}
        return Listing(name, title, highlighted(lexer, shown, hidden), own, remark)

    found, first = [], main_in(files, main)
    for name in sorted(files, key=lambda name: name != first):
        cells = cells_of(name, files[name]) if is_notebook(name) else None
        for cell in [x for x in cells or () if x.text.strip()][:MAX_CELLS]:
            own = listing(cell.name, cell.text.encode(), PYTHON.name if cell.is_code else PROSE)
            found.append(own._replace(saved=saved_with(cell, hidden)))
        if not cells:
            written_in = language_of(name)
            found.append(listing(name, files[name], written_in.name if written_in else ""))
    return found


def source_lines(source: bytes) -> list[str]:
    if "\ufffd" in source.decode(errors="replace"):
        with suppress(UnicodeError):  # then its bytes are spelled out
            source = decode(source)[0].encode()
    return text_lines(source.removeprefix(b"\xef\xbb\xbf"))
