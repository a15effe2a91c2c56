"""Recognise a comparison with stored data, however the language writes it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from grader.analysis.syntax import text_of
from grader.hardcoding.compiled.stored import Stored

NOTHING = ("0", "NULL", "nullptr", "false")
NOWHERE = ("npos", "end()", "-1")
JOINS = {"&&": True, "and": True, "||": False, "or": False}  # the value that both sides then have


class Atom(NamedTuple):
    node: Node
    table: Node
    subject: Node
    positive: bool  # is the comparison true when it matches?
    is_membership: bool  # then the subject's value tells what matched, and else the table's


def implied(stored: Stored, node: Node, value: bool) -> Iterator[Atom]:
    """Those that must all have matched, if the condition has this value."""
    node = stored.bare(node)
    sign = stored.operator(node)
    if stored.role(node) == "prefix" and sign in ("!", "not"):
        yield from implied(stored, stored.parts(node)[-1], not value)
    elif JOINS.get(sign) is value:
        for part in stored.parts(node):
            yield from implied(stored, part, value)
    elif (atom := _atom(stored, node)) and atom.positive == value:
        yield atom


def _atom(stored: Stored, node: Node) -> Atom | None:
    library, sign = stored.library, stored.operator(node)

    def of(operands: Sequence[Node], positive: bool, may_hold: bool = False) -> Atom | None:
        # A class that only has the function, as Arrays has, is neither data nor a subject.
        own = [x for x in operands if stored.has_data(x) or not stored.holds(x)][:2]
        tables, free = ([x for x in own if stored.holds(x) is kind] for kind in (True, False))
        if not tables or not free:
            return None
        holds = may_hold and tables[0] == own[0] and stored.is_harmless(free[0])
        return Atom(node, tables[0], free[0], positive, holds)

    if (call := stored.call(node)).name in library.zero_if_same | library.true_if_same:
        is_true = call.name in library.true_if_same
        return of(call.operands, is_true, is_true and call.name in library.holding)
    if stored.role(node) != "operator" or len(sides := stored.parts(node)) != 2:
        return None
    left, right = map(stored.bare, sides)
    call, against = stored.call(left), text_of(right)
    if call.name in library.zero_if_same and against == "0" and sign in ("==", "!="):
        return of(call.operands, sign == "==")
    if call.name in library.true_if_same and against in NOTHING and sign in ("==", "!=", ">"):
        return of(call.operands, sign != "==", call.name in library.holding)
    if call.name in library.positions and against.endswith(NOWHERE) and sign in ("==", "!="):
        return of(call.operands, sign == "!=", True)
    # Equality as it is written for fractions, or as a gap of zero.
    near = call.name.endswith("abs") and len(call.arguments) == 1 and sign in ("<", "<=")
    gap = stored.bare(call.arguments[0]) if near else left
    small = near and all(not isinstance(x, str) and x < 1 for x in stored.leaves(right) or [1])
    if stored.operator(gap) in ("-", "^") and (small or (against == "0" and sign in ("==", "!="))):
        return of(stored.parts(gap), sign != "!=")
    return of((left, right), sign == "==") if sign in ("==", "!=") else None
