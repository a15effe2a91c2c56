"""Check marks as people give them, and the sheet that assistants fill in."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from grader.course.roster import ID
from grader.course.sheet import Row, Sheet, read_sheet
from grader.grading.find_student import find_student
from grader.grading.workspace import Workspace
from grader.judge.excerpt import text_lines
from grader.languages.registry import main_in
from grader.model.attempts import Attempt, RubricMark
from grader.model.course import Assignment, Course, Files
from grader.model.errors import UsageError
from grader.model.names import normalise_name
from grader.model.results import StudentGrade
from grader.report.sheets import Cell, as_csv

MAX_COMMENT = 10_000
MAX_ERRORS = 10
STUDENT = ("student", *ID)
COMMENT = ("comment", "comments", "comentário", "comentários")
OTHER = ("name", "nome", "section", "turma", "attempt", "program")


def attempt_to_mark(
    workspace: Workspace, student: str, result: StudentGrade | None, number: int | None
) -> Attempt:
    """That with this number, or else the one that counts."""
    if result is None or (number is None and result.counted is None):
        raise UsageError(
            f"{student} has no attempt that counts. To give a grade, use `grader adjust`."
        )
    found = [one for one in result.attempts if one.number == number] if number else [result.counted]
    if not found or not found[0]:
        raise UsageError(f"{student} has no attempt {number}.")
    if found[0] != result.counted:
        workspace.warn(
            f"{student}: attempt {number} is not the one that counts, so its marks change no grade."
        )
    return found[0].attempt


def checked_mark(
    assignment: Assignment,
    attempt: Attempt,
    files: Files,
    item: str,
    points: float | None,
    comment: str,
    line: str = "",
) -> RubricMark:
    most, comment = dict(assignment.rubric), comment.strip().replace("\r\n", "\n")
    if points is None and not comment:
        raise UsageError("Give points, a comment, or both.")
    if len(comment) > MAX_COMMENT:
        raise UsageError(f"A comment is limited to {MAX_COMMENT} characters.")
    if item or points is not None:
        fitting = [one for one in most if not item or normalise_name(one) == normalise_name(item)]
        if len(fitting) != 1:
            raise UsageError(
                f"Give an item of the rubric: {', '.join(most)}."
                if most
                else f"{assignment.id} has no rubric. Add one, such as `rubric: {{style: 2}}`."
            )
        item = fitting[0]
        if points is not None and not 0 <= points <= most[item]:
            raise UsageError(f"The points for {item} must be from 0 to {most[item]:g}.")
    if not line:
        return RubricMark(attempt.id, item, points, comment)
    file, _, number = line.rpartition(":")
    main = main_in(files, assignment.main, assignment.languages)
    file = file or (main if main in files else min(files, default=""))
    if file not in files:
        raise UsageError(f"That attempt has no file {file}. It has {', '.join(sorted(files)[:5])}.")
    count = len(text_lines(files[file]))
    if not (re.fullmatch("[0-9]{1,9}", number) and 1 <= int(number) <= count):
        raise UsageError(f"The line must be from 1 to {count}, in {file}.")
    return RubricMark(attempt.id, item, points, comment, file, int(number))


def sheet_to_fill(course: Course, assignment: Assignment, results: Sequence[StudentGrade]) -> bytes:
    items = [item for item, _ in assignment.rubric]
    header = ["student", "name", "section", "attempt"]
    rows: list[Sequence[Cell]] = [
        [*header, *(x for one in items for x in (one, f"{one} comment")), "comment", "program"]
    ]
    for result in results:
        row: list[Cell] = [
            result.student,
            result.name,
            result.section,
            result.counted.number if result.counted else None,
        ]
        marks = {mark.item: mark for mark in result.marks}
        for mark in (marks.get(item, RubricMark(0)) for item in items):
            row += [mark.points, " ".join(mark.comment.split())]
        rows.append([*row, "", _short_digest(result.counted.attempt) if result.counted else ""])
    return as_csv(rows, course.language)


def marks_in_sheet(
    workspace: Workspace,
    name: str,
    path: Path,
    results: Sequence[StudentGrade],
    only: Collection[str] | None,
) -> list[RubricMark]:
    """Those that are news. An empty cell changes nothing."""
    assignment, titles = workspace.course.assignments[name], set(map(normalise_name, STUDENT))
    sheet = read_sheet(path, lambda row: bool(row & titles), "a column named student")
    _refuse_unknown_columns(sheet, assignment)
    by_id, errors = {one.student: one for one in results}, []
    found: dict[tuple[int, str], RubricMark] = {}
    for row in sheet.rows:
        try:
            given = [one for one in _cells(sheet, row, assignment) if one[1] or one[2]]
            if not given or _text(row, sheet.column(*STUDENT)) == sheet.header.text(
                sheet.column(*STUDENT)
            ):
                continue
            student = _student(workspace, _text(row, sheet.column(*STUDENT)), by_id)
            if only is not None and student not in only:
                raise UsageError(f"{student} is in another section.")
            result, written = by_id.get(student), row.text(sheet.column("attempt"))
            number = int(_number(written)) if written else None
            attempt = attempt_to_mark(workspace, student, result, number)
            if row.text(sheet.column("program")) not in ("", _short_digest(attempt)):
                raise UsageError(
                    f"that attempt of {student} is no longer the program that was marked."
                )
            for item, points, comment in given:
                mark = checked_mark(
                    assignment, attempt, {}, item, _number(points) if points else None, comment
                )
                if found.setdefault((attempt.id, mark.item), mark) != mark:
                    raise UsageError(f"an earlier row gives {student}, or a teammate, other marks.")
        except UsageError as error:
            errors.append(f"{path.name} (line {row.line}): {error}")
    if errors:
        more = [f"and {len(errors) - MAX_ERRORS} more"] if errors[MAX_ERRORS:] else []
        raise UsageError("\n".join([*errors[:MAX_ERRORS], *more, "Nothing was recorded."]))
    standing = {one.counted.attempt.id: one.marks for one in results if one.counted}
    return [
        x
        for x in found.values()
        if not any(_repeats(x, old) for old in standing.get(x.attempt, ()))
    ]


def _short_digest(attempt: Attempt) -> str:
    return f"#{attempt.program[:8]}"  # the sign keeps a spreadsheet from taking it for a number


def _cells(sheet: Sheet, row: Row, assignment: Assignment) -> Iterator[tuple[str, str, str]]:
    """Item, points and comment. A sheet has a column per item, or else a row."""
    comment = _text(row, sheet.column(*COMMENT))
    if sheet.column("item") is not None and sheet.column("points") is not None:
        yield row.text(sheet.column("item")), row.text(sheet.column("points")), comment
        return
    for item, _ in assignment.rubric:
        yield item, row.text(sheet.column(item)), _text(row, sheet.column(f"{item} comment"))
    yield "", "", comment


def _refuse_unknown_columns(sheet: Sheet, assignment: Assignment) -> None:
    """A misspelt item's marks would be lost without a word."""
    items = [item for item, _ in assignment.rubric]
    known = {*STUDENT, *COMMENT, *OTHER, "item", "points", *items, *(f"{x} comment" for x in items)}
    seen = set()
    for at, cell in enumerate(sheet.header.cells):
        title, filled = normalise_name(cell.text), any(row.text(at) for row in sheet.rows)
        if filled and (title in seen or title not in map(normalise_name, known)):
            raise UsageError(
                f"{sheet.name}: the column {cell.text!r} is repeated, or is not one of the "
                "rubric's "
                f"({', '.join([*items, 'comment'])}). Rename or delete it. Nothing was recorded."
            )
        seen.add(title)


def _student(workspace: Workspace, typed: str, known: Collection[str]) -> str:
    """A spreadsheet drops the zeros that an id begins with."""
    if typed in known:
        return typed
    padded = [one for one in known if typed.isdigit() and one.lstrip("0") == typed]
    return padded[0] if len(padded) == 1 else find_student(workspace, typed)


def _text(row: Row, column: int | None) -> str:
    """Less the apostrophe that kept it from being a formula."""
    return re.sub(r"^'(?=[-=+@])", "", row.text(column))


def _number(text: str) -> float:
    with suppress(ValueError):
        if re.fullmatch(r"[\d.,]{1,12}", text):
            return float(text.replace(",", "."))
    raise UsageError(f"{text!r} is not a number.")


def _repeats(new: RubricMark, old: RubricMark) -> bool:
    same_points = new.points is None or (
        old.points is not None and abs(new.points - old.points) < 0.005
    )
    return new.item == old.item and same_points and new.comment.split() in ([], old.comment.split())
