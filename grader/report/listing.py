"""A program's files as lines of HTML, for a page."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from grader.files import decode
from grader.judge.excerpt import text_lines, visible
from grader.languages.registry import language_of, main_in
from grader.locales import say
from grader.model.course import Files
from grader.report.highlight import highlighted

MAX_LINES = 1500
MAX_COLUMNS = 300


class Listing(NamedTuple):
    name: str
    lines: list[str]  # in HTML
    marked: Collection[int]
    remark: str  # on what is not shown


def listings(
    files: Files,
    main: str,
    marked: Collection[tuple[str | None, int]] = (),
    language: str = "en",
    hidden: re.Pattern[str] | None = None,
) -> list[Listing]:
    """The main file comes first. `marked` holds (file, line), and `hidden` matches names."""
    found, first = [], main_in(files, main)
    for name in sorted(files, key=lambda name: name != first):
        written_in = language_of(name)
        lines = source_lines(files[name]) if written_in else []
        shown = [
            visible(line[:MAX_COLUMNS].expandtabs(4)) + "..." * (len(line) > MAX_COLUMNS)
            for line in lines[:MAX_LINES]
        ]
        if not written_in or not shown:
            key = "data-file" if files[name].strip() else "empty-file"
            found.append(Listing(name, [], (), say(language, key, size=len(files[name]))))
            continue
        left_out = len(lines) - len(shown)
        remark = say(language, "lines-left-out", count=left_out) if left_out else ""
        own = {line for file, line in marked if file == name}
        found.append(Listing(name, highlighted(written_in.name, shown, hidden), own, remark))
    return found


def source_lines(source: bytes) -> list[str]:
    if "\ufffd" in source.decode(errors="replace"):
        with suppress(UnicodeError):  # then its bytes are spelled out
            source = decode(source)[0].encode()
    return text_lines(source.removeprefix(b"\xef\xbb\xbf"))
