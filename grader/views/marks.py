"""Points and comments in words."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.judge.excerpt import visible
from grader.locales import file_in_words, say
from grader.model.course import Assignment
from grader.model.marks import Mark
from grader.model.results import StudentReport
from grader.views.figures import short


class MarkView(NamedTuple):
    label: str  # its item and points, or its place
    comment: str
    has_points: bool
    file: str
    line: int
    quote: str
    signature: str  # for staff only


class Marks(NamedTuple):
    """Those on one attempt."""

    heading: str  # none for the attempt that is shown
    marks: list[MarkView]


def all_marks(report: StudentReport, language: str, *, signed: bool = False) -> list[Marks]:
    """Those of the attempt that is shown come first. Only staff get them `signed`."""
    assignment, by_attempt = report.task.assignment, dict(report.result.marks_by_attempt)
    found = [("", by_attempt.pop(report.shown.number, ()))] if report.shown else []
    if not report.of_one_attempt:
        for number, marks in reversed(by_attempt.items()):
            found.append((say(language, "on-attempt", number=number), marks))
    return [
        Marks(heading, [_view(assignment, mark, language, signed) for mark in _by_item(marks)])
        for heading, marks in found
        if marks
    ]


def unquoted_lines(assignment: Assignment, marks: Sequence[Mark], language: str) -> list[str]:
    """Return them as a grade sheet takes them, with no line of the source."""
    views = [_view(assignment, mark, language, False)._replace(line=0) for mark in marks]
    return mark_lines([Marks("", views)])


def mark_lines(every: Sequence[Marks]) -> list[str]:
    """Return lines that are safe to print."""
    lines = []
    for heading, marks in every:
        lines += [heading] if heading else []
        for mark in marks:
            joint = " - " if mark.has_points else ": "
            text = joint.join(filter(None, [mark.label, mark.comment]))
            lines += (f"{text} ({mark.signature})" if mark.signature else text).split("\n")
            lines += [f"{mark.line:4} | {mark.quote}"] if mark.line else []
    return list(map(visible, lines))


def _by_item(marks: Sequence[Mark]) -> list[Mark]:
    """Put each deduction right after the points that it explains."""
    places = {mark.item: at for at, mark in enumerate(marks) if mark.points is not None}

    def place(mark: Mark) -> int:
        is_of_an_item = mark.points is not None or mark.deduction
        return places.get(mark.item, len(marks)) if is_of_an_item else len(marks)

    return sorted(marks, key=place)


def _view(assignment: Assignment, mark: Mark, language: str, signed: bool) -> MarkView:
    number = f", comment {mark.number}" if mark.number else ""
    return MarkView(
        _label(assignment, mark, language),
        f"{mark.comment} (-{short(mark.cost, language)})" if mark.cost else mark.comment,
        mark.points is not None,
        *(mark.file, mark.line, mark.quote),
        signature=f"by {mark.by or 'unknown'}{number}" if signed else "",
    )


def _label(assignment: Assignment, mark: Mark, language: str) -> str:
    if mark.points is not None:
        points, most = mark.points, dict(assignment.rubric)[mark.item]
        values = {"points": short(points, language), "most": short(most, language)}
        return say(language, "item-line", item=mark.item, **values)
    labels = [mark.item] if mark.item else []
    if mark.line:
        labels.append(
            say(language, "place", file=file_in_words(language, mark.file), line=mark.line)
        )
    return "; ".join(labels) or say(language, "comment")
