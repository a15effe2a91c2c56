"""The instructor's view in a terminal. All that students wrote passes through visible()."""

from collections.abc import Sequence

from tabulate import tabulate

from grader.judge.excerpt import visible
from grader.model.course import Assignment, Course
from grader.model.results import GradeChange, StudentGrade, StudentReport
from grader.report.detail import attempt_rows, evidence_lines, history_lines, test_rows
from grader.report.text import figure, main_cause, notes, passed_in, summary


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
    alignment = ("left", "right", "right", "right") if results else None
    table = tabulate(columns, "keys", disable_numparse=True, colalign=alignment)
    return f"{heading(assignment)}\n\n{table}\n\n{summary(results)}"


def heading(assignment: Assignment) -> str:
    title = visible(assignment.title)
    return title if title == assignment.id else f"{assignment.id}: {title}"


def changes_list(moves: Sequence[GradeChange]) -> str:
    lines = [
        f"  {visible(move.student)}: {figure(move.before) or 'none'} -> "
        f"{figure(move.after) or 'none'} ({visible(move.cause)})"
        for move in moves
    ]
    return "\n".join([f"Grades that moved in {moves[0].assignment}:", *lines])


def student_report(course: Course, report: StudentReport) -> str:
    result, assignment = report.result, report.task.assignment
    remarks = notes(result)
    lines = [
        f"{heading(assignment)} - {visible(f'{result.student} {result.name}'.strip())}",
        f"Grade: {figure(result.grade) or 'none'} of {assignment.max_grade:g} "
        f"({result.status}; {result.passed} of {result.total} tests passed"
        f"{'; ' + remarks if remarks else ''})",
    ]
    if result.attempts_left is not None:
        lines.append(f"Attempts left: {result.attempts_left}")
    if result.attempts:
        header = ("attempt", "time", "grade", "state")
        lines += ["", tabulate(attempt_rows(course, report), header, disable_numparse=True)]
    lines += ["", "Record:", *(f"  {line}" for line in history_lines(course, report)), ""]
    for label, verdict, explanation in test_rows(course, report):
        lines += [f"{label}: {verdict}", *explanation, *([""] if explanation else [])]
    integrity = result.integrity
    reason = f" ({visible(integrity.reason)})" if integrity.reason else ""
    lines += ["", f"Hard-coding: {integrity.level}{reason}"]
    for evidence in integrity.evidence:
        lines += ["", *evidence_lines(evidence, report.task.rules)]
    return "\n".join(lines)
