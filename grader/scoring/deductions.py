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
    """Give each deduction today's words and cost. One that was removed has neither."""
    current = []
    for comment in comments:
        if not (comment.deduction and comment.text):
            current.append(comment)
        elif deduction := deductions.get(comment.deduction):
            current.append(replace(comment, text=deduction.text, cost=deduction.cost))
        else:
            current.append(replace(comment, text="", cost=0))
    return current


def costs(deducted: Sequence[Comment], points: Iterable[Points]) -> dict[int, float]:
    """Return the cost of each deduction on one item. Points typed after one have allowed for it."""
    typed_at = max((given.event for given in points if not given.derived), default=0)
    allowed_for = {comment.deduction for comment in deducted if comment.event <= typed_at}
    return {x.deduction: 0 if x.deduction in allowed_for else x.cost for x in deducted}


def deducted_from(comments: Sequence[Comment]) -> dict[tuple[int, str], list[Comment]]:
    """Return the deductions that are not withdrawn, by attempt and item.

    One that is on several lines has, on each, the event since which it has stood on any.
    """
    found: dict[tuple[int, str], list[Comment]] = defaultdict(list)
    for comment in (comment for comment in comments if comment.deduction):
        own = found[comment.attempt, comment.item]
        own[:] = [earlier for earlier in own if earlier.id != comment.withdraws]
        if comment.text:
            same = [earlier.event for earlier in own if earlier.deduction == comment.deduction]
            own.append(replace(comment, event=min([*same, comment.event])))
    return found


def after_deductions(
    assignment: Assignment, points: Sequence[Points], comments: Sequence[Comment]
) -> list[Points]:
    """Bring each item's latest points up to date with the deductions that stand on it.

    They are taken from the points last typed, or else from the item's whole worth. An item is
    unmarked unless it has those points, or has had a deduction.
    """
    by_item, deducted, worth = defaultdict(list), deducted_from(comments), dict(assignment.rubric)
    for given in points:
        by_item[given.attempt, given.item].append(given)
    deducting = {(x.attempt, x.item): x for x in comments if x.deduction and not x.withdraws}
    current = []
    for place, own in by_item.items():
        typed = [given for given in own if not given.derived][-1:]
        acts: list[Points | Comment] = [*typed, *filter(None, [deducting.get(place)])]
        if acts:
            most = worth.get(own[-1].item, 0)
            start = min(typed[0].points, most) if typed else most
            left = max(0.0, round(start - sum(costs(deducted[place], own).values()), 9))
            marker = max(acts, key=lambda act: act.event).by
            current += [*own[:-1], replace(own[-1], points=left, by=marker)]
    return sorted(current, key=lambda given: given.id)
