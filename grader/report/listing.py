"""A program's files as lines of safe text, for a page."""

from collections.abc import Collection
from typing import NamedTuple

from grader.judge.excerpt import text_lines, visible
from grader.languages.registry import language_of, main_in
from grader.locales import say
from grader.model.course import Files

MAX_LINES = 1500
MAX_COLUMNS = 300


class Listing(NamedTuple):
    name: str
    lines: list[str]
    marked: Collection[int]
    remark: str  # on what is not shown


def listings(
    files: Files, main: str, marked: Collection[tuple[str | None, int]] = (), language: str = "en"
) -> list[Listing]:
    """The main file first. `marked` holds (file, line)."""
    found = []
    first = main_in(files, main)
    for name in sorted(files, key=lambda name: name != first):
        lines = text_lines(files[name]) if language_of(name) else []
        shown = [
            visible(line[:MAX_COLUMNS].expandtabs(4)) + "..." * (len(line) > MAX_COLUMNS)
            for line in lines[:MAX_LINES]
        ]
        remark = (
            say(language, "lines-left-out", count=len(lines) - MAX_LINES)
            if lines[MAX_LINES:]
            else ""
        )
        if not shown:
            remark = say(
                language,
                "data-file" if files[name].strip() else "empty-file",
                size=len(files[name]),
            )
        found.append(Listing(name, shown, {line for file, line in marked if file == name}, remark))
    return found
