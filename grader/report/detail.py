"""The parts of a student's report as lines of safe text, for the terminal and the pages alike."""

import shlex
import textwrap

from grader.judge.compare import first_difference, lines_of, same
from grader.judge.excerpt import WIDTH, excerpt, text_lines, visible
from grader.kinds.source_rules import in_words
from grader.model.course import Course
from grader.model.results import Evidence, StudentReport
from grader.model.runs import Comparison
from grader.report.text import attempt_state, decision, figure, listed, moment

NOT_KEPT = "Its details were not kept. `grader run --no-cache` runs the tests again."


def attempt_rows(course: Course, report: StudentReport) -> list[tuple[str, str, str, str]]:
    """Number, time, the grade that it last had, and state."""
    result = report.result
    grades = {mark.attempt: figure(mark.earned) for mark in report.history if mark.tests}
    return [
        (
            str(one.number),
            moment(one.attempt.time, course.timezone),
            grades.get(one.attempt.id, ""),
            attempt_state(one).replace(
                "eligible",
                "counts"
                if one == result.counted
                else "not graded yet"
                if one in result.waiting
                else "kept",
                1,
            )
            + (f"; ignored {listed(one.attempt.ignored)}" if one.attempt.ignored else ""),
        )
        for one in result.attempts
    ]


def history_lines(course: Course, report: StudentReport) -> list[str]:
    """Each decision and each change of grade, in order."""
    events = [(entry.at, decision(entry, course.timezone)) for entry in report.result.decisions]
    last = None
    for mark in report.history:
        if mark.at and last != (mark.earned, mark.attempt):
            events.append(
                (mark.at, f"grade {figure(mark.earned) or 'none'}: {visible(mark.cause)}")
            )
        last = mark.earned, mark.attempt
    return [f"{moment(at, course.timezone)}  {text}" for at, text in sorted(events)]


def test_rows(course: Course, report: StudentReport) -> list[tuple[str, str, list[str]]]:
    """Each test's label, verdict and explanation: closed ones too."""
    rows: list[tuple[str, str, list[str]]] = []
    for test in report.tests:
        lines, verdict = [], test.result.verdict
        # A syntax error is the same in every test.
        if test.feedback and not (verdict == "syntax-error" and any(row[2] for row in rows)):
            lines = test.feedback.lines(course.language, whole=True) or [NOT_KEPT]
        rows.append((visible(test.result.label), verdict, lines))
    return rows


def rule_lines(report: StudentReport) -> list[str]:
    cost = f"Broken rule ({report.task.assignment.rule_penalty:g}% of the grade)"
    return [visible(f"{cost}: {in_words(rule, 'en')}") for rule in report.broken_rules]


def evidence_blocks(course: Course, report: StudentReport) -> list[list[str]]:
    """The latest check's, and then what reviews had before them, where that differs."""
    rules, found = report.task.rules, report.result.integrity.evidence
    blocks = [
        [*evidence_lines(evidence, rules), *textwrap.wrap(visible(appearance), WIDTH)]
        for evidence, appearance in zip(found, report.appearances, strict=True)
    ]
    for event in report.result.decisions:
        title = f"Evidence at the review of {moment(event.at, course.timezone)}:"
        earlier = [
            one for one in (event.finding.evidence if event.finding else ()) if one not in found
        ]
        blocks += [[title, *evidence_lines(evidence, rules)] for evidence in earlier]
    return blocks


def evidence_lines(evidence: Evidence, rules: Comparison) -> list[str]:
    place = f"{evidence.file}: " if evidence.line else ""
    lines = textwrap.wrap(visible(place + evidence.summary), WIDTH)
    for number, line in enumerate((evidence.source or "").splitlines(), evidence.line or 1):
        lines += excerpt([f"{number:4} | {line.expandtabs(4)}"], "en")
    if example := evidence.counterexample:
        lines += textwrap.wrap(visible(f"Changed input ({example.change}):"), WIDTH)
        if example.args:
            lines.append(visible(f"arguments: {shlex.join(example.args)}"))
        if example.input or not example.args:
            lines += excerpt(text_lines(example.input.encode()), "en")
        outputs = example.expected.encode(), example.printed.encode()
        marks = (None, None) if same(*outputs, rules) else first_difference(*outputs, rules)
        for title, output, mark in zip(("Expected:", "Printed:"), outputs, marks, strict=True):
            lines += [title, *excerpt(lines_of(output, rules), "en", mark)]
    return lines
