"""The cells of an .xlsx workbook, as the text that a spreadsheet shows."""

import re
import warnings
import zipfile
from bisect import bisect
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries
from openpyxl.xml.functions import iterparse

from grader.model.errors import UsageError

MAX_UNPACKED_BYTES = 50 << 20
MAX_COLUMNS = 500
MAX_ROWS = 100_000

Tab = list[tuple[int, list[str]]]  # the rows that are not empty, each after its number


def read_workbook(path: Path) -> dict[str, Tab]:
    """Return the tabs that are not hidden, by title."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.filelist) > MAX_UNPACKED_BYTES:
                raise UsageError(f"{path.name} unpacks to over {MAX_UNPACKED_BYTES >> 20} MB.")
        cells = _cells(path, calculated=False)
        formulas = {place for place, cell in cells.items() if cell.data_type == "f"}
        if formulas:
            cells = _cells(path, calculated=True)
    except (UsageError, OSError):
        raise
    except Exception as error:  # each part of the file has a parser with errors of its own
        raise UsageError(
            f"{path.name} is not a workbook that can be read. Save it as .xlsx."
        ) from error
    for tab, line, column in sorted(formulas):
        cell = cells.get((tab, line, column))
        if cell is None:
            raise UsageError(
                f"{path.name} (line {line}) has a formula that was never calculated. "
                "Open the workbook in a spreadsheet, and save it."
            )
    rows: dict[str, dict[int, list[str]]] = {}
    for (tab, line, column), cell in cells.items():
        row = rows.setdefault(tab, {}).setdefault(line, [])
        row += [""] * (column - 1 - len(row)) + [_text(cell)]
    return {tab: list(lines.items()) for tab, lines in rows.items()}


def _cells(path: Path, *, calculated: bool) -> dict[tuple[str, int, int], Any]:
    cells = {}
    with open(path, "rb") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # on styles and other parts that are not read
        workbook = openpyxl.load_workbook(file, read_only=True, data_only=calculated)
        titles = workbook.sheetnames
        for tab in workbook.worksheets:
            if tab.sheet_state != "visible":
                continue
            tab.reset_dimensions()  # some programs write them wrong
            for line, row in enumerate(tab.iter_rows(), 1):
                for column, cell in enumerate(row, 1):
                    if cell.value is None and cell.data_type != "str":
                        continue
                    if line > MAX_ROWS or column > MAX_COLUMNS:
                        raise UsageError(
                            f"{path.name} is over the limit of {MAX_ROWS} rows and "
                            f"{MAX_COLUMNS} columns."
                        )
                    cells[tab.title, line, column] = cell
            lines = sorted({line for title, line, _ in cells if title == tab.title})
            for column, top, _, bottom in _merged(tab):
                if merged := cells.get((tab.title, top, column)):
                    for line in lines[bisect(lines, top) : bisect(lines, bottom)]:
                        cells[tab.title, line, column] = merged
    return dict(sorted(cells.items(), key=lambda pair: (titles.index(pair[0][0]), pair[0][1:])))


def _merged(tab: Any) -> list[Any]:
    """Return the bounds of merged cells, which openpyxl leaves out when it reads row by row.

    A cell that is merged down a column, as a team's name may be, holds for each of its rows.
    """
    with tab._get_source() as source:
        merges = (x for _, x in iterparse(source) if x.tag.endswith("}mergeCell"))
        return [range_boundaries(merge.attrib["ref"]) for merge in merges]


def _text(cell: Any) -> str:
    """A format such as 000000 is how an id keeps its leading zeros."""
    value = cell.value
    if isinstance(value, float):
        value = int(value) if value.is_integer() else round(value, 9)
    if isinstance(value, int) and re.fullmatch("0+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    return "" if value is None else str(value)
