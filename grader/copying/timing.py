"""What the order of two students' attempts tells."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.copying.rarity import Rarity
from grader.copying.work import Program


class Arrival(NamedTuple):
    """The first of a student's attempts that holds most of the shared code."""

    program: Program
    replaced: Program | None  # the attempt before, if that was another program altogether


def arrival(
    attempts: Sequence[Program], shared: frozenset[int], rarity: Rarity, least: float
) -> Arrival:
    """An attempt with less surprise than `least` is a first try, and no work to give up."""

    def holds_most(program: Program, code: frozenset[int]) -> bool:
        return 2 * rarity.surprise(program.own & code) >= rarity.surprise(code)

    if len(attempts) == 1:
        return Arrival(attempts[0], None)
    at = next(at for at, one in enumerate(attempts) if holds_most(one, shared))
    before = attempts[at - 1]
    # Honest work grows, and keeps most of what it had.
    sudden = (
        at and rarity.surprise(before.own) >= least and not holds_most(attempts[at], before.own)
    )
    return Arrival(attempts[at], before if sudden else None)


def earlier(one: Arrival, other: Arrival) -> int | None:
    """0 or 1, if the times tell."""
    first, second = one.program.version.time, other.program.version.time
    return int(second < first) if first and second and first != second else None
