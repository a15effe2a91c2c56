"""Whether two outputs are the same, and where they first differ."""

from __future__ import annotations

import re
from itertools import zip_longest

from grader.model.blocks import Place
from grader.model.runs import Comparison

NUMBER = re.compile(rb"[-+]?(\d{1,400}(\.\d{0,400})?|\.\d{1,400})([eE][-+]?\d{1,3})?")
# What counts under each way of comparing that passes over the rest. A hyphen after a letter or a
# digit is no sign, and a point at the end of a sentence is no part of a number.
_NUMERAL = r"(?:(?<![\w.])[-+])?(?:[0-9]+(?:\.[0-9]+)?|(?<![\w.])\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
TOKENS = {
    "tokens": re.compile(r"\S+", re.ASCII),
    "numbers": re.compile(_NUMERAL),
    "words": re.compile(rf"{_NUMERAL}|[^\W_0-9][^\W_]*"),
}


def same(expected: bytes, printed: bytes, rules: Comparison) -> bool:
    if expected == printed or rules.compare == "exact":
        return expected == printed
    if rules.compare == "lines":
        return lines_of(expected, rules) == lines_of(printed, rules)
    ours, theirs = (TOKENS[rules.compare].findall(_text(x)) for x in (expected, printed))
    return len(ours) == len(theirs) and all(_are_alike(a, b, rules) for a, b in zip(ours, theirs))


def _text(output: bytes) -> str:
    return output.decode(errors="surrogateescape")


def _are_alike(ours: str, theirs: str, rules: Comparison) -> bool:
    if ours == theirs or (rules.compare == "words" and ours.casefold() == theirs.casefold()):
        return True
    a, b = (token.encode(errors="surrogateescape") for token in (ours, theirs))
    return (
        same_token(a, b, rules.tolerance)
        if rules.compare == "tokens"
        else _near(a, b, rules.tolerance)
    )


def lines_of(output: bytes, rules: Comparison) -> list[str]:
    """The lines that are compared, less what the rules forgive."""
    text = _text(output)
    if rules.compare == "exact":
        return text.split("\n")
    lines = [line.rstrip(" ") for line in text.replace("\r\n", "\n").split("\n")]
    while lines and not lines[-1]:
        lines.pop()
    return lines


def first_difference(expected: bytes, printed: bytes, rules: Comparison) -> tuple[Place, Place]:
    """Where two outputs that are not the same part: in the expected one and in the printed one."""
    if rules.compare in TOKENS:
        texts, a, b = (_text(expected), _text(printed)), None, None
        for a, b in zip_longest(*map(TOKENS[rules.compare].finditer, texts)):
            if not (a and b and _are_alike(a.group(), b.group(), rules)):
                break
        return _place_of(texts[0], a), _place_of(texts[1], b)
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


def _place_of(output: str, token: re.Match[str] | None) -> Place:
    before = output[: token.start()] if token else output.rstrip()
    return Place(before.count("\n"), len(before.rpartition("\n")[2]))


def same_token(a: bytes, b: bytes, tolerance: float) -> bool:
    return a == b or bool(tolerance and _near(a, b, tolerance))


def _near(a: bytes, b: bytes, tolerance: float) -> bool:
    """Tell whether both are numbers, and within the tolerance."""
    if not (NUMBER.fullmatch(a) and NUMBER.fullmatch(b)):
        return False
    from fractions import Fraction  # exact, so that 0.11 is within 0.01 of 0.1

    return abs(Fraction(a.decode()) - Fraction(b.decode())) <= Fraction(str(tolerance))
