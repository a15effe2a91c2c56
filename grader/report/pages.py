"""The instructor's pages: static HTML that needs no network."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.judge.excerpt import visible
from grader.model.blocks import Block
from grader.model.course import Course
from grader.model.results import AssignmentGrades, Feedback, StudentGrade, StudentReport, TestResult
from grader.report import text
from grader.report.detail import (
    attempt_rows,
    counterexample_blocks,
    record_rows,
    reviewed_evidence,
    rule_lines,
    test_rows,
    why_it_counts,
)
from grader.report.listing import Listing, listings
from grader.report.rendering import render
from grader.views.marks import all_marks
from grader.views.sums import sum_rows

BINS = 10
MAX_GROUPS = 10
SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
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
    explanation: list[Block]


class Proof(NamedTuple):
    title: str
    claims: list[str]
    file: int | None  # its place among the listings
    lines: range
    counterexample: list[Block]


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
    result, assignment = report.result, report.task.assignment
    marked = {
        (one.file, line)
        for one in result.integrity.evidence
        if one.line and result.review != "cleared"
        for line in range(one.line, (one.end_line or one.line) + 1)
    }
    marked |= {(one.file, one.line) for one in report.broken_rules}
    sources = listings(report.files, assignment.main, marked)
    return render(
        template,
        **{"home": "../index.html", "copies": "../copies.html", **frame},
        assignment=assignment,
        result=result,
        sum=sum_rows(assignment, result, "en", with_fraud=True),
        marks=all_marks(report, "en", signed=True),
        rules=rule_lines(report),
        why=why_it_counts(course, report),
        attempts=attempt_rows(course, report),
        record=record_rows(course, report),
        tests=test_rows(report),
        proofs=list(_proofs(report, sources)),
        reviewed=reviewed_evidence(course, report),
        sources=sources,
    )


def _proofs(report: StudentReport, sources: Sequence[Listing]) -> Iterator[Proof]:
    numbers = {source.name: number for number, source in enumerate(sources)}
    for found, appearance in zip(report.result.integrity.evidence, report.appearances, strict=True):
        first, example = found.line or 0, found.counterexample
        last = first + (found.source or "").count("\n")
        yield Proof(
            EVIDENCE[found.kind],
            [visible(claim) for claim in (*SENTENCE_END.split(found.summary), appearance) if claim],
            numbers.get(found.file or "") if first else None,
            range(first, last + 1),
            counterexample_blocks(example, report.task.rules) if example else [],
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
            groups.append(Group(label, [who for who, _ in group], feedback.blocks("en")))
    return groups
