"""A grade, and the average, as sums that a student can check."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.judge.excerpt import visible
from grader.locales import say
from grader.model.course import Assignment, Course
from grader.model.results import GradebookRow, StudentGrade
from grader.scoring.gradebook import NOT_AVERAGED
from grader.views.figures import figure, short


class SumRow(NamedTuple):
    sign: str
    amount: str
    words: str = ""


def sum_lines(
    assignment: Assignment, result: StudentGrade, language: str, *, with_fraud: bool = False
) -> list[str]:
    return in_columns(sum_rows(assignment, result, language, with_fraud=with_fraud))


def in_columns(rows: Sequence[SumRow]) -> list[str]:
    return [f"{row.sign or ' '} {row.amount:>6}  {row.words}".rstrip() for row in rows]


def sum_rows(
    assignment: Assignment, result: StudentGrade, language: str, *, with_fraud: bool = False
) -> list[SumRow]:
    """The grade comes last."""
    worth = dict(assignment.rubric) | {"": assignment.max_from_tests}
    values = {
        "points": short(result.points, language),
        "most": short(result.max_points, language),
        "days": result.counted.days_late if result.counted else 0,
        "percent": short(assignment.late_penalty or 0, language),
    }
    rows = [
        (
            amount,
            say(
                language,
                f"term-{kind}",
                item=visible(item),
                worth=short(worth[item], language),
                **values,
            ),
        )
        for kind, amount, item in result.terms
    ]
    if not rows or result.earned is None:
        return []
    void = with_fraud and result.fraud
    if void:
        rows.append((-result.earned, say(language, "term-fraud")))
    lines = [
        SumRow("-" if amount < 0 else "+" if at else "", figure(abs(amount), language), words)
        for at, (amount, words) in enumerate(rows)
    ]
    return [*lines, SumRow("=", figure(0.0 if void else result.earned, language))]


def average_lines(course: Course, row: GradebookRow, language: str) -> list[str]:
    weights = [course.assignments[name].weight for name in row.averaged]
    scaled = {
        name: grade * course.max_grade / course.assignments[name].max_grade
        for name, grade in row.grades.items()
        if grade is not None
    }
    average = figure(row.average, language) or say(language, "none-yet")
    if row.frauds and course.fraud_zeroes == "course":
        average += f", as fraud was confirmed in {', '.join(row.frauds)}"
    elif row.averaged:
        pairs = zip(weights, row.averaged, strict=True)
        products = (
            f"{short(weight, language)} x {figure(scaled[name], language)}"
            for weight, name in pairs
        )
        average += f" = ({' + '.join(products)}) / {short(sum(weights), language)}"
    lines = [say(language, "average-line", average=average)]
    for name, grade in row.grades.items():
        assignment, status = course.assignments[name], row.statuses[name]
        parts = [
            figure(grade, language)
            or say(language, status if status in NOT_AVERAGED else "pending")
        ]
        if grade is not None and assignment.max_grade != course.max_grade:
            parts[0] += (
                f"/{short(assignment.max_grade, language)} = {figure(scaled[name], language)}"
            )
        if grade is not None:
            parts.append(f"{say(language, 'weight')} {short(assignment.weight, language)}")
        if status == "provisional":
            parts.append(say(language, "not-final"))
        if name in row.dropped:
            parts.append(say(language, "dropped"))
        if name in row.frauds:
            parts.append(say(language, "term-fraud"))
        lines.append(f"  {visible(assignment.title)}: {', '.join(parts)}")
    return lines
