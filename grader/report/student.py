"""What one student may see of their own result."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from grader.judge.excerpt import text_lines, visible
from grader.kinds.faulty import UNFIT
from grader.kinds.source_rules import in_words
from grader.locales import say
from grader.model.attempts import RubricMark
from grader.model.course import Assignment, Course, Files
from grader.model.results import StudentReport
from grader.model.runs import UNREADABLE
from grader.report.sums import sum_lines
from grader.report.text import figure, listed, short
from grader.scoring.grades import met_error, set_grade


class TestView(NamedTuple):
    heading: str
    passed: bool
    explanation: Sequence[str] = ()


class StudentView(NamedTuple):
    """Lines in the course's language. None holds closed data, a flag, a fraud or a reason."""

    title: str
    grade: str = ""
    facts: Sequence[str] = ()
    sum: Sequence[str] = ()
    marks: Sequence[str] = ()
    remarks: Sequence[str] = ()  # on the attempt that the tests are of
    tests: Sequence[TestView] = ()


def student_view(course: Course, report: StudentReport) -> StudentView:
    assignment, result, language = report.task.assignment, report.result, course.language
    title = visible(assignment.title)
    if not assignment.is_open(datetime.now(UTC)):
        return StudentView(title, facts=[say(language, "not-open-line")])
    tests = list(_tests(report, language))
    view = StudentView(
        title,
        facts=list(_facts(report, language)),
        remarks=list(_remarks(report, tests, language)),
        tests=tests,
    )
    if report.held_until:  # even which attempt was marked could tell
        return view
    grade, most = figure(result.earned, language), short(assignment.max_grade, language)
    return view._replace(
        grade=say(language, "grade-line", grade=grade, most=most) if grade else "",
        sum=sum_lines(assignment, result, language) if result.terms[1:] else (),
        marks=mark_lines(assignment, result.marks, language, report.files),
    )


def feedback_text(view: StudentView, language: str) -> str:
    lines = [
        view.title,
        "=" * min(len(view.title), 80),
        *filter(None, [view.grade]),
        *view.facts,
        "",
    ]
    for key, part in (("sum", view.sum), ("comments", view.marks)):
        lines += [f"{say(language, key)}:", *part, ""] if part else []
    lines += [*view.remarks, ""] if view.remarks else []
    for test in view.tests:
        lines += [test.heading, *test.explanation, *[""] * bool(test.explanation)]
    return "\n".join(lines).rstrip() + "\n"


def mark_lines(
    assignment: Assignment, marks: Sequence[RubricMark], language: str, files: Files | None = None
) -> list[str]:
    """With `files`, a line that is commented on is quoted."""
    lines = []
    for mark in marks:
        labels = [mark.item] if mark.item else []
        if mark.points is not None:
            points, most = (
                short(mark.points, language),
                short(dict(assignment.rubric)[mark.item], language),
            )
            labels = [say(language, "item-line", item=mark.item, points=points, most=most)]
        labels += [say(language, "place", file=mark.file, line=mark.line)] if mark.line else []
        label = "; ".join(labels) or say(language, "comment")
        lines += (
            f"{label}{' -' if mark.points is not None else ':'} {mark.comment}"
            if mark.comment
            else label
        ).split("\n")
        quoted = text_lines((files or {}).get(mark.file, b""))[mark.line - 1 : mark.line]
        lines += [f"{mark.line:4} | {one.expandtabs(4)[:200]}" for one in quoted]
    return list(map(visible, lines))


def _facts(report: StudentReport, language: str) -> Iterator[str]:
    def line(key: str, **values: object) -> str:
        return say(language, key, **values)

    assignment, result, held = report.task.assignment, report.result, report.held_until
    if result.waiting:
        key = "provisional-line" if result.provisional and not held else "waiting-line"
        yield line(key, numbers=", ".join(str(one.number) for one in result.waiting))
    if result.status == "excused":
        yield line("excused-line")
    elif not result.attempts:
        yield line("not-due-line" if result.status == "not-due" else "missing")
    if held:
        yield line("held-line")
    else:
        yield from _of_the_grade(report, language)
    for one in (one for one in result.attempts if one.state != "eligible"):
        state = line(
            one.state,
            names=listed(report.found.get(one.number, [])) or "-",
            main=assignment.main_in_words,
        )
        yield line("attempt-line", number=one.number, state=state)
    if result.team:
        yield line("team-line", names=listed(result.team))
    if result.attempts_left is not None:
        yield line("left-line", count=result.attempts_left)
    if result.slip_days_left is not None:
        yield line("slip-left-line", days=result.slip_days_left)
    if report.shown and report.shown.attempt.left_out:
        yield line("left-out", names=listed(report.shown.attempt.left_out))


def _of_the_grade(report: StudentReport, language: str) -> Iterator[str]:
    result = report.result
    if result.unmarked:
        yield say(language, "unmarked-line", items=visible(", ".join(result.unmarked)))
    if set_grade(result.decisions):
        yield say(language, "set-line")
    if not (counted := result.counted) or met_error(result.tests):
        return
    yield say(
        language, "tests-line", number=counted.number, passed=result.passed, total=result.total
    )
    if result.is_weighted or result.parts:
        for name, points, most in (("", result.points, result.max_points), *result.parts):
            key = "part-line" if name else "points-line"
            yield say(
                language,
                key,
                name=visible(name),
                points=short(points, language),
                most=short(most, language),
            )
    if counted.slip_days:
        yield say(language, "slip-line", days=counted.slip_days)
    if counted.days_late:
        percent = short(report.task.assignment.late_penalty or 0, language)
        yield say(language, "penalty-line", days=counted.days_late, percent=percent)


def _remarks(report: StudentReport, tests: Sequence[TestView], language: str) -> Iterator[str]:
    assignment, held = report.task.assignment, report.held_until
    if tests and report.shown and (held or report.shown != report.result.counted):
        passed = sum(one.passed for one in tests)
        key = "open-line" if held else "shown-line"
        yield say(language, key, number=report.shown.number, passed=passed, total=len(tests))
    if report.broken_rules:
        yield say(language, "rule-penalty", percent=short(assignment.rule_penalty, language))
        yield from (visible(in_words(rule, language)) for rule in report.broken_rules)
    unfit = next((one.result.cause for one in report.tests if one.result.cause in UNFIT), "")
    if unfit and not met_error([one.result for one in report.tests]):
        yield visible(say(language, unfit, file=assignment.tests_of_student))


def _tests(report: StudentReport, language: str) -> Iterator[TestView]:
    # After a grader-error no verdict is shown: which closed test met it could say something.
    tests = () if met_error([one.result for one in report.tests]) else report.tests
    explained = False
    for number, test in enumerate((one for one in tests if one.result.suite == "open"), 1):
        verdict = test.result.verdict
        repeated = verdict in UNREADABLE and explained
        lines = test.feedback.lines(language) if test.feedback and not repeated else []
        explained |= bool(lines)
        yield TestView(
            say(language, "test", number=number, verdict=say(language, verdict)),
            verdict == "passed",
            lines,
        )
    closed = [one.result.verdict == "passed" for one in tests if one.result.suite != "open"]
    for number, passed in enumerate(() if report.held_until else closed, 1):
        word = say(language, "passed" if passed else "failed")
        yield TestView(say(language, "closed-test", number=number, verdict=word), passed)
