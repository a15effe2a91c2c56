"""roster.csv."""

import re
from pathlib import Path

from grader.course.sheet import Row, read_sheet
from grader.model.course import Student
from grader.model.errors import UsageError
from grader.model.names import normalise_name

ID = ("id", "ra", "matrícula", "student id", "id number", "número de identificação", "sid")
NAME = (
    *("name", "nome", "full name", "nome completo", "student", "aluno", "nome do aluno"),
    *("student name", "nome aluno", "nome do(a) aluno(a)", "estudante", "discente"),
)
FIRST_NAME = ("first name", "given name", "primeiro nome")
SURNAME = ("surname", "last name", "family name", "sobrenome")
SECTION = ("section", "turma", "seção", "class", "group", "grupo")
EMAIL = ("e-mail", "email address", "endereço de e-mail", "mail")
ALIASES = ("aliases", "alias", "apelidos")
LETTER = re.compile(r"[^\W_]")


def load_roster(root: Path) -> dict[str, Student]:
    path = next((path for path in root.iterdir() if path.name.lower() == "roster.csv"), None)
    if path is None:
        return {}
    titles = {normalise_name(title) for title in ID}
    sheet = read_sheet(path, lambda row: bool(row & titles), "a column named id, RA or matrícula")
    columns = [
        sheet.column(*titles)
        for titles in (ID, NAME + FIRST_NAME, SURNAME, SECTION, EMAIL, ALIASES)
    ]
    roster: dict[str, Student] = {}
    owners: dict[str, str] = {}
    for row in _without_captions(sheet.rows):
        identifier, name, surname, section, email, aliases = (
            row.text(column) for column in columns
        )
        place = f"{path.name} (line {row.line})"
        if identifier == sheet.header.text(columns[0]):
            continue  # the header again, where two sections' lists were pasted together
        if not identifier:
            raise UsageError(f"{place} has no id. Give it one, or delete the row.")
        if not name.endswith(f" {surname}"):
            name += f" {surname}"
        known_as = tuple(alias.strip() for alias in aliases.split("|") if alias.strip())
        student = Student(identifier, " ".join(name.split()), section, email, known_as)
        if roster.setdefault(identifier, student) != student:
            raise UsageError(f"{place} repeats the id {identifier} with other details. Keep one.")
        for alias in known_as:
            if (other := owners.setdefault(normalise_name(alias), identifier)) != identifier:
                raise UsageError(
                    f"{place} gives the alias {alias} to {identifier}, and {other} has it too. "
                    "An alias names one student: keep one."
                )
    return roster


def _without_captions(rows: list[Row]) -> list[Row]:
    """Less ruled lines, and phrases alone among fuller rows: a section's title, or a total."""
    texts = [[cell.text for cell in row.cells if LETTER.search(cell.text)] for row in rows]
    has_fuller = any(len(cells) > 1 for cells in texts)
    return [
        row
        for row, cells in zip(rows, texts, strict=True)
        if len(cells) > 1 or (cells and not (has_fuller and " " in cells[0]))
    ]
