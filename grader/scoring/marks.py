"""Which points and comments stand on an attempt."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from grader.model.course import Assignment
from grader.model.marks import Comment, Mark, Points
from grader.scoring.deductions import costs, deducted_from


def points_on(assignment: Assignment, given: Iterable[Points], attempt: int) -> dict[str, Points]:
    """Return the latest for each item, in the rubric's order, and never over its maximum."""
    latest = {points.item: points for points in given if points.attempt == attempt}
    return {
        item: replace(latest[item], points=min(latest[item].points, most))
        for item, most in assignment.rubric
        if item in latest
    }


def comments_on(given: Sequence[Comment], attempt: int) -> list[Comment]:
    withdrawn = {comment.withdraws for comment in given}
    return [
        comment
        for comment in given
        if comment.attempt == attempt and comment.text and comment.id not in withdrawn
    ]


def marks_on(
    assignment: Assignment, points: Sequence[Points], comments: Sequence[Comment], attempt: int
) -> tuple[Mark, ...]:
    """Return the items' points, then the comments on the whole, then those on lines.

    Points stand beside a comment only if one person gave both.
    """
    others, deducted, marks = comments_on(comments, attempt), deducted_from(comments), []
    for item, given in points_on(assignment, points, attempt).items():
        mark = Mark(given.by, item, given.points)
        own = [each for each in others if (each.item, each.by, each.line) == (item, given.by, 0)]
        own = [each for each in own if not each.deduction]
        if own:
            others.remove(own[-1])
            mark = replace(mark, comment=own[-1].text, number=own[-1].id)
        marks.append(mark)
    for each in sorted(others, key=lambda comment: (comment.file, comment.line)):
        place = each.file, each.line, each.quote
        given_for_it = (x for x in points if (x.attempt, x.item) == (attempt, each.item))
        cost = costs(deducted[attempt, each.item], given_for_it).get(each.deduction, 0)
        marks.append(
            Mark(each.by, each.item, None, each.text, *place, each.id, each.deduction, cost)
        )
    return tuple(marks)
