"""Tables as spreadsheets save them. A CSV file is kept so that one cell can change, and no more."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from grader.files import decode
from grader.model.errors import UsageError
from grader.model.names import normalise_name

MAX_BYTES = 20 << 20
MAX_TITLE_ROWS = 20


class Cell(NamedTuple):
    text: str
    start: int
    end: int


class Row(NamedTuple):
    line: int
    cells: list[Cell]

    def text(self, column: int | None) -> str:
        inside = column is not None and column < len(self.cells)
        return self.cells[column or 0].text if inside else ""


class Sheet(NamedTuple):
    name: str
    text: str  # empty for a workbook
    encoding: str
    separator: str
    header: Row
    rows: list[Row]

    def column(self, *titles: str) -> int | None:
        """The first of these titles that the header has, whatever its case and accents."""
        found = [normalise_name(cell.text) for cell in self.header.cells]
        return next(
            (
                found.index(normalise_name(title))
                for title in titles
                if normalise_name(title) in found
            ),
            None,
        )

    def filled(self, values: Mapping[tuple[int, int], str]) -> bytes:
        """The file again, with new text in the cells at (index in rows, column)."""
        pieces, done = [], 0
        widths = [len(row.cells) for row in self.rows]
        for (index, column), value in sorted(values.items()):
            cells = self.rows[index].cells
            if column < len(cells):
                _, start, end = cells[column]
            else:  # the row was saved without its empty last cells
                start = end = cells[-1].end
            if set(value) & set(f'{self.separator}"\n') or self.text[start:end].startswith('"'):
                value = '"{}"'.format(value.replace('"', '""'))
            pieces += [self.text[done:start], self.separator * (column + 1 - widths[index]), value]
            done, widths[index] = end, max(widths[index], column + 1)
        return "".join([*pieces, self.text[done:]]).encode(self.encoding, "xmlcharrefreplace")


def read_sheet(path: Path, is_header: Callable[[set[str]], bool], wanted: str) -> Sheet:
    """`is_header` is given a row's normalised titles; `wanted` describes a header in words."""
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"{path.name} is over the limit of {MAX_BYTES >> 20} MB for a sheet.")
    data = path.read_bytes()
    if data.startswith(b"\xd0\xcf"):
        raise UsageError(f"{path.name} is an old workbook, or has a password. Save it as CSV.")
    if data.startswith(b"PK\3\4"):
        return _from_workbook(path, is_header, wanted)
    try:
        text, encoding = decode(data)
    except UnicodeError as error:
        raise UsageError(f"{path.name}: {error}. Save it as CSV UTF-8.") from None
    found = []
    for separator in ",;\t|":
        rows = _rows(text, separator)
        if header := _header(rows, is_header):
            found.append((len(header.cells), separator, header, rows))
    if not found:
        raise UsageError(f"{path.name} has no header row with {wanted}.")
    _, separator, header, rows = max(found, key=lambda candidate: candidate[0])
    sheet = Sheet(path.name, text, encoding, separator, header, list(rows))
    for row in sheet.rows:
        if any(cell.text for cell in row.cells[len(header.cells) :]):
            raise UsageError(
                f"{path.name} (line {row.line}) has more cells than the header. "
                f"Put quotes around text that holds {separator!r}."
            )
    return sheet


def _from_workbook(path: Path, is_header: Callable[[set[str]], bool], wanted: str) -> Sheet:
    """Tabs with the same header, such as one for each section, are read as one."""
    from grader.course.workbook import read_workbook

    tables = {}
    for title, tab in read_workbook(path).items():
        cells = (Row(line, [Cell(_tidy(text), 0, 0) for text in texts]) for line, texts in tab)
        rows = (row for row in cells if any(cell.text for cell in row.cells))
        if header := _header(rows, is_header):
            tables[title] = header, list(rows)
    if not tables:
        raise UsageError(f"{path.name} has no header row with {wanted}.")
    headers = {tuple(normalise_name(x.text) for x in header.cells) for header, _ in tables.values()}
    if len(headers) > 1:
        raise UsageError(
            f"{path.name}: the tabs {', '.join(tables)} have different columns, so it is not clear "
            "which is meant. Hide the others, or give them the same header."
        )
    every_row = [row for _, own in tables.values() for row in own]
    return Sheet(path.name, "", "", "", next(iter(tables.values()))[0], every_row)


def _header(rows: Iterator[Row], is_header: Callable[[set[str]], bool]) -> Row | None:
    """Take the rows up to the header, and leave the rest."""
    for row in islice(rows, MAX_TITLE_ROWS):
        if is_header({normalise_name(cell.text) for cell in row.cells}):
            return row
    return None


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())


def _rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that are not empty. The csv module does not tell where each cell lies."""
    mark = re.escape(separator)
    cell = re.compile(rf'( *"((?:[^"]|"")*+)" *|[^{mark}\r\n]*)({mark}|\r\n|\r|\n|\Z)')
    cells: list[Cell] = []
    line = 1
    for match in cell.finditer(text):
        value = match[1] if match[2] is None else match[2].replace('""', '"')
        cells.append(Cell(_tidy(value), *match.span(1)))
        if match[3] != separator:
            if any(cell.text for cell in cells):
                yield Row(line, cells)
            line += 1 + sum(cell.text.count("\n") for cell in cells)
            cells = []
