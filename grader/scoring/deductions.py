"""What deductions make of an item's points. They are worked out anew, so any can be undone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from grader.model.course import Assignment
from grader.model.events import DeductionChange
from grader.model.marks import Comment, Deduction, Points


def defined_by(events: Iterable[DeductionChange]) -> dict[int, Deduction]:
    """Return the deductions that stand after these events, by number."""
    found: dict[int, Deduction] = {}
    for event in events:
        if not event.changes:
            taken = {deduction.key for deduction in found.values()}
            key = next(key for key in count(1) if key not in taken)
            found[event.id] = Deduction(event.id, event.item, event.text, event.cost, key)
        elif event.removes:
            found.pop(event.changes, None)
        elif event.changes in found:
            found[event.changes] = replace(found[event.changes], text=event.text, cost=event.cost)
    return found


def as_defined(comments: Iterable[Comment], deductions: Mapping[int, Deduction]) -> list[Comment]:
    """Give each deduction today's words and cost, and leave out one that was removed."""
    current = []
    for comment in comments:
        if not (comment.deduction and comment.text):
            current.append(comment)
        elif deduction := deductions.get(comment.deduction):
            current.append(replace(comment, text=deduction.text, cost=deduction.cost))
    return current


def cost_of(deducted: Iterable[Comment]) -> float:
    """A deduction costs once, on however many lines it stands."""
    return sum({comment.deduction: comment.cost for comment in deducted}.values())


def deducted_from(comments: Sequence[Comment]) -> dict[tuple[int, str], list[Comment]]:
    """Return the deductions that are not withdrawn, by attempt and item."""
    withdrawn, found = {comment.withdraws for comment in comments}, defaultdict(list)
    for comment in comments:
        if comment.deduction and comment.text and comment.id not in withdrawn:
            found[comment.attempt, comment.item].append(comment)
    return found


def after_deductions(
    assignment: Assignment, points: Sequence[Points], comments: Sequence[Comment]
) -> list[Points]:
    """Bring each item's latest points up to date with the deductions that stand on it.

    They are taken from the points last typed, or else from the item's whole worth. An item that
    has neither those nor a deduction is unmarked.
    """
    by_item, deducted, worth = defaultdict(list), deducted_from(comments), dict(assignment.rubric)
    for given in points:
        by_item[given.attempt, given.item].append(given)
    current = []
    for (attempt, item), (*earlier, latest) in by_item.items():
        typed = [given for given in (*earlier, latest) if not given.derived][-1:]
        own, most = deducted[attempt, item], worth.get(item, 0)
        if typed or own:
            start = typed[0].points + typed[0].deducted if typed else most
            left = min(max(0.0, round(start - cost_of(own), 9)), most)
            acts: list[Points | Comment] = [*typed, *own]
            marker = max(acts, key=lambda act: act.event).by
            current += [*earlier, replace(latest, points=left, by=marker)]
    return sorted(current, key=lambda given: given.id)
