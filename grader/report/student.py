"""What one student may see of their own result."""

from typing import NamedTuple

from grader.judge.excerpt import visible
from grader.judge.feedback import explain
from grader.judge.messages import say
from grader.model.course import Course
from grader.model.results import StudentReport
from grader.model.runs import MAIN
from grader.report.text import figure
from grader.scoring.grades import set_grade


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
    open_tests: list[tuple[str, list[str]]]  # a verdict, and its explanation
    closed_passed: list[bool]


def student_view(course: Course, report: StudentReport) -> StudentView:
    loaded, result = report.task, report.result
    source = report.files.get(MAIN, b"")
    open_tests: list[tuple[str, list[str]]] = []
    closed_passed = []
    # After a grader-error no verdict is shown: which closed test met it could say something.
    tests = () if any(test.verdict == "grader-error" for test in result.tests) else loaded.tests
    for test, verdict, outcome in zip(tests, result.tests, report.outcomes, strict=False):
        if test.suite != "open":
            closed_passed.append(verdict.verdict == "passed")
            continue
        repeated = verdict.verdict == "syntax-error" and any(lines for _, lines in open_tests)
        lines = (
            explain(test, outcome, loaded.rules, source, course.language)
            if outcome and not repeated
            else []
        )
        open_tests.append((verdict.verdict, lines))
    return StudentView(
        visible(loaded.assignment.title),
        result.earned,
        loaded.assignment.max_grade,
        set_grade(result.decisions) is not None,
        result.counted.number if result.counted and tests else None,
        result.counted.days_late if result.counted else 0,
        loaded.assignment.late_penalty or 0,
        result.attempts_left,
        bool(result.attempts),
        [
            (one.number, one.state, visible(", ".join(report.found.get(one.number, [])[:5])))
            for one in result.attempts
            if one.state != "eligible"
        ],
        open_tests,
        closed_passed,
    )


def feedback_text(view: StudentView, language: str) -> str:
    def line(key: str, **values: object) -> str:
        return say(language, key, **values)

    def short(number: float) -> str:
        return figure(number, language).rstrip("0").rstrip(".,")

    grade = figure(view.grade, language)
    lines = [view.title, "=" * min(len(view.title), 80)]
    lines.append(
        line("grade-line", grade=grade, most=short(view.max_grade))
        if grade
        else line("grader-error")
    )
    lines += [line("set-line")] * view.grade_was_set + [line("missing")] * (not view.handed_in)
    if view.counted:
        passed = [verdict == "passed" for verdict, _ in view.open_tests] + view.closed_passed
        lines.append(line("tests-line", number=view.counted, passed=sum(passed), total=len(passed)))
    if view.days_late:
        lines.append(line("penalty-line", days=view.days_late, percent=short(view.penalty)))
    for number, state, names in view.refused:
        lines.append(line("attempt-line", number=number, state=line(state, names=names or "-")))
    if view.attempts_left is not None:
        lines.append(line("left-line", count=view.attempts_left))
    lines.append("")
    for number, (verdict, explanation) in enumerate(view.open_tests, 1):
        lines.append(line("test", number=number, verdict=line(verdict)))
        lines += [*explanation, ""] if explanation else []
    for number, right in enumerate(view.closed_passed, 1):
        lines.append(
            line("closed-test", number=number, verdict=line("passed" if right else "failed"))
        )
    return "\n".join(lines).rstrip() + "\n"
