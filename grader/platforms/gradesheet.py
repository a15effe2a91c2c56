"""A Moodle grading worksheet or a Canvas gradebook: its people, and where their grades go."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.course.roster import EMAIL
from grader.course.sheet import Row, Sheet, read_sheet
from grader.model.course import Assignment
from grader.model.errors import UsageError
from grader.model.names import normalise_name

IDENTIFIER = {"identifier", "identificador"}
STUDENT = ("student", "aluno", "estudante")
POINTS = ("pointspossible", "pontospossiveis")
OWN_IDS = ("SIS User ID", "SIS Login ID", "ID do usuário SIS", "ID de login SIS")
EXCUSED = ("ex", "excused", "dispensado")
CANVAS_COLUMN = re.compile(r"(.*?) *\((\d+)\)", re.DOTALL)
AMOUNT = re.compile(r"(\d+)(?:([.,])(\d\d?|\d{4,}))?")  # 1.000 could be one or a thousand


class Person(NamedTuple):
    row: int
    number: str  # the platform's own
    name: str
    email: str
    ids: tuple[str, ...]
    locked: bool = False


class GradeSheet(NamedTuple):
    sheet: Sheet
    platform: str
    people: list[Person]
    columns: dict[str, int]  # by assignment
    maximum: Callable[[Row, int], tuple[int, str]]  # for a row and a column: a line and a number


class Filled(NamedTuple):
    content: bytes
    assignments: list[str]
    grades: int
    rows_left: list[str]  # each with its cause
    students_left: list[str]  # graded, but on no row


def read_gradesheet(
    path: Path, assignments: Sequence[Assignment], column: str | None
) -> GradeSheet:
    sheet = read_sheet(
        path,
        lambda titles: bool(titles & IDENTIFIER or ("id" in titles and titles & set(STUDENT))),
        "Moodle's Identifier, or Canvas's Student and ID",
    )
    if sheet.column(*IDENTIFIER) is not None:
        return _moodle(sheet, assignments)
    return _canvas(sheet, assignments, column)


def _moodle(sheet: Sheet, assignments: Sequence[Assignment]) -> GradeSheet:
    grade, most = sheet.column("grade", "nota"), sheet.column("maximum grade", "nota máxima")
    if grade is None or most is None:
        raise UsageError(
            f"{sheet.name} needs the columns Grade and Maximum Grade (Nota, Nota máxima)."
        )
    identifier, name = sheet.column(*IDENTIFIER), sheet.column("full name", "nome completo")
    email, own = sheet.column(*EMAIL), sheet.column("id number", "número de identificação")
    open_to_change = sheet.column("grade can be changed", "nota pode ser alterada")
    people = [
        Person(
            at,
            number[0],
            row.text(name),
            row.text(email),
            (row.text(own), row.text(email)),
            normalise_name(row.text(open_to_change)) in ("no", "nao"),
        )
        for at, row in enumerate(sheet.rows)
        if (number := re.search(r"\d+$", row.text(identifier)))
    ]
    columns = {assignments[0].id: grade}
    return GradeSheet(sheet, "moodle", people, columns, lambda row, _: (row.line, row.text(most)))


def _canvas(sheet: Sheet, assignments: Sequence[Assignment], wanted: str | None) -> GradeSheet:
    name, number = sheet.column(*STUDENT), sheet.column("id")
    points = next((row for row in sheet.rows if normalise_name(row.text(name)) in POINTS), None)
    if points is None:
        raise UsageError(f"{sheet.name} has no Points Possible row. Download it again from Canvas.")
    titles = {
        at: match
        for at, cell in enumerate(sheet.header.cells)
        if (match := CANVAS_COLUMN.fullmatch(cell.text))
    }
    offered = "; ".join(match[0] for match in titles.values())
    columns: dict[str, int] = {}
    for assignment in assignments:
        names = {
            normalise_name(text)
            for text in ([wanted] if wanted else [assignment.id, assignment.title])
        }
        found = [
            at
            for at, match in titles.items()
            if names & {normalise_name(match[n]) for n in range(3)}
        ]
        if len(found) > 1 or set(found) & set(columns.values()):
            raise UsageError(
                f"{sheet.name}: the column of {assignment.id} is ambiguous. "
                f"Give --column, one of: {offered}."
            )
        if found:
            columns[assignment.id] = found[0]
    if not columns:
        raise UsageError(
            f"{sheet.name} has no column for {' or '.join(one.title for one in assignments)}. "
            f"Give --assignment and --column, one of: {offered}."
        )
    own = [sheet.column(title) for title in OWN_IDS]
    people = [
        Person(at, row.text(number), row.text(name), "", tuple(map(row.text, own)))
        for at, row in enumerate(sheet.rows)
        if row.text(number) and row != points and row.text(number) != sheet.header.text(number)
    ]
    return GradeSheet(
        sheet, "canvas", people, columns, lambda _, at: (points.line, points.text(at))
    )


def fill(
    gradesheet: GradeSheet,
    students: Mapping[int, str],
    shares: Mapping[str, Mapping[str, float | None]],
    rounded: Callable[[float], float],
) -> Filled:
    """`shares` gives each grade from 0 to 1, by assignment and student; the missing are absent."""
    sheet = gradesheet.sheet
    values, rows_left = {}, []
    for person in gradesheet.people:
        row, student = sheet.rows[person.row], students.get(person.row)
        who = f"line {row.line}, {person.name}"
        if student is None or person.locked:
            rows_left.append(f"{who}: {'matches no one student' if student is None else 'locked'}")
            continue
        for assignment, column in gradesheet.columns.items():
            share = shares[assignment].get(student, 0.0)
            if normalise_name(row.text(column)) in EXCUSED:
                rows_left.append(f"{who}: is excused from {assignment}")
                continue
            if student not in shares[assignment] and normalise_name(row.text(column)).strip("0"):
                rows_left.append(f"{who}: has a grade for {assignment}, but no submission here")
                continue
            if share is None:
                rows_left.append(f"{who}: {assignment} has an attempt that is not graded yet")
                continue
            line, text = gradesheet.maximum(row, column)
            if not (amount := AMOUNT.fullmatch(text)):
                raise UsageError(
                    f"{sheet.name} (line {line}): the maximum {text!r} is not a plain number. "
                    "Write it as 100 or 100.00."
                )
            portuguese = sheet.separator == ";" or sheet.column("nota") is not None
            mark = amount[2] or ("," if portuguese else ".")
            grade = rounded(share * float(f"{amount[1]}.{amount[3] or 0}"))
            values[person.row, column] = f"{grade:.2f}".replace(".", mark)
    graded = dict.fromkeys(student for by_student in shares.values() for student in by_student)
    matched = set(students.values())
    left = [student for student in graded if student not in matched]
    return Filled(sheet.filled(values), list(gradesheet.columns), len(values), rows_left, left)
