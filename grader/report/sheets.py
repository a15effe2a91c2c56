"""Score tables for spreadsheets."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from grader.judge.excerpt import visible
from grader.model.results import GradebookRow, StudentGrade
from grader.report.text import figure, main_cause, notes, put_in_order
from grader.scoring.grades import rounded

Cell = str | int | float | None


def as_csv(rows: Iterable[Sequence[Cell]], language: str = "en") -> bytes:
    """A spreadsheet in Portuguese expects semicolons and decimal commas."""

    def shown(cell: Cell) -> object:
        if isinstance(cell, str):
            # A leading apostrophe keeps a spreadsheet from running the text as a formula.
            return "'" * cell.lstrip().startswith(("=", "+", "-", "@")) + visible(cell)
        return figure(cell, language) if isinstance(cell, float) else cell

    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if language == "pt-BR" else ",")
    writer.writerows(map(shown, row) for row in rows)
    return _encoded(text.getvalue())


def with_row(table: bytes, single: bytes) -> bytes | None:
    """A table by student, with the one row of another put in. None if their columns differ."""
    header, *rows = table.decode("utf-8-sig", "replace").removesuffix("\r\n").split("\r\n")
    new_header, row, _ = single.decode("utf-8-sig").split("\r\n")
    if header != new_header or "" in rows:
        return None
    put_in_order(rows, row, lambda line: next(csv.reader([line]))[0].removeprefix("'"))
    return _encoded("\r\n".join([header, *rows, ""]))


def _encoded(text: str) -> bytes:
    # Excel needs the mark to read accents. Scripts are spared it where there are none.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def scores_csv(results: Sequence[StudentGrade]) -> bytes:
    header = "student name section status attempts graded_attempt open closed passed total grade"
    rows: list[Sequence[Cell]] = [
        [*header.split(), "cause", "integrity", "notes", "points", "max_points"]
    ]
    for one in results:
        passed = [test.suite for test in one.tests if test.verdict == "passed"]
        rows.append(
            [
                *(one.student, one.name, one.section, one.status, len(one.attempts)),
                one.counted.number if one.counted else None,
                # Counts, not "2/2", which a spreadsheet would take for a date.
                *(passed.count("open"), passed.count("closed"), one.passed, one.total),
                *(one.grade, main_cause(one), one.integrity.level, notes(one)),
                *(float(one.points), float(one.max_points)),
            ]
        )
    return as_csv(rows)


def gradebook_csv(rows: Sequence[GradebookRow]) -> bytes:
    return as_csv(gradebook_table(rows))


def gradebook_xlsx(rows: Sequence[GradebookRow]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    header, *table = gradebook_table(rows)
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Gradebook")
        text, number = (workbook.add_format({"num_format": code}) for code in ("@", "0.00"))
        bold = workbook.add_format({"bold": True})
        for column, title in enumerate(header):
            sheet.write_string(0, column, title, bold)
            sheet.set_column(column, column, 32 if title in ("name", "notes") else 14)
        for line, row in enumerate(table, 1):
            for column, cell in enumerate(row):
                if isinstance(cell, float):
                    sheet.write_number(line, column, rounded(cell), number)
                elif cell:
                    sheet.write_string(line, column, visible(str(cell)), text)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(table), len(header) - 1)
    return file.getvalue()


def codes_csv(names: Mapping[str, str], codes: Mapping[str, str]) -> bytes:
    coded = [(student, names[student], code) for student, code in codes.items()]
    return as_csv([("student", "name", "code"), *coded])


def gradebook_table(rows: Sequence[GradebookRow]) -> list[list[Cell]]:
    assignments = list(rows[0].grades) if rows else []
    table: list[list[Cell]] = [["student", "name", "section", *assignments, "average", "notes"]]
    for row in rows:
        remarks = [
            f"{name}: {status}" for name, status in row.statuses.items() if status != "graded"
        ]
        remarks += [f"{name}: dropped" for name in row.dropped]
        remarks += [f"{name}: fraud confirmed" for name in row.frauds]
        remarks += ["not on the roster"] * row.unmatched
        grades = row.grades.values()
        table.append([row.student, row.name, row.section, *grades, row.average, "; ".join(remarks)])
    return table
