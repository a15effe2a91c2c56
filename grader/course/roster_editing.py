"""Add students to the roster's file, fill in their blanks or remove them. The rest of it stays."""

import csv
import io
from collections.abc import Collection, Mapping
from pathlib import Path

from grader.course.roster import EMAIL, FIRST_NAME, ID, NAME, SIS_ID, read_roster
from grader.course.sheet import Cell, Row, Sheet
from grader.model.course import Student

EMPTY = Sheet("", "", "", "", Row(1, [Cell("id", 0, 0)]), [])


def edited_roster(
    path: Path | None, students: Mapping[str, Student], leaving: Collection[str] = ()
) -> bytes:
    """Return it as CSV. Of `students`, only the id, the name and the e-mail are written."""
    sheet = read_roster(path) if path else EMPTY
    header = [cell.text for cell in sheet.header.cells]

    def column(*titles: str) -> int:
        if (found := sheet.column(*titles)) is not None:
            return found
        header.append(titles[0])
        return len(header) - 1

    id_columns = [at for at in (sheet.column(*SIS_ID), sheet.column(*ID)) if at is not None]
    name_column, email_column = column(*NAME, *FIRST_NAME), column(*EMAIL)
    rows = [
        (next(filter(None, map(row.text, id_columns)), ""), [*map(row.text, range(len(header)))])
        for row in sheet.rows
    ]
    listed = {identifier for identifier, _ in rows}
    for new in (identifier for identifier in students if identifier not in listed):
        rows.append((new, [new if at in id_columns else "" for at in range(len(header))]))
    for identifier, cells in rows:
        if student := students.get(identifier):
            cells[name_column] = cells[name_column] or student.name
            cells[email_column] = cells[email_column] or student.email
    written = io.StringIO(newline="")
    written.write(sheet.text[: sheet.header.cells[0].start])
    table = [header, *(cells for identifier, cells in rows if identifier not in leaving)]
    csv.writer(written, delimiter=sheet.separator or ",").writerows(table)
    return written.getvalue().encode("utf-8-sig")
