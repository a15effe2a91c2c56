"""The parts of a student's dossier as lines of safe text, for the terminal and the pages alike."""

import shlex
import textwrap

from grader.judge.compare import first_difference, lines_of, same
from grader.judge.excerpt import WIDTH, excerpt, text_lines, visible
from grader.judge.feedback import explain
from grader.model.course import Course
from grader.model.results import Evidence, StudentReport
from grader.model.runs import MAIN, Comparison
from grader.report.text import attempt_state, decision, figure, moment

MAX_WHOLE_LINES = 200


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
                "eligible", "counts" if one == result.counted else "kept", 1
            ),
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
    loaded, source = report.task, report.files.get(MAIN, b"")
    rows: list[tuple[str, str, list[str]]] = []
    for test, result, outcome in zip(
        loaded.tests, report.result.tests, report.outcomes, strict=False
    ):
        lines = []
        # A syntax error is the same in every test.
        if outcome and not (result.verdict == "syntax-error" and any(row[2] for row in rows)):
            texts = (test.case.stdin, test.expected or b"", outcome.run.stdout)
            whole = max(text.count(b"\n") for text in texts) <= MAX_WHOLE_LINES
            lines = explain(test, outcome, loaded.rules, source, course.language, whole)
        rows.append((visible(test.label), result.verdict, lines))
    return rows


def evidence_lines(evidence: Evidence, rules: Comparison) -> list[str]:
    place = f"{evidence.file}, line {evidence.line}: " if evidence.line else ""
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
