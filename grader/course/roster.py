"""roster.csv."""

import re
from collections import defaultdict
from pathlib import Path

from msgspec.structs import replace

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
TEAM = ("team", "equipe", "equipa", "dupla")
SIS_ID = ("SIS User ID", "ID do usuário SIS")
LETTER = re.compile(r"[^\W_]")


def load_roster(root: Path, has_teams: bool = False) -> dict[str, Student]:
    """With `has_teams`, an alias that several students share is the name of their team."""
    path = next((path for path in root.iterdir() if path.name.lower() == "roster.csv"), None)
    if path is None:
        return {}
    titles = {normalise_name(title) for title in ID}
    sheet = read_sheet(path, lambda row: bool(row & titles), "a column named id, RA or matrícula")
    columns = [
        sheet.column(*titles)
        for titles in (ID, NAME + FIRST_NAME, SURNAME, SECTION, EMAIL, ALIASES, TEAM)
    ]
    rows, sis = _without_captions(sheet.rows), sheet.column(*SIS_ID)
    if sis is not None:  # Canvas's gradebook, whose first rows are about its columns
        rows = [row for row in rows if row.text(columns[0])]
    ids = {row.text(sis) or row.text(columns[0]) for row in rows}
    roster: dict[str, Student] = {}
    for row in rows:
        identifier, name, surname, section, email, aliases, team = map(row.text, columns)
        place = f"{path.name} (line {row.line})"
        if identifier == sheet.header.text(columns[0]):
            continue  # the header again, where two sections' lists were pasted together
        if not identifier:
            raise UsageError(f"{place} has no id. Give it one, or delete the row.")
        if not name.endswith(f" {surname}"):
            name += f" {surname}"
        known_as = tuple(alias.strip() for alias in aliases.split("|") if alias.strip())
        if row.text(sis):
            known_as += () if identifier in ids else (identifier,)
            identifier = row.text(sis)
        student = Student(identifier, " ".join(name.split()), section, email, known_as, team)
        if roster.setdefault(identifier, student) != student:
            raise UsageError(f"{place} repeats the id {identifier} with other details. Keep one.")
    return _without_shared_aliases(roster, path.name, has_teams)


def _without_shared_aliases(
    roster: dict[str, Student], file: str, has_teams: bool
) -> dict[str, Student]:
    owners: dict[str, dict[str, str]] = defaultdict(dict)
    for student in roster.values():
        for alias in student.aliases:
            owners[normalise_name(alias)][student.id] = alias
    for sharing in (one for one in owners.values() if len(one) > 1):
        if not has_teams:
            (first, alias), (second, _), *_ = sharing.items()
            raise UsageError(
                f"{file} gives the alias {alias} to {second}, and {first} has it too. An alias "
                "names one student: keep one. If it names a team, set `teams: true`."
            )
        for member, alias in sharing.items():
            student = roster[member]
            rest = tuple(one for one in student.aliases if one != alias)
            roster[member] = replace(student, aliases=rest, team=student.team or alias)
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
