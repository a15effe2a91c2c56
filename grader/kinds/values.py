"""What calls return, as plain data that can be compared, shown and read back."""

from __future__ import annotations

import ast
import re
from typing import Any, NamedTuple

from grader.judge.compare import same_token

ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
OWN_NAME = re.compile(r"<(function|generator object) \S+>")
NUMBER = re.compile(r"(-?\d+\.\d+(?:e[-+]?\d+)?)")
BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "dict": "{}"}
NAMED = {"nan": float("nan"), "inf": float("inf")}


class Value(NamedTuple):
    kind: str  # none, bool, number, str, bytes, list, tuple, set, dict or object
    content: Any  # Values in a container, as pairs in a dict; an object's repr


NONE = Value("none", None)


class Difference(NamedTuple):
    path: str  # such as [2]['a']
    expected: Value | None  # None where there is nothing
    got: Value | None


def received(data: Any) -> Value:
    """From the JSON of inside/call_driver.py. Raises ValueError or TypeError for anything else."""
    if not isinstance(data, list):
        return _scalar(data)
    kind, content = data
    if kind in BRACKETS:
        items = tuple(map(received, content))
        if kind == "dict" and any(one.kind != "tuple" or len(one.content) != 2 for one in items):
            raise ValueError("not pairs")
        return Value(kind, items)
    if kind == "object":
        return _object(content)
    if kind == "int":
        return _scalar(int(content, 16))
    return _scalar(bytes.fromhex(content) if kind == "bytes" else float(content))


def _object(text: str) -> Value:
    """Without its address, or the name that its author chose for an inner function."""
    return Value("object", OWN_NAME.sub(r"<\1>", ADDRESS.sub("", text)))


def _scalar(value: Any) -> Value:
    kinds = {
        type(None): "none",
        bool: "bool",
        int: "number",
        float: "number",
        str: "str",
        bytes: "bytes",
    }
    if type(value) not in kinds:
        raise TypeError("not a plain value")
    return Value(kinds[type(value)], value)


def shown(value: Value, *, marked: bool = False) -> str:
    """As at Python's prompt. `marked` tells an object's repr from the value that it looks like."""
    kind, content = value
    if kind == "object":
        return f"object({content!r})" if marked else str(content)
    if kind not in BRACKETS:
        huge = isinstance(content, int) and content.bit_length() > 10_000
        return hex(content) if huge else repr(content)
    if kind == "dict":
        parts = [": ".join(shown(x, marked=marked) for x in pair.content) for pair in content]
    else:
        parts = [
            shown(one, marked=marked) for one in (_sorted(content) if kind == "set" else content)
        ]
    if kind == "set" and not parts:
        return "set()"
    comma = "," if kind == "tuple" and len(parts) == 1 else ""
    return BRACKETS[kind][0] + ", ".join(parts) + comma + BRACKETS[kind][1]


def written(value: Value) -> str:
    """Text from which parsed() gives this value back."""
    plain = shown(value)
    safe = (
        plain.isprintable()
        and plain == plain.strip()
        and not plain.startswith(("|", ">>>", "...", "Traceback"))
    )
    return (
        plain
        if safe and plain and not difference(value, parsed(plain), 0)
        else shown(value, marked=True)
    )


def parsed(text: str) -> Value:
    """What is not a literal is an object's repr."""
    text = text.strip()
    lines = text.encode(errors="surrogatepass").splitlines(keepends=True)

    def of(node: ast.expr) -> Value:
        if isinstance(node, (ast.List, ast.Tuple, ast.Set)):
            return Value(type(node).__name__.lower(), tuple(map(of, node.elts)))
        if isinstance(node, ast.Dict) and all(node.keys):
            pairs = zip(node.keys, node.values)
            return Value("dict", tuple(Value("tuple", (of(k), of(v))) for k, v in pairs if k))
        negative = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)
        inner = node.operand if isinstance(node, ast.UnaryOp) and negative else node
        if isinstance(inner, ast.Constant) or getattr(inner, "id", "") in NAMED:
            content = inner.value if isinstance(inner, ast.Constant) else NAMED[vars(inner)["id"]]
            if type(content) in (int, float):
                return _scalar(-content if negative else content)  # type: ignore[operator]
            if not negative and not isinstance(content, (complex, type(...))):
                return _scalar(content)
        name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
        if isinstance(node, ast.Call) and name in ("set", "frozenset", "object"):
            if name != "object":
                return Value("set", of(node.args[0]).content if node.args else ())
            if node.args and isinstance(node.args[0], ast.Constant):
                return Value("object", str(node.args[0].value))
        source = b"".join(lines[node.lineno - 1 : node.end_lineno])
        end = len(source) - len(lines[(node.end_lineno or 1) - 1]) + (node.end_col_offset or 0)
        return Value("object", source[node.col_offset : end].decode())

    try:
        return of(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return _object(text)


def is_literal(value: Value) -> bool:
    return all(map(is_literal, value.content)) if value.kind in BRACKETS else value.kind != "object"


def difference(expected: Value, got: Value, tolerance: float, path: str = "") -> Difference | None:
    """The first place where they differ."""
    kind, wanted = expected
    if kind != got.kind:
        return Difference(path, expected, got)
    if kind in ("list", "tuple"):
        for at, pair in enumerate(zip(wanted, got.content)):
            if found := difference(*pair, tolerance, f"{path}[{at}]"):
                return found
        return _extra(wanted, got.content, f"{path}[{min(len(wanted), len(got.content))}]")
    if kind in ("set", "dict"):
        return _unordered(kind, _sorted(wanted), _sorted(got.content), tolerance, path)
    if kind == "object":  # the numbers in a repr have the tolerance too
        ours, theirs = NUMBER.split(wanted), NUMBER.split(got.content)
        alike = len(ours) == len(theirs) and all(
            a == b or (at % 2 and same_token(a.encode(), b.encode(), tolerance))
            for at, (a, b) in enumerate(zip(ours, theirs))
        )
    else:
        alike = wanted == got.content or (
            kind == "number" and _close(wanted, got.content, tolerance)
        )
    return None if alike else Difference(path, expected, got)


def _close(a: float, b: float, tolerance: float) -> bool:
    if isinstance(a, int) and isinstance(b, int):
        return False
    ours, theirs = (shown(Value("number", one)).encode() for one in (a, b))
    return same_token(ours, theirs, tolerance)


def _unordered(
    kind: str, wanted: list[Value], got: list[Value], tolerance: float, path: str
) -> Difference | None:
    for a, b in zip(wanted, got):
        key_a, key_b = (a.content[0], b.content[0]) if kind == "dict" else (a, b)
        if difference(key_a, key_b, tolerance):
            lacks = _order(key_a) < _order(key_b)
            return _member(kind, a if lacks else None, None if lacks else b, path)
        if kind == "dict":
            place = f"{path}[{shown(key_a)}]"
            if found := difference(a.content[1], b.content[1], tolerance, place):
                return found
    extra = _extra(wanted, got, path)
    return _member(kind, extra.expected, extra.got, path) if extra else None


def _member(kind: str, expected: Value | None, got: Value | None, path: str) -> Difference:
    """One that only one side has."""
    if kind == "set":
        return Difference(path, expected, got)
    key, value = (expected or got or NONE).content
    return Difference(f"{path}[{shown(key)}]", value if expected else None, value if got else None)


def _extra(wanted: Any, got: Any, path: str) -> Difference | None:
    if len(wanted) > len(got):
        return Difference(path, wanted[len(got)], None)
    return Difference(path, None, got[len(wanted)]) if len(got) > len(wanted) else None


def _sorted(values: tuple[Value, ...]) -> list[Value]:
    return sorted(values, key=_order)


def _order(value: Value) -> tuple[str, Any]:
    kind, content = value
    if kind in BRACKETS:
        return kind, [
            _order(x) for x in (content if kind in ("list", "tuple") else _sorted(content))
        ]
    return ("nan", 0) if content != content else (kind, 0 if content is None else content)
