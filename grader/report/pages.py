"""The instructor's pages: static HTML that needs no network."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from grader.judge.excerpt import visible
from grader.model.course import Course
from grader.model.results import AssignmentGrades, Feedback, StudentGrade, StudentReport, TestResult
from grader.report import text
from grader.report.detail import (
    attempt_rows,
    evidence_blocks,
    history_lines,
    rule_lines,
    test_rows,
    why_it_counts,
)
from grader.report.listing import listings
from grader.views.figures import figure
from grader.views.marks import all_mark_lines
from grader.views.sums import sum_lines

if TYPE_CHECKING:
    from jinja2 import Environment

BINS = 10
MAX_GROUPS = 10
EVIDENCE = {
    "key": "recognises an open test's input",
    "stored-answer": "holds an open test's answer",
    "fitted-table": "has a table cut to fit the open tests",
    "isolated": "passes the open tests, and little like them",
    "recital": "gives the open tests' answers, and works out no other",
    "example": "solves only the statement's example",
}
SIGNS = {
    "passed": "·",
    "wrong-output": "W",
    "runtime-error": "E",
    "syntax-error": "S",
    "compile-error": "C",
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
    environment.filters.update(visible=visible, figure=figure, file_name=text.file_name)
    environment.globals.update(served=False)
    return environment


def load_templates() -> None:
    for name in ("base.html", "parts.html", "student.html", "class.html", "copies.html"):
        _templates().get_template(name)


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


def class_page(
    course: Course,
    grades: AssignmentGrades,
    feedback_of: Callable[[TestResult], Feedback | None],
    frame: Mapping[str, object] = {},
) -> str:
    """`frame` is the server's, where it shows this."""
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
        **{
            "href": lambda student: f"students/{text.file_name(student)}.html",
            "copies": "copies.html",
            **frame,
        },
        course=course.name,
        loaded=loaded,
        sandbox=sandbox,
        results=results,
        graded=graded,
        text=text,
        signs=SIGNS,
        kinds=EVIDENCE,
        bins=[(f"{at * most / BINS:g}", count) for at, count in enumerate(counts)],
        tallest=max(*counts, 1),
        labels=labels,
        verdicts=verdicts,
        passes=[sum(one.get(label) == "passed" for one in verdicts.values()) for label in labels],
        to_review=to_review(results),
        groups=_groups(graded, feedback_of),
    )


def to_review(results: Sequence[StudentGrade]) -> list[StudentGrade]:
    return [r for r in results if r.integrity.level in ("flagged", "suspect") and not r.review]


def student_page(
    course: Course,
    report: StudentReport,
    template: str = "student.html",
    frame: Mapping[str, object] = {},
) -> str:
    result, assignment, evidence = (
        report.result,
        report.task.assignment,
        report.result.integrity.evidence,
    )
    marked = {
        (one.file, line)
        for one in evidence
        if one.line and result.review != "cleared"
        for line in range(one.line, (one.end_line or one.line) + 1)
    }
    marked |= {(one.file, one.line) for one in report.broken_rules}
    sources = listings(report.files, assignment.main, marked)
    numbers = {source.name: number for number, source in enumerate(sources)}
    places = [
        (f"f{numbers[one.file]}-{one.line}" if one.file in numbers else "", one.line)
        for one in evidence
    ]
    blocks = evidence_blocks(course, report)
    return render(
        template,
        **{"home": "../index.html", "copies": "../copies.html", **frame},
        assignment=assignment,
        result=result,
        notes=text.notes(result),
        score=text.score_in_words(result),
        sum=sum_lines(assignment, result, "en", with_fraud=True),
        marks=all_mark_lines(report, "en", signed=True),
        rules=rule_lines(report),
        why=why_it_counts(course, report),
        attempts=attempt_rows(course, report),
        history=history_lines(course, report),
        tests=test_rows(report),
        evidence=[
            (*place, lines) for place, lines in zip_longest(places, blocks, fillvalue=("", 0))
        ],
        sources=sources,
    )


def _groups(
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
            groups.append(Group(label, [who for who, _ in group], feedback.lines("en")))
    return groups
