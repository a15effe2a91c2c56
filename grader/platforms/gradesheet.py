"""A Moodle grading worksheet or a Canvas gradebook: its people, and where their grades go."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.course.roster import EMAIL, FIRST_NAME, SURNAME
from grader.course.sheet import Row, Sheet, read_sheet
from grader.model.course import Assignment
from grader.model.errors import UsageError
from grader.model.names import normalise_name

IDENTIFIER = {"identifier", "identificador"}
STUDENT = ("student", "aluno", "estudante")
POINTS = ("pointspossible", "pontospossiveis")
OWN_IDS = ("SIS User ID", "SIS Login ID", "ID do usuário SIS", "ID de login SIS")
MODIFIED = (
    "last modified (submission)",
    "última modificação (envio)",
    "última modificação (submissão)",
    "última atualização (submissão)",
)
DUE = ("due date", "data de entrega", "data limite de submissão", "fecha de entrega")
FEEDBACK = ("feedback comments", "comentários de feedback", "comentários")
MAXIMUM = ("maximum grade", "nota máxima")
CAN_CHANGE = ("grade can be changed", "nota pode ser alterada", "a nota pode ser alterada")
# How Moodle's status begins, in English and both Portugueses.
STATUSES = {
    "submitted": ("submitted", "enviado", "submetido"),
    "draft": ("draft", "rascunho", "reopened", "reaberto"),
    "none": ("nosubmission", "nenhum", "semsubmissao", "semenvio", "naosubmetido"),
}
CANVAS_COLUMN = re.compile(r"(.*?) *\((\d+)\)", re.DOTALL)


class Person(NamedTuple):
    row: int
    number: str  # the platform's own
    name: str
    email: str
    ids: tuple[str, ...]
    locked: bool = False
    status: str = ""  # submitted, draft, none, unknown, or empty where the sheet has none
    late: bool = False
    modified: str = ""  # the time of the submission, as written
    group: str = ""
    due: str = ""  # as written: their extension, or else the date that any override gives them


class GradeSheet(NamedTuple):
    sheet: Sheet
    platform: str
    people: list[Person]
    columns: dict[str, int]  # by assignment
    maximum: Callable[[Row, int], tuple[int, str]]  # for a row and a column: a line and a number
    feedback: int | None = None  # the column for comments
    shows_who_submitted: bool = False


class Filled(NamedTuple):
    content: bytes
    assignments: list[str]
    grades: int
    rows_left: list[str]  # each with its cause
    students_left: list[str]  # graded, but on no row


def read_gradesheet(
    path: Path, assignments: Sequence[Assignment], column: str | None
) -> GradeSheet:
    """With no assignments, only its people are read."""
    names = set(map(normalise_name, STUDENT + SURNAME))
    sheet = read_sheet(
        path,
        lambda titles: bool(titles & IDENTIFIER or ("id" in titles and titles & names)),
        "Moodle's Identifier, or Canvas's Student and ID",
    )
    if assignments and not sheet.text:
        raise UsageError(f"{path.name} is a workbook. Give the CSV file that the platform wrote.")
    if sheet.column(*IDENTIFIER) is not None:
        return _moodle(sheet, assignments)
    return _canvas(sheet, assignments, column)


def _moodle(sheet: Sheet, assignments: Sequence[Assignment]) -> GradeSheet:
    grade, most = sheet.column("grade", "nota"), sheet.column(*MAXIMUM)
    if assignments and (grade is None or most is None):
        raise UsageError(
            f"{sheet.name} needs the columns Grade and Maximum Grade (Nota, Nota máxima)."
        )
    identifier, name = sheet.column(*IDENTIFIER), sheet.column("full name", "nome completo")
    email, own = sheet.column(*EMAIL), sheet.column("id number", "número de identificação")
    open_to_change = sheet.column(*CAN_CHANGE)
    status, modified = sheet.column("status", "estado"), sheet.column(*MODIFIED)
    group = sheet.column("group", "grupo")
    people = [
        Person(
            at,
            number[0],
            row.text(name),
            row.text(email),
            (row.text(own), row.text(email)),
            normalise_name(row.text(open_to_change)) in ("no", "nao"),
            _status(row.text(status)),
            bool(re.search(r"\b(late|atrasad[oa]|atraso)\b", row.text(status), re.IGNORECASE)),
            row.text(modified).strip("-"),
            row.text(group),
            _extension(row.text(status)) or row.text(sheet.column(*DUE)).strip("-"),
        )
        for at, row in enumerate(sheet.rows)
        if (number := re.search(r"\d+$", row.text(identifier)))
    ]
    columns = {one.id: grade or 0 for one in assignments[:1]}
    return GradeSheet(
        sheet,
        "moodle",
        people,
        columns,
        lambda row, _: (row.line, row.text(most)),
        sheet.column(*FEEDBACK),
        status is not None,
    )


def _extension(status: str) -> str:
    """In any language, the one date in a status is the end of an extension, after a colon."""
    dated = [part for part in status.split(" - ") if re.search(r"\d{4}\D+\d\d?[:h]\d\d", part)]
    return dated[-1].rpartition(": ")[2] if dated else ""


def _status(text: str) -> str:
    known = (kind for kind, starts in STATUSES.items() if normalise_name(text).startswith(starts))
    return next(known, "unknown" if normalise_name(text) else "")


def _canvas(sheet: Sheet, assignments: Sequence[Assignment], wanted: str | None) -> GradeSheet:
    name, number = sheet.column(*STUDENT, *SURNAME), sheet.column("id")
    first = None if name == sheet.column(*STUDENT) else sheet.column(*FIRST_NAME)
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
    if assignments and not columns:
        raise UsageError(
            f"{sheet.name} has no column for {' or '.join(one.title for one in assignments)}. "
            f"Give --assignment and --column, one of: {offered}."
        )
    own = [sheet.column(title) for title in OWN_IDS]
    people = [
        Person(
            at,
            row.text(number),
            f"{row.text(name)}, {row.text(first)}".strip(", "),
            "",
            tuple(map(row.text, own)),
        )
        for at, row in enumerate(sheet.rows)
        if row.text(number) and row != points and row.text(number) != sheet.header.text(number)
    ]
    return GradeSheet(
        sheet, "canvas", people, columns, lambda _, at: (points.line, points.text(at))
    )
