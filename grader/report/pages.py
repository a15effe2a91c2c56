"""The instructor's pages: static HTML that needs no network."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from grader.judge.excerpt import text_lines, visible
from grader.model.course import Course
from grader.model.results import AssignmentGrades, Feedback, StudentGrade, StudentReport, TestResult
from grader.report import text
from grader.report.detail import (
    attempt_rows,
    evidence_blocks,
    history_lines,
    rule_lines,
    test_rows,
)

if TYPE_CHECKING:
    from jinja2 import Environment

BINS = 10
MAX_GROUPS = 10
MAX_SOURCE_LINES = 1500
MAX_SOURCE_COLUMNS = 300
SIGNS = {
    "passed": "·",
    "wrong-output": "W",
    "runtime-error": "E",
    "syntax-error": "S",
    "time-limit": "T",
    "memory-limit": "M",
    "output-limit": "O",
    "grader-error": "!",
}


class Group(NamedTuple):
    """Students who print the same wrong output on one test."""

    test: str
    students: list[str]
    explanation: list[str]


@cache
def _templates() -> Environment:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(visible=visible, figure=text.figure, file_name=text.file_name)
    return environment


def load_templates() -> None:
    for name in ("base.html", "student.html", "class.html"):
        _templates().get_template(name)


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


def class_page(
    course: Course, grades: AssignmentGrades, feedback_of: Callable[[TestResult], Feedback | None]
) -> str:
    loaded, sandbox, results, _ = grades
    most = loaded.assignment.max_grade
    counts = [0] * BINS
    for result in results:
        if result.grade is not None:
            counts[min(BINS - 1, int(result.grade / most * BINS + 1e-9))] += 1
    graded = [result for result in results if result.tests]
    labels = [test.label for test in loaded.tests]
    verdicts = {one.student: {test.label: test.verdict for test in one.tests} for one in graded}
    return render(
        "class.html",
        course=course.name,
        loaded=loaded,
        sandbox=sandbox,
        results=results,
        graded=graded,
        text=text,
        signs=SIGNS,
        bins=[(f"{at * most / BINS:g}", count) for at, count in enumerate(counts)],
        tallest=max(*counts, 1),
        labels=labels,
        verdicts=verdicts,
        passes=[sum(one.get(label) == "passed" for one in verdicts.values()) for label in labels],
        to_review=[
            r for r in results if r.integrity.level in ("flagged", "suspect") and not r.review
        ],
        groups=_groups(course, graded, feedback_of),
    )


def student_page(course: Course, report: StudentReport) -> str:
    evidence = report.result.integrity.evidence
    sources = []
    for name in sorted(report.files, key=lambda name: name != report.task.assignment.main):
        lines = text_lines(report.files[name]) if name.endswith(".py") else []
        marked = {
            number
            for piece in evidence
            if piece.file == name and piece.line
            for number in range(piece.line, (piece.end_line or piece.line) + 1)
        }
        marked |= {rule.line for rule in report.broken_rules if rule.file == name}
        shown = [
            visible(line[:MAX_SOURCE_COLUMNS].expandtabs(4))
            + "..." * (len(line) > MAX_SOURCE_COLUMNS)
            for line in lines[:MAX_SOURCE_LINES]
        ]
        sources.append((name, shown, marked, len(lines) - len(shown)))
    return render(
        "student.html",
        assignment=report.task.assignment,
        result=report.result,
        notes=text.notes(report.result),
        score=text.score_in_words(report.result),
        rules=rule_lines(report),
        attempts=attempt_rows(course, report),
        history=history_lines(course, report),
        tests=test_rows(course, report),
        evidence=evidence_blocks(course, report),
        sources=sources,
    )


def _groups(
    course: Course,
    results: Sequence[StudentGrade],
    feedback_of: Callable[[TestResult], Feedback | None],
) -> list[Group]:
    alike = defaultdict(list)
    for result in results:
        for test in result.tests:
            if test.output:
                alike[test.label, test.output].append((result.student, test))
    groups = []
    for (label, _), group in sorted(alike.items(), key=lambda item: -len(item[1]))[:MAX_GROUPS]:
        if len(group) > 1 and (feedback := feedback_of(group[0][1])):
            groups.append(Group(label, [who for who, _ in group], feedback.lines(course.language)))
    return groups
