"""The instructor's view in a terminal. All that students wrote passes through visible()."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence

from grader.judge.blocks import in_a_terminal
from grader.judge.excerpt import WIDTH, listed, visible
from grader.locales import counted
from grader.model.course import Assignment, Course
from grader.model.events import Event, Import, Undo
from grader.model.results import StudentGrade, StudentReport
from grader.report.detail import (
    attempt_rows,
    evidence_blocks,
    record_rows,
    rule_lines,
    test_rows,
    why_it_counts,
)
from grader.report.events import in_words, whom
from grader.report.text import (
    main_cause,
    notes,
    notes_by_kind,
    passed_in,
    score_in_words,
    summary,
)
from grader.views.figures import figure, moment
from grader.views.marks import all_marks, mark_lines
from grader.views.sums import sum_lines


def score_table(assignment: Assignment, results: Sequence[StudentGrade]) -> str:
    columns = {
        "student": [visible(result.student) for result in results],
        "open": [passed_in(result, "open") for result in results],
        "closed": [passed_in(result, "closed") for result in results],
        "grade": [
            figure(result.grade).rjust(5) if result.grade is not None else "none"
            for result in results
        ],
        "cause": [main_cause(result) for result in results],
    }
    if any(remarks := [notes(result) for result in results]):
        columns["notes"] = remarks
    # Set by hand: tabulate looks into every cell, which is slow for a class of thousands.
    padded = []
    for title, cells in columns.items():
        width = max([len(title) + 2, *map(len, cells)])
        pad = str.rjust if title in ("open", "closed", "grade") else str.ljust
        padded.append([pad(cell, width) for cell in (title, "-" * width, *cells)])
    table = "\n".join("  ".join(row).rstrip() for row in zip(*padded, strict=True))
    return f"{heading(assignment)}\n\n{table}\n\n{summary(results)}"


def overview(assignment: Assignment, results: Sequence[StudentGrade]) -> str:
    """For a class too large to read row by row."""
    groups = defaultdict(list)
    for result in results:
        kinds = [kind for kind, _ in notes_by_kind(result) if kind]
        if result.status not in ("graded", "not-due", "excused"):
            kinds.append(result.status)
        for kind in kinds:
            groups[kind].append(result.student)
    rows = [f"  {len(who):4}  {kind}: {listed(who)}" for kind, who in sorted(groups.items())]
    attention = ["", "Needs attention:", *rows] if rows else []
    return "\n".join([heading(assignment), summary(results), *attention])


def heading(assignment: Assignment) -> str:
    title = visible(assignment.title)
    return title if title == assignment.id else f"{assignment.id}: {title}"


def student_text(course: Course, report: StudentReport) -> str:
    result, assignment = report.result, report.task.assignment
    remarks = notes(result)
    lines = [
        f"{heading(assignment)} - {visible(f'{result.student} {result.name}'.strip())}",
        f"Grade: {figure(result.grade) or 'none'} of {assignment.max_grade:g} "
        f"({result.status}; {score_in_words(result)}"
        f"{'; ' + remarks if remarks else ''})",
    ]
    lines += [*sum_lines(assignment, result, "en", with_fraud=True), *rule_lines(report)]
    lines += mark_lines(all_marks(report, "en", signed=True))
    lines += textwrap.wrap(why_it_counts(course, report), WIDTH)
    if result.attempts_left is not None:
        lines.append(f"Attempts left: {result.attempts_left}")
    if result.attempts:
        header = ("attempt", "time", "grade", "state")
        lines += ["", _table(attempt_rows(course, report), header)]
    lines += ["", "Record:", *(f"  {x.time}  {x.words}" for x in record_rows(course, report)), ""]
    for label, verdict, explanation in test_rows(report):
        lines += [f"{label}: {verdict}", *in_a_terminal(explanation, "en")]
        lines += [""] if explanation else []
    integrity = result.integrity
    reason = f" ({visible(integrity.reason)})" if integrity.reason else ""
    lines += ["", f"Hard-coding: {integrity.level}{reason}"]
    for block in evidence_blocks(course, report):
        lines += ["", *block]
    return "\n".join(lines)


def event_table(course: Course, events: Sequence[tuple[Event, int, int | None]]) -> str:
    """Each event comes with the number of its attempts, and that of the event that undid it."""
    rows = []
    for event, attempts, undone_by in events:
        remarks = [f"{counted(attempts, 'attempt')}"] if isinstance(event, Import) else []
        if isinstance(event, Undo):
            remarks.append(f"undoes {', '.join(map(str, event.voids))}")
        if undone_by:
            remarks.append(f"undone by {undone_by}")
        when, what = moment(event.at, course.timezone), in_words(event, course.timezone)
        who = visible(event.by), event.assignment, whom(event)
        rows.append((event.id, when, *who, what, "; ".join(remarks)))
    header = ("number", "time", "by", "assignment", "student", "event", "notes")
    return _table(rows, header) if rows else "Nothing has been recorded."


def _table(rows: Sequence[Sequence[object]], header: Sequence[str]) -> str:
    from tabulate import tabulate

    return tabulate(rows, header, disable_numparse=True)
