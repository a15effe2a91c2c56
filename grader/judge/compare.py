"""Whether two outputs are the same, and where they first differ."""

from __future__ import annotations

import re
from itertools import zip_longest

from grader.model.blocks import Place
from grader.model.runs import Comparison

NUMBER = re.compile(rb"[-+]?(\d{1,400}(\.\d{0,400})?|\.\d{1,400})([eE][-+]?\d{1,3})?")
TOKEN = re.compile(rb"\S+")


def same(expected: bytes, printed: bytes, rules: Comparison) -> bool:
    if expected == printed or rules.compare == "exact":
        return expected == printed
    if rules.compare == "lines":
        return lines_of(expected, rules) == lines_of(printed, rules)
    ours, theirs = expected.split(), printed.split()
    return len(ours) == len(theirs) and all(
        same_token(a, b, rules.tolerance) for a, b in zip(ours, theirs)
    )


def lines_of(output: bytes, rules: Comparison) -> list[str]:
    """The lines that are compared, less what the rules forgive."""
    text = output.decode(errors="surrogateescape")
    if rules.compare == "exact":
        return text.split("\n")
    lines = [line.rstrip(" ") for line in text.replace("\r\n", "\n").split("\n")]
    while lines and not lines[-1]:
        lines.pop()
    return lines


def first_difference(expected: bytes, printed: bytes, rules: Comparison) -> tuple[Place, Place]:
    """Where two outputs that are not the same part: in the expected one and in the printed one."""
    if rules.compare == "tokens":
        for a, b in zip_longest(TOKEN.finditer(expected), TOKEN.finditer(printed)):
            if not (a and b and same_token(a.group(), b.group(), rules.tolerance)):
                break
        return _place_of(expected, a), _place_of(printed, b)
    ours, theirs = lines_of(expected, rules), lines_of(printed, rules)
    line = common_length(ours, theirs)
    if line < min(len(ours), len(theirs)):
        place = Place(line, common_length(ours[line], theirs[line]))
    elif rules.compare == "exact":  # one has a line break where the other ends
        place = Place(line - 1, len(ours[line - 1]))
    else:
        place = Place(line, 0)
    return place, place


def common_length(a: str | list[str], b: str | list[str]) -> int:
    return next((at for at, (x, y) in enumerate(zip(a, b)) if x != y), min(len(a), len(b)))


def _place_of(output: bytes, token: re.Match[bytes] | None) -> Place:
    before = output[: token.start()] if token else output.rstrip()
    column = len(before.rpartition(b"\n")[2].decode(errors="surrogateescape"))
    return Place(before.count(b"\n"), column)


def same_token(a: bytes, b: bytes, tolerance: float) -> bool:
    if a == b or not (tolerance and NUMBER.fullmatch(a) and NUMBER.fullmatch(b)):
        return a == b
    from fractions import Fraction  # exact, so that 0.11 is within 0.01 of 0.1

    return abs(Fraction(a.decode()) - Fraction(b.decode())) <= Fraction(str(tolerance))
