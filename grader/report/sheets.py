"""Score tables for spreadsheets."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from grader.judge.excerpt import visible
from grader.model.results import GradebookRow, StudentGrade
from grader.model.runs import natural
from grader.report.text import main_cause, notes
from grader.scoring.grades import rounded
from grader.views.figures import figure

Cell = str | int | float | None
FORMULA = ("=", "+", "-", "@")


def as_csv(rows: Iterable[Sequence[Cell]], language: str = "en") -> bytes:
    """A spreadsheet in Portuguese expects semicolons and decimal commas."""

    def shown(cell: Cell) -> object:
        if isinstance(cell, float):
            return figure(cell, language)
        if not isinstance(cell, str):
            return cell
        # A leading apostrophe keeps a spreadsheet from running the text as a formula.
        return f"'{visible(cell)}" if cell.lstrip().startswith(FORMULA) else visible(cell)

    return _written((map(shown, row) for row in rows), ";" if language == "pt-BR" else ",")


def with_rows(earlier: bytes, newer: bytes) -> bytes:
    """Join two tables by student. Raises ValueError if their columns differ."""
    (header, *rows), (newer_header, *newer_rows) = (
        filter(None, csv.reader(io.StringIO(table.decode("utf-8-sig"))))
        for table in (earlier, newer)
    )
    if header != newer_header:
        raise ValueError("the columns differ")
    by_student = {row[0].removeprefix("'"): row for row in (*rows, *newer_rows)}
    return _written([header, *(by_student[key] for key in sorted(by_student, key=natural))], ",")


def _written(rows: Iterable[Iterable[object]], separator: str) -> bytes:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    text = file.getvalue()
    # Excel needs the mark to read accents. Scripts are spared it where there are none.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def as_xlsx(title: str, rows: Sequence[Sequence[Cell]]) -> bytes:
    """Text is stored as text, so that an id keeps its zeros and nothing is run as a formula."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    header, *table = rows
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet(title)
        text, number = (workbook.add_format({"num_format": code}) for code in ("@", "0.00"))
        bold = workbook.add_format({"bold": True})
        for column, name in enumerate(map(str, header)):
            is_wide = name in ("name", "notes") or name.endswith("comment")
            sheet.write_string(0, column, name, bold)
            sheet.set_column(column, column, 32 if is_wide else 14, text if is_wide else None)
        for line, row in enumerate(table, 1):
            for column, cell in enumerate(row):
                if isinstance(cell, float):
                    sheet.write_number(line, column, rounded(cell), number)
                elif cell:
                    sheet.write_string(line, column, visible(str(cell)), text)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(table), len(header) - 1)
    return file.getvalue()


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


def codes_csv(rows: Iterable[GradebookRow], codes: Mapping[str, str]) -> bytes:
    coded = [(row.student, row.name, codes[row.student]) for row in rows if row.student in codes]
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
        if row.unmatched:
            remarks.append("not on the roster")
        grades = row.grades.values()
        table.append([row.student, row.name, row.section, *grades, row.average, "; ".join(remarks)])
    return table
