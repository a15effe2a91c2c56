"""Points and comments as lines of safe text."""

from collections.abc import Sequence

from grader.judge.excerpt import visible
from grader.locales import say
from grader.model.course import Assignment
from grader.model.marks import Mark
from grader.model.results import StudentReport
from grader.views.figures import short


def all_mark_lines(report: StudentReport, language: str, *, signed: bool = False) -> list[str]:
    """Those of the attempt that is shown come first, and the others' each under a heading."""
    assignment, by_attempt = report.task.assignment, dict(report.result.marks_by_attempt)
    own = by_attempt.pop(report.shown.number, ()) if report.shown else ()
    lines = mark_lines(assignment, own, language, signed=signed)
    if not report.of_one_attempt:
        for number, marks in reversed(by_attempt.items()):
            lines.append(say(language, "on-attempt", number=number))
            lines += mark_lines(assignment, marks, language, signed=signed)
    return lines


def mark_lines(
    assignment: Assignment,
    marks: Sequence[Mark],
    language: str,
    *,
    quoting: bool = True,
    signed: bool = False,
) -> list[str]:
    """Only staff get them `signed`, with each author and the number of each comment."""
    lines = []
    for mark in marks:
        text = _in_words(assignment, mark, language)
        if signed:
            number = f", comment {mark.number}" if mark.number else ""
            text += f" (by {mark.by or 'unknown'}{number})"
        lines += text.split("\n")
        if quoting and mark.line:
            lines.append(f"{mark.line:4} | {mark.quote}")
    return list(map(visible, lines))


def _in_words(assignment: Assignment, mark: Mark, language: str) -> str:
    if mark.points is not None:
        points, most = (
            short(x, language) for x in (mark.points, dict(assignment.rubric)[mark.item])
        )
        label = say(language, "item-line", item=mark.item, points=points, most=most)
        return f"{label} - {mark.comment}" if mark.comment else label
    labels = [mark.item] if mark.item else []
    if mark.line:
        labels.append(say(language, "place", file=mark.file, line=mark.line))
    return f"{'; '.join(labels) or say(language, 'comment')}: {mark.comment}"
