"""The parts of a student's report as lines of safe text, for the terminal and the pages alike."""

import shlex
import textwrap

from grader.judge.compare import first_difference, lines_of, same
from grader.judge.excerpt import WIDTH, excerpt, excerpts, listed, text_lines, visible
from grader.kinds.source_rules import in_words
from grader.model.copying import Pair
from grader.model.course import Course
from grader.model.events import Review
from grader.model.results import Evidence, StudentReport
from grader.model.runs import UNREADABLE, Comparison
from grader.report import events
from grader.report.text import attempt_state
from grader.views.figures import figure, moment

NOT_KEPT = "Its details were not kept. `grader run --no-cache` runs the tests again."


def attempt_rows(course: Course, report: StudentReport) -> list[tuple[str, str, str, str]]:
    """Return each attempt's number, time, the grade that it last had, and state."""
    result, rows = report.result, []
    grades = {record.attempt: figure(record.earned) for record in report.history if record.tests}
    for numbered in result.attempts:
        admitted = "not graded yet" if numbered in result.waiting else "does not count"
        state = attempt_state(numbered, "counts" if numbered == result.counted else admitted)
        if numbered.attempt.ignored:
            state += f"; ignored {listed(numbered.attempt.ignored)}"
        time = moment(numbered.attempt.time, course.timezone)
        rows.append((str(numbered.number), time, grades.get(numbered.attempt.id, ""), state))
    return rows


def why_it_counts(course: Course, report: StudentReport) -> str:
    """The rules that chose the attempt, as they stand for this student."""
    result, assignment = report.result, report.task.assignment
    limit = assignment.max_submissions
    limit = limit and limit + result.adjustments.extra_submissions
    bounds = [f"within the limit of {limit}"] if limit else []
    if result.due:
        late = (
            f", or later at {assignment.late_penalty:g}% a day"
            if assignment.late_penalty is not None
            else ""
        )
        bounds.append(f"handed in by {moment(result.due, course.timezone)}{late}")
    which = (
        f"the {assignment.counts} {'attempt ' * (not result.counted)}that has a program"
        + "".join(f", {one}" for one in bounds)
    )
    sentences = [
        f"Attempt {result.counted.number} counts: it is {which}."
        if result.counted
        else f"What counts is {which}."
    ]
    if result.slip_days_left is not None:
        sentences.append(f"{result.slip_days_left} slip day(s) are left after this assignment.")
    if result.team:
        sentences.append(f"The attempts are shared with {listed(result.team)}.")
    return " ".join(sentences)


def history_lines(course: Course, report: StudentReport) -> list[str]:
    """Return each decision, each marking and each change of grade, in order."""
    decided = [
        (x.at, events.in_words(x, course.timezone), x.id, x.by) for x in report.result.decisions
    ]
    decided += [
        (given.at, f"marked {visible(given.item)} {given.points:g}", given.event, given.by)
        for given in report.result.markings
        if given.at
    ]
    lines = []
    for at, words, number, by in decided:
        author = f", by {visible(by)}" if by else ""
        lines.append((at, f"{words} (event {number}{author})"))
    last = None
    for record in report.history:
        if record.at and last != (record.earned, record.attempt) and (last or not record.is_blank):
            cause = visible(record.cause) if last else "first graded"
            lines.append((record.at, f"grade {figure(record.earned) or 'none'}: {cause}"))
            last = record.earned, record.attempt
    return [f"{moment(at, course.timezone)}  {text}" for at, text in sorted(lines)]


def test_rows(report: StudentReport) -> list[tuple[str, str, list[str]]]:
    """Each test's label, verdict and explanation: closed ones too."""
    rows: list[tuple[str, str, list[str]]] = []
    for test in report.tests:
        lines, verdict = [], test.result.verdict
        if test.feedback and not (verdict in UNREADABLE and any(row[2] for row in rows)):
            lines = test.feedback.lines("en", whole=True) or [NOT_KEPT]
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
        if not isinstance(event, Review):
            continue
        title = f"Evidence at the review of {moment(event.at, course.timezone)}:"
        earlier = [
            one for one in (event.finding.evidence if event.finding else ()) if one not in found
        ]
        blocks += [[title, *evidence_lines(evidence, rules)] for evidence in earlier]
        blocks += [[title, *pair_lines(pair)] for pair in event.pairs]
    return blocks


def pair_lines(pair: Pair) -> list[str]:
    places = "; ".join(
        " = ".join(f"{one.file}:{one.line}-{one.end_line}" for one in (match.a, match.b))
        for match in pair.matches
    )
    head = f"Copying, {pair.a} and {pair.b}: {pair.level}, with a score of {pair.score:.2f}."
    sentences = [head, *pair.reasons, f"Shared lines: {places}"]
    return [line for one in sentences for line in textwrap.wrap(visible(one), WIDTH)]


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
        pair = excerpts([lines_of(output, rules) for output in outputs], "en", marks)
        lines += ["Expected:", *pair[0], "Printed:", *pair[1]]
    return lines
