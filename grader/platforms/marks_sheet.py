"""The sheet of marks that assistants fill in."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.numbers import parse_decimal
from grader.course.roster import ID
from grader.course.sheet import Row, Sheet, read_sheet
from grader.grading.marking import (
    SAME_POINTS,
    SEEN_ALL,
    Unseen,
    attempt_to_mark,
    checked_marks,
    is_news,
)
from grader.model.attempts import Attempt
from grader.model.course import Assignment
from grader.model.errors import UsageError
from grader.model.marks import Comment, Points
from grader.model.names import normalise_name
from grader.model.results import StudentGrade
from grader.scoring.marks import comments_on
from grader.term.finding import find_student
from grader.term.marks import points_given
from grader.term.standings import Standing
from grader.term.term import Term

MAX_ERRORS = 10
STUDENT = ("student", *ID)
COMMENT = ("comment", "comments", "comentário", "comentários")
OTHER = ("name", "nome", "section", "turma", "attempt", "program")


class Origin(NamedTuple):
    """The row that a mark is read from. One that is written anew is another, whatever its file."""

    row: str
    points_seen: int  # the ids of the latest marks when it was written
    comments_seen: int
    is_ours: bool  # `mark --blank` wrote it


def rows_to_fill(
    assignment: Assignment, results: Sequence[StudentGrade]
) -> list[list[str | float | None]]:
    """The last column tells which program was marked, and which marks the marker had seen."""
    items = [item for item, _ in assignment.rubric]
    of_items = [title for item in items for title in (item, f"{item} comment")]
    rows: list[list[str | float | None]] = [
        ["student", "name", "section", "attempt", *of_items, "comment", "program"]
    ]
    for result in results:
        if result.counted is None:
            continue
        row: list[str | float | None] = [result.student, result.name, result.section]
        row.append(result.counted.number)
        for item in items:
            own = [mark for mark in result.marks if mark.item == item and not mark.line]
            own = [mark for mark in own if not mark.deduction]
            latest = max(own, key=lambda mark: mark.number, default=None)
            row += [own[0].points, " ".join(latest.comment.split())] if latest else [None, ""]
        points = max((points.id for points in result.markings), default=0)
        comment = max((mark.number for mark in result.marks), default=0)
        rows.append([*row, "", f"{_short_digest(result.counted.attempt)}-{points}-{comment}"])
    return rows


def read_marks_sheet(path: Path, assignment: Assignment) -> Sheet:
    titles = set(map(normalise_name, STUDENT))
    sheet = read_sheet(path, lambda row: bool(row & titles), "a column named student")
    _refuse_unknown_columns(sheet, assignment)
    return sheet


def new_marks(
    term: Term,
    assignment: Assignment,
    sheet: Sheet,
    standings: Mapping[str, Standing],
    only: Collection[str] | None,
    *,
    replacing: bool,
) -> list[Points | Comment]:
    """An empty cell changes nothing, nor does one that is as it was written or last read."""
    errors, given, new = [], dict[object, Points | Comment](), []
    whose = sheet.column(*STUDENT)
    for row in sheet.rows:
        cells = [cell for cell in _cells(sheet, row, assignment) if cell[1] or cell[2]]
        if not cells or row.text(whose) == sheet.header.text(whose):
            continue
        try:
            student = _student(term, _text(row, whose), standings)
            if only is not None and student not in only:
                raise UsageError(f"{student} is in another section.")
            attempt, origin = _attempt(term, sheet, row, student, standings.get(student))
            for item, points, comment in cells:
                number = parse_decimal(points) if points else None
                for mark in checked_marks(assignment, attempt.id, item, number, comment):
                    place = type(mark), attempt.id, mark.item
                    if place not in given:
                        new += (
                            _new_comment(term, mark, origin)
                            if isinstance(mark, Comment)
                            else _new_points(term, assignment.id, mark, origin, replacing)
                        )
                    if given.setdefault(place, mark) != mark:
                        raise UsageError(
                            f"an earlier row gives {student}, or a teammate, other marks."
                        )
        except Unseen as error:
            errors.append(f"{sheet.name} (line {row.line}): {error} To replace it, add --replace.")
        except UsageError as error:
            errors.append(f"{sheet.name} (line {row.line}): {error}")
    if errors:
        more = [f"and {len(errors) - MAX_ERRORS} more"] if errors[MAX_ERRORS:] else []
        raise UsageError("\n".join([*errors[:MAX_ERRORS], *more, "Nothing was recorded."]))
    return new


def _attempt(
    term: Term, sheet: Sheet, row: Row, student: str, standing: Standing | None
) -> tuple[Attempt, Origin]:
    written = row.text(sheet.column("attempt"))
    attempt = attempt_to_mark(
        term, student, standing, int(parse_decimal(written)) if written else None
    )
    stamp = row.text(sheet.column("program"))
    program, points, comment, *_ = *stamp.split("-"), "", ""
    if program not in ("", _short_digest(attempt)):
        raise UsageError(f"that attempt of {student} is no longer the program that was marked.")
    seen = [int(parse_decimal(number or "0")) for number in (points, comment)]
    return attempt, Origin(f"{sheet.name} {stamp}", seen[0], seen[1], bool(stamp))


def _new_comment(term: Term, mark: Comment, origin: Origin) -> list[Points | Comment]:
    """A corrected cell withdraws the comment that it held, if that is the marker's own."""
    every = term.ledger.comments([mark.attempt])

    def on_the_item(comments: list[Comment]) -> list[Comment]:
        return [
            x for x in comments if x.text and (x.item, x.line, x.deduction) == (mark.item, 0, 0)
        ]

    standing = on_the_item(comments_on(every, mark.attempt))
    written = comments_on([x for x in every if x.id <= origin.comments_seen], mark.attempt)
    read = [x for x in on_the_item(every) if x.sheet == origin.row]
    held = (read or (on_the_item(written) if mark.item else []))[-1:]
    if any(x.text.split() == mark.text.split() for x in (*held, *standing)):
        return []
    own = [x.id for x in held if origin.is_ours and x.by == term.author and x in standing]
    return [replace(mark, sheet=origin.row, withdraws=own[0] if own else 0)]


def _new_points(
    term: Term, name: str, mark: Points, origin: Origin, replacing: bool
) -> list[Points | Comment]:
    given = [x for x in points_given(term, name, [mark.attempt]) if x.item == mark.item]
    held = [x for x in given if x.id <= origin.points_seen or x.sheet == origin.row]
    if not replacing and held and abs(held[-1].points - mark.points) < SAME_POINTS:
        return []
    if not is_news(term, name, mark, SEEN_ALL if replacing else origin.points_seen):
        return []
    if not replacing and given and given[-1].sheet and given[-1] not in held:
        # One person may read the sheets of several.
        raise Unseen(f"Another sheet has given {given[-1].points:g} for {mark.item}.")
    return [replace(mark, sheet=origin.row)]


def _short_digest(attempt: Attempt) -> str:
    return f"#{attempt.program[:8]}"  # the sign keeps a spreadsheet from taking it for a number


def _cells(sheet: Sheet, row: Row, assignment: Assignment) -> Iterator[tuple[str, str, str]]:
    """Yield item, points and comment. A sheet has a column per item, or else a row."""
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
    for at in range(max(len(row.cells) for row in (sheet.header, *sheet.rows))):
        written = sheet.header.text(at)
        title, filled = normalise_name(written), any(row.text(at) for row in sheet.rows)
        if filled and (title in seen or title not in map(normalise_name, known)):
            raise UsageError(
                f"{sheet.name}: the column {written!r} is repeated, or is not one of the "
                "rubric's "
                f"({', '.join([*items, 'comment'])}). Rename or delete it. Nothing was recorded."
            )
        seen.add(title)


def _student(term: Term, typed: str, known: Collection[str]) -> str:
    """A spreadsheet drops the zeros that an id begins with, and may add decimals."""
    if typed in known:
        return typed
    typed = re.sub(r"(?<=\d)[.,]0+$", "", typed)
    padded = [one for one in known if typed.isdigit() and one.lstrip("0") == typed]
    return padded[0] if len(padded) == 1 else find_student(term, typed)


def _text(row: Row, column: int | None) -> str:
    """Drop the apostrophe that kept it from being a formula."""
    return re.sub(r"^'(?=[-=+@])", "", row.text(column))
