"""The tables that the whole class may see.

They are the same whether or not a fraud was confirmed, or a student excused. A zero, a gap or a
changed row would each tell the class about the decision.
"""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from grader.judge.excerpt import visible
from grader.locales import say
from grader.model.course import Course
from grader.model.names import normalise_name
from grader.model.results import GradebookRow, StudentGrade
from grader.model.runs import natural
from grader.report.rendering import render
from grader.report.sheets import Cell, as_csv
from grader.scoring.gradebook import NOT_AVERAGED
from grader.views.figures import figure

BARE_ID = re.compile(r"[A-Za-z]{0,2}[-_.]?\d[\d./-]*[A-Za-z]?")  # 012345, ra012345, s07
AVERAGES = "averages"
TEXT = "utf-8-sig"  # with the mark, a browser reads it right though the server names no charset


class Table(NamedTuple):
    name: str
    title: str
    remark: str
    header: list[str]
    rows: list[list[Cell]]


def needs_code(course: Course, student: str, name: str) -> bool:
    if course.publish_by == "code":
        return True
    if student not in course.roster or "@" in student or " " in student:
        return not BARE_ID.fullmatch(student)
    # A roster's id is the school's own, unless it is made of the student's name.
    words = [word for word in map(normalise_name, name.split()) if len(word) > 2 and word.isalpha()]
    return any(word in normalise_name(student) for word in words) or not re.search(r"\d", student)


def tables(
    course: Course,
    results: Mapping[str, Sequence[StudentGrade]],
    term: Sequence[GradebookRow],
    codes: Mapping[str, str],
) -> list[Table]:
    language = course.language

    def ordered(rows: list[list[Cell]]) -> list[list[Cell]]:
        """By what is shown: the order of the real ids would give the codes away."""
        shown: list[list[Cell]] = [[codes.get(str(row[0]), row[0]), *row[1:]] for row in rows]
        return sorted(shown, key=lambda row: natural(str(row[0])))

    who = say(language, "code" if len(codes) == len(term) else "student")
    titles = [visible(course.assignments[name].title) for name in results]
    header = [who, *titles, say(language, "average")]
    rows: list[list[Cell]] = [
        [
            row.student,
            *(_grade(row.grades[x], row.statuses[x]) for x in results),
            _average(row),
        ]
        for row in term
    ]
    by_student = {row.student: row for row in term}
    found = [Table(AVERAGES, say(language, "average"), "", header, ordered(rows))]
    for title, (name, theirs) in zip(titles, results.items(), strict=True):
        assignment = course.assignments[name]
        remark = f"{say(language, 'weight')} {_number(assignment.weight, language)}"
        if assignment.deadline:
            remark += f"; {say(language, 'deadline')} {local_time(course, assignment.deadline)}"
        header = [who, *(say(language, key) for key in ("tests-passed", "attempts", "grade"))]
        rows = [_score(one, by_student[one.student]) for one in theirs]
        found.append(Table(f"scores-{name}", title, remark, header, ordered(rows)))
    return found


def site(course: Course, found: Sequence[Table], now: datetime) -> dict[str, bytes]:
    """The files of reports/public/, by name."""
    from tabulate import tabulate

    language = course.language
    updated = say(language, "updated", time=local_time(course, now))
    files = {}
    for table in found:
        cells = _cells(table, language)
        style = {
            "disable_numparse": True,
            "colalign": ["left"] + ["right"] * (len(table.header) - 1),
        }
        text = tabulate(cells, table.header, **style)  # type: ignore[arg-type]
        escaped = [list(map(_markdown, row)) for row in (table.header, *cells)]
        markdown = tabulate(escaped[1:], escaped[0], "pipe", **style)  # type: ignore[arg-type]
        foot = " ".join([updated, say(language, "provisional"), say(language, "no-exceptions")])
        files[f"{table.name}.csv"] = as_csv([table.header, *table.rows], language)
        files[f"{table.name}.txt"] = f"{table.title}\n{table.remark}\n\n{text}\n\n{foot}\n".encode(
            TEXT
        )
        files[f"{table.name}.md"] = (
            f"# {_markdown(table.title)}\n\n{table.remark}\n\n{markdown}\n\n{foot}\n".encode(TEXT)
        )
    return {**files, "index.html": page(course, found, now).encode()}


def page(
    course: Course, found: Sequence[Table], now: datetime, frame: Mapping[str, object] = {}
) -> str:
    """`frame` is the server's, where it shows this."""
    language = course.language
    values = {"language": language, "say": partial(say, language), **frame}
    return render(
        "public.html",
        **values,
        course=course.name,
        updated=say(language, "updated", time=local_time(course, now)),
        tables=[(table, _cells(table, language)) for table in found],
    )


def _cells(table: Table, language: str) -> list[list[str]]:
    return [[_cell(cell, language) for cell in row] for row in table.rows]


def _grade(grade: float | None, status: str) -> Cell:
    """None stands for a grade that is not final."""
    if status == "not-due":
        return ""
    return None if status == "provisional" else grade


def _average(row: GradebookRow) -> Cell:
    statuses = set(row.statuses.values())
    if statuses.issubset(NOT_AVERAGED):
        return ""
    return None if "provisional" in statuses else row.average


def _score(result: StudentGrade, row: GradebookRow) -> list[Cell]:
    status = row.statuses[result.assignment]
    passed = None if status == "held" else result.passed
    grade = _grade(row.grades[result.assignment], status)
    return [result.student, passed, len(result.attempts), grade]


def _cell(cell: Cell, language: str) -> str:
    if cell is None:
        return say(language, "pending")
    return figure(cell, language) if isinstance(cell, float) else visible(str(cell))


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~#!$]", r"\\\g<0>", text)


def _number(value: float, language: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, locale=language.replace("-", "_"))


def local_time(course: Course, time: datetime, form: str = "short") -> str:
    from babel.dates import format_date, format_time

    local, locale = time.astimezone(course.timezone), course.language.replace("-", "_")
    return f"{format_date(local, 'long', locale)}, {format_time(local, form, locale=locale)}"
