"""roster.csv, or roster.xlsx."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from grader.course.sheet import Row, Sheet, read_sheet
from grader.model.course import Assignment, Student
from grader.model.errors import UsageError
from grader.model.names import normalise_name, team_key
from grader.model.options import Warn

FILES = ("roster.csv", "roster.xlsx")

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
# Besides a cell with no letter or digit, such as a dash.
NO_TEAM = {"", "na", "none", "nenhum", "nenhuma", "semequipe", "semgrupo", "semdupla", "individual"}
SIS_ID = ("SIS User ID", "ID do usuário SIS")
LETTER = re.compile(r"[^\W_]")


def roster_files(root: Path) -> list[Path]:
    """The first is the one that is read."""
    paths = sorted(path for path in root.iterdir() if path.name.lower() in FILES)
    return sorted(paths, key=lambda path: path.suffix.lower())


def read_roster(path: Path) -> Sheet:
    titles = {normalise_name(title) for title in ID}
    return read_sheet(path, lambda row: bool(row & titles), "a column named id, RA or matrícula")


def load_roster(
    root: Path, assignments: Mapping[str, Assignment], warn: Warn
) -> dict[str, Student]:
    paths = roster_files(root)
    if paths[1:]:
        warn(f"{paths[0].name} is the roster, and {paths[1].name} is not read. Keep one of them.")
    if not paths:
        return {}
    path = paths[0]
    sheet = read_roster(path)
    columns = [
        sheet.column(*titles)
        for titles in (ID, NAME + FIRST_NAME, SURNAME, SECTION, EMAIL, ALIASES, TEAM)
    ]
    rows, sis = _without_captions(sheet.rows), sheet.column(*SIS_ID)
    if sis is not None:  # Canvas's gradebook, whose first rows are about its columns
        rows = [row for row in rows if row.text(columns[0])]
    ids = {row.text(sis) or row.text(columns[0]) for row in rows}
    roster: dict[str, Student] = {}
    team_columns = _team_columns(sheet, assignments, warn)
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
        teams = tuple((own, _team(row.text(at))) for own, at in team_columns.items())
        name = " ".join(name.split())
        student = Student(identifier, name, section, email, known_as, _team(team), teams)
        if roster.setdefault(identifier, student) != student:
            raise UsageError(f"{place} repeats the id {identifier} with other details. Keep one.")
    has_teams = any(assignment.teams for assignment in assignments.values())
    return _without_shared_aliases(roster, path.name, has_teams)


def _team(cell: str) -> str:
    is_a_picture = any(unicodedata.category(character) == "So" for character in cell)
    return "" if normalise_name(cell) in NO_TEAM and not is_a_picture else cell


def _team_columns(
    sheet: Sheet, assignments: Mapping[str, Assignment], warn: Warn
) -> dict[str, int]:
    """Return those that give one assignment's teams, such as `team project`, by its id."""
    titles = {normalise_name(word + name): name for name in assignments for word in TEAM}
    columns: dict[str, int] = {}
    for at, cell in enumerate(sheet.header.cells):
        name, words = titles.get(normalise_name(cell.text)), re.split(r"[\W_]+", cell.text)
        if name in columns:
            raise UsageError(f"{sheet.name} has two columns for the teams of {name}. Keep one.")
        if name:
            columns[name] = at
            if not assignments[name].teams:
                warn(f"{sheet.name} has a column {cell.text!r}, but {name} lacks `teams: true`.")
        elif (
            words[1:] and normalise_name(words[0]) in TEAM and normalise_name(cell.text) not in TEAM
        ):
            warn(
                f"{sheet.name}: the column {cell.text!r} is not read. For teams, call it "
                f"`team`, or `team ID` with one of: {', '.join(assignments)}."
            )
    return columns


def _without_shared_aliases(
    roster: dict[str, Student], file: str, has_teams: bool
) -> dict[str, Student]:
    """With `has_teams`, an alias that several students share is the name of their team."""
    owners: dict[str, dict[str, str]] = defaultdict(dict)
    for student in roster.values():
        for alias in student.aliases:
            owners[team_key(alias) if has_teams else normalise_name(alias)][student.id] = alias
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
