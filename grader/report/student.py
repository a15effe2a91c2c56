"""What one student may see of their own result."""

import re
from typing import NamedTuple

from grader.judge.excerpt import visible
from grader.judge.messages import say
from grader.kinds.faulty import UNFIT
from grader.kinds.source_rules import in_words
from grader.model.course import Course
from grader.model.results import StudentReport
from grader.model.runs import BrokenRule
from grader.report.text import figure, listed
from grader.scoring.grades import met_error, set_grade


class StudentView(NamedTuple):
    """It has no field that could hold closed data, a flag, a fraud decision or a reason."""

    title: str
    grade: float | None
    max_grade: float
    grade_was_set: bool
    counted: int | None
    days_late: int
    penalty: float
    attempts_left: int | None
    handed_in: bool
    refused: list[tuple[int, str, str]]  # an attempt, its state, and its files' names
    waiting: list[int]  # attempts that are not graded yet
    score: tuple[int, int]  # the tests that the counted attempt passed, of how many
    shown: int | None  # the attempt that the rest is about
    main: str
    points: list[tuple[str, float, float]]  # in all, with no name, and then by part
    rule_penalty: float
    broken_rules: tuple[BrokenRule, ...]
    own_tests: str  # why their own pytest file earns nothing, if so
    left_out: str
    open_tests: list[tuple[str, list[str]]]  # a verdict, and its explanation
    closed_passed: list[bool]


def student_view(course: Course, report: StudentReport) -> StudentView:
    assignment, result = report.task.assignment, report.result
    open_tests: list[tuple[str, list[str]]] = []
    closed_passed = []
    # After a grader-error no verdict is shown: which closed test met it could say something.
    for test in () if met_error([test.result for test in report.tests]) else report.tests:
        verdict = test.result.verdict
        if test.result.suite != "open":
            closed_passed.append(verdict == "passed")
            continue
        repeated = verdict == "syntax-error" and any(lines for _, lines in open_tests)
        lines = test.feedback.lines(course.language) if test.feedback and not repeated else []
        open_tests.append((verdict, lines))
    unfit = next((one.result.cause for one in report.tests if one.result.cause in UNFIT), "")
    counted = None if met_error(result.tests) else result.counted
    return StudentView(
        visible(assignment.title),
        result.earned,
        assignment.max_grade,
        set_grade(result.decisions) is not None,
        counted.number if counted else None,
        result.counted.days_late if result.counted else 0,
        assignment.late_penalty or 0,
        result.attempts_left,
        bool(result.attempts),
        [
            (one.number, one.state, listed(report.found.get(one.number, [])))
            for one in result.attempts
            if one.state != "eligible"
        ],
        [one.number for one in result.waiting],
        (result.passed if counted else 0, result.total),
        report.shown.number if report.shown else None,
        assignment.main,
        [("", result.points, result.max_points), *result.parts]
        if counted and (result.is_weighted or result.parts)
        else [],
        assignment.rule_penalty,
        report.broken_rules,
        say(course.language, unfit, file=assignment.tests_of_student)
        if unfit and closed_passed
        else "",
        listed(report.shown.attempt.left_out) if report.shown else "",
        open_tests,
        closed_passed,
    )


def feedback_text(view: StudentView, language: str) -> str:
    def line(key: str, **values: object) -> str:
        return say(language, key, **values)

    def short(number: float) -> str:
        return re.sub(r"[.,]?0*$", "", figure(number, language))

    grade = figure(view.grade, language)
    lines = [view.title, "=" * min(len(view.title), 80)]
    if grade:
        lines.append(line("grade-line", grade=grade, most=short(view.max_grade)))
    if view.waiting:
        key = "provisional-line" if grade else "waiting-line"
        lines.append(line(key, numbers=", ".join(map(str, view.waiting))))
    if view.grade_was_set:
        lines.append(line("set-line"))
    if not view.handed_in:
        lines.append(line("missing"))
    if view.counted:
        passed, total = view.score
        lines.append(line("tests-line", number=view.counted, passed=passed, total=total))
    for name, points, most in view.points:
        key = "part-line" if name else "points-line"
        lines.append(line(key, name=visible(name), points=short(points), most=short(most)))
    if view.days_late:
        lines.append(line("penalty-line", days=view.days_late, percent=short(view.penalty)))
    for number, state, names in view.refused:
        lines.append(
            line(
                "attempt-line", number=number, state=line(state, names=names or "-", main=view.main)
            )
        )
    if view.attempts_left is not None:
        lines.append(line("left-line", count=view.attempts_left))
    if view.left_out:
        lines.append(line("left-out", names=view.left_out))
    lines.append("")
    right = [verdict == "passed" for verdict, _ in view.open_tests] + view.closed_passed
    if right and view.shown != view.counted:
        lines.append(line("shown-line", number=view.shown, passed=sum(right), total=len(right)))
    if view.broken_rules:
        lines.append(line("rule-penalty", percent=short(view.rule_penalty)))
        lines += [*(visible(in_words(rule, language)) for rule in view.broken_rules), ""]
    if view.own_tests:
        lines += [visible(view.own_tests), ""]
    for number, (verdict, explanation) in enumerate(view.open_tests, 1):
        lines.append(line("test", number=number, verdict=line(verdict)))
        lines += [*explanation, ""] if explanation else []
    for number, ok in enumerate(view.closed_passed, 1):
        lines.append(line("closed-test", number=number, verdict=line("passed" if ok else "failed")))
    return "\n".join(lines).rstrip() + "\n"
