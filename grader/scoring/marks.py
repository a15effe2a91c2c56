"""What people have marked on an attempt."""

from collections.abc import Sequence

from msgspec.structs import replace

from grader.model.attempts import Event, RubricMark
from grader.model.course import Assignment
from grader.model.results import NumberedAttempt


def marks_on(
    assignment: Assignment, decisions: Sequence[Event], attempt: NumberedAttempt | None
) -> tuple[RubricMark, ...]:
    """The items in the rubric's order, then comments on the whole, then those on lines.

    A later mark replaces an item's, and a later comment its author's own on the same place.
    """
    most, items, comments = dict(assignment.rubric), dict[str, RubricMark](), {}
    for event in decisions:
        for mark in event.marks:
            if not attempt or mark.attempt != attempt.attempt.id:
                continue
            if mark.item in most:
                before = items.get(mark.item, mark)
                points = before.points if mark.points is None else min(mark.points, most[mark.item])
                items[mark.item] = replace(
                    mark, points=points, comment=mark.comment or before.comment
                )
            elif not mark.item:
                comments[mark.file, mark.line, event.by] = mark
    in_order = [items[item] for item in most if item in items]
    return (*in_order, *(comments[place] for place in sorted(comments)))


def unmarked(assignment: Assignment, marks: Sequence[RubricMark]) -> tuple[str, ...]:
    marked = {mark.item for mark in marks if mark.points is not None}
    return tuple(item for item, _ in assignment.rubric if item not in marked)
