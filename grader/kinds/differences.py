"""Where two values first differ. Part of the kit: standard library only, Python 3.8."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from grader.judge.compare import same_token
from grader.kinds.values import (
    HUGE_BITS,
    INSTANCE,
    NONE,
    Record,
    Value,
    as_record,
    in_order,
    order_of,
    shown,
)

NUMBER = re.compile(r"(-?(?<!\d)\d+\.\d+(?:e[-+]?\d+)?)")
OBJECTS = ("object", "record")


class Difference(NamedTuple):
    path: str  # such as [2]['a']
    expected: Value | None  # None where there is nothing
    got: Value | None

    def under(self, step: str) -> Difference:
        return self._replace(path=step + self.path)


def difference(expected: Value, got: Value, tolerance: float) -> Difference | None:
    if _is_array(expected) != _is_array(got) and {expected.kind, got.kind} & {"list", "tuple"}:
        expected, got = _as_list(expected), _as_list(got)  # as numpy's own tests take them
    kind, wanted = expected
    if kind in OBJECTS and got.kind in OBJECTS:
        return _of_objects(expected, got, tolerance)
    if kind != got.kind:
        return Difference("", expected, got)
    if kind in ("list", "tuple"):
        return _of_sequences(wanted, got.content, tolerance)
    if kind in ("set", "dict"):
        return _unordered(kind, in_order(wanted), in_order(got.content), tolerance)
    alike = wanted == got.content or (kind == "number" and _close(wanted, got.content, tolerance))
    return None if alike else Difference("", expected, got)


def _is_array(value: Value) -> bool:
    return (
        value.kind == "record" and value.content.name == "array" and len(value.content.parts) == 1
    )


def _as_list(value: Value) -> Value:
    if _is_array(value):
        value = value.content.parts[0]
    if value.kind in ("list", "tuple"):
        return Value("list", tuple(map(_as_list, value.content)))
    return value


def _of_sequences(
    wanted: Sequence[Value], got: Sequence[Value], tolerance: float
) -> Difference | None:
    for at, pair in enumerate(zip(wanted, got)):
        if found := difference(*pair, tolerance):
            return found.under(f"[{at}]")
    extra = _extra(wanted, got)
    return extra and extra.under(f"[{min(len(wanted), len(got))}]")


def _of_objects(expected: Value, got: Value, tolerance: float) -> Difference | None:
    if expected.kind == "object" and INSTANCE.fullmatch(expected.content):
        return None  # the reference's shows nothing, so a repr of the student's costs nothing
    looks = got.content.looks if got.kind == "record" else ""
    if looks and not _of_objects(expected, Value("object", looks), tolerance):
        return None
    ours, theirs = as_record(expected), as_record(got)
    if ours.kind == theirs.kind == "record" and ours.content.name == theirs.content.name:
        return _of_records(ours.content, theirs.content, tolerance)
    # The numbers in a repr have the tolerance too.
    wanted, written = NUMBER.split(shown(expected)), NUMBER.split(shown(got))
    alike = len(wanted) == len(written) and all(
        a == b or (at % 2 and same_token(a.encode(), b.encode(), tolerance))
        for at, (a, b) in enumerate(zip(wanted, written))
    )
    return None if alike else Difference("", expected, got)


def _of_records(wanted: Record, got: Record, tolerance: float) -> Difference | None:
    ours, theirs = dict(wanted.fields), dict(got.fields)
    for name in {**ours, **theirs}:
        if name not in ours or name not in theirs:
            return Difference(f".{name}", ours.get(name), theirs.get(name))
        if found := difference(ours[name], theirs[name], tolerance):
            return found.under(f".{name}")
    if len(wanted.parts) == len(got.parts) == 1:
        return difference(wanted.parts[0], got.parts[0], tolerance)
    return _of_sequences(wanted.parts, got.parts, tolerance)


def _close(a: Any, b: Any, tolerance: float) -> bool:
    """Not-a-number is as good as itself. Whole numbers have no tolerance."""
    if a != a or b != b:
        return bool(a != a and b != b)
    if not tolerance or (isinstance(a, int) and isinstance(b, int)):
        return False
    if isinstance(a, complex) or isinstance(b, complex):
        pairs = (a.real, b.real), (a.imag, b.imag)
        return all(x == y or _close(x, y, tolerance) for x, y in pairs)
    if any(isinstance(one, int) and one.bit_length() > HUGE_BITS for one in (a, b)):
        return False
    try:  # exact, so that 0.11 is within 0.01 of 0.1
        ours, theirs = (Fraction(repr(x) if isinstance(x, float) else x) for x in (a, b))
    except ValueError:  # it is infinite
        return False
    return abs(ours - theirs) <= Fraction(str(tolerance))


def _unordered(
    kind: str, wanted: list[Value], got: list[Value], tolerance: float
) -> Difference | None:
    for a, b in zip(wanted, got):
        key_a, key_b = (a.content[0], b.content[0]) if kind == "dict" else (a, b)
        if difference(key_a, key_b, tolerance):
            lacks = order_of(key_a) < order_of(key_b)
            return _member(kind, a if lacks else None, None if lacks else b)
        if kind == "dict" and (found := difference(a.content[1], b.content[1], tolerance)):
            return found.under(f"[{shown(key_a)}]")
    extra = _extra(wanted, got)
    return _member(kind, extra.expected, extra.got) if extra else None


def _member(kind: str, expected: Value | None, got: Value | None) -> Difference:
    """One that only one side has."""
    if kind == "set":
        return Difference("", expected, got)
    key, value = (expected or got or NONE).content
    return Difference(f"[{shown(key)}]", value if expected else None, value if got else None)


def _extra(wanted: Sequence[Value], got: Sequence[Value]) -> Difference | None:
    if len(wanted) > len(got):
        return Difference("", wanted[len(got)], None)
    return Difference("", None, got[len(wanted)]) if len(got) > len(wanted) else None
