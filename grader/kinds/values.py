"""What calls return, as plain data that can be shown and read back."""

from __future__ import annotations

import ast
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
OWN_NAME = re.compile(r"<(function|generator object) \S+>")
INSTANCE = re.compile(r"<(?!generator )[\w.<>]+\.\w+ object>")  # of a class with no repr
SAYS_NOTHING = re.compile(r"<(function|[\w.<>]+ object)>")
BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "dict": "{}"}
NAMED = {"nan": float("nan"), "inf": float("inf")}
MAX_PARSED = 1 << 16  # of a repr, since parsing takes memory
HUGE_BITS = 10_000  # beyond this, work on a number is no longer linear


class Value(NamedTuple):
    kind: str  # none, bool, number, str, bytes, list, tuple, set, dict, record or object
    content: Any  # Values in a container, as pairs in a dict; a Record; an object's repr


class Record(NamedTuple):
    """What is written as a call: a dataclass, an array, a table, or an object with such a repr."""

    name: str
    parts: tuple[Value, ...]
    fields: tuple[tuple[str, Value], ...]
    looks: str = ""  # a dataclass's repr, if its author wrote one


NONE = Value("none", None)


def received(data: Any) -> Value:
    """From the JSON of inside/contents.py. Raises ValueError or TypeError for anything else."""
    if not isinstance(data, list):
        return _scalar(data)
    kind, content = data
    if kind in BRACKETS:
        items = tuple(map(received, content))
        if kind == "dict" and any(one.kind != "tuple" or len(one.content) != 2 for one in items):
            raise ValueError("not pairs")
        return Value(kind, items)
    if kind == "record":
        name, (_, parts), (_, fields), looks = content
        named = tuple((str(key), received(value)) for _, (key, value) in fields)
        return Value(kind, Record(str(name), tuple(map(received, parts)), named, str(looks)))
    if kind == "object":
        return _object(content)
    if kind == "fraction":
        return _fraction(*received(content).content)
    readers: dict[str, Any] = {"bytes": bytes.fromhex, "complex": complex, "decimal": _decimal}
    return _scalar(int(content, 16) if kind == "int" else readers.get(kind, float)(content))


def _decimal(text: str) -> Decimal | float:
    try:
        number = Decimal(text)
    except ArithmeticError:
        raise ValueError("not a decimal") from None
    if number.is_nan():
        return NAMED["nan"]
    is_huge = not number.is_finite() or max(len(text), abs(number.adjusted())) > HUGE_BITS // 4
    return float(number) if is_huge else number


def _fraction(numerator: Value, denominator: Value) -> Value:
    terms = numerator.content, denominator.content
    if any(type(term) is not int for term in terms) or not terms[1]:
        raise ValueError("not a fraction")
    if any(term.bit_length() > HUGE_BITS for term in terms):
        return Value("record", Record("Fraction", (numerator, denominator), ()))
    return Value("number", Fraction(*terms))


def _object(text: str) -> Value:
    """Without its address, or the name that its author chose for an inner function."""
    return Value("object", OWN_NAME.sub(r"<\1>", ADDRESS.sub("", text)))


def _scalar(value: Any) -> Value:
    kinds = {
        type(None): "none",
        bool: "bool",
        **dict.fromkeys((int, float, complex, Decimal), "number"),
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
    if kind == "record":
        parts = [shown(one, marked=marked) for one in content.parts]
        parts += [f"{name}={shown(one, marked=marked)}" for name, one in content.fields]
        return f"{content.name}({', '.join(parts)})"
    if kind not in BRACKETS:
        huge = isinstance(content, int) and content.bit_length() > HUGE_BITS
        return hex(content) if huge else repr(content)
    if kind == "dict":
        parts = [": ".join(shown(x, marked=marked) for x in pair.content) for pair in content]
    else:
        parts = [
            shown(one, marked=marked) for one in (in_order(content) if kind == "set" else content)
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
    marked = shown(value, marked=True)
    if plain == marked or not (safe and plain):
        return marked
    read = parsed(plain)
    return plain if (_kinds(read), shown(read)) == (_kinds(value), plain) else marked


def _kinds(value: Value) -> object:
    """Return its shape. An object that is written as a call stays an object when it is read."""
    kind, content = value
    if kind in BRACKETS:
        return kind, list(map(_kinds, in_order(content) if kind in ("set", "dict") else content))
    return "object" if kind == "record" else kind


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
        if isinstance(node, ast.Call) and (called := of_call(node)):
            return called
        source = b"".join(lines[node.lineno - 1 : node.end_lineno])
        end = len(source) - len(lines[(node.end_lineno or 1) - 1]) + (node.end_col_offset or 0)
        written = source[node.col_offset : end].decode()
        if written.endswith("j") and re.fullmatch(r"(?:[-+.\dej ]|nan|inf){1,99}", written):
            return _scalar(complex(written.replace(" ", "")))
        return Value("object", written)

    def of_call(node: ast.Call) -> Value | None:
        name, parts = _dotted(node.func), tuple(map(of, node.args))
        kinds = [part.kind for part in parts]
        if name in ("set", "frozenset") and set(kinds) <= {"set", "list", "tuple"}:
            return Value("set", parts[0].content if parts else ())
        if (name, kinds) == ("object", ["str"]):
            return Value("object", parts[0].content)
        if (name, kinds) == ("Decimal", ["str"]):
            return _scalar(_decimal(parts[0].content))
        if (name, kinds) == ("Fraction", ["number"] * 2):
            return _fraction(*parts)
        fields = tuple((one.arg or "", of(one.value)) for one in node.keywords)
        return Value("record", Record(name, parts, fields)) if name else None

    try:
        return of(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return _object(text)


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        owner = _dotted(node.value)
        return owner and f"{owner}.{node.attr}"
    return getattr(node, "id", "")


def is_literal(value: Value) -> bool:
    if value.kind in BRACKETS:
        return all(map(is_literal, value.content))
    return value.kind not in ("object", "record")


def can_be_compared(value: Value) -> bool:
    """Tell whether all of it can. An object with no repr shows nothing of what it holds."""
    kind, content = value
    if kind == "record":
        return all(map(can_be_compared, [*content.parts, *(one for _, one in content.fields)]))
    if kind in BRACKETS:
        return all(map(can_be_compared, content))
    return kind != "object" or not SAYS_NOTHING.search(content)


def in_order(values: tuple[Value, ...]) -> list[Value]:
    return sorted(values, key=order_of)


def order_of(value: Value) -> tuple[str, Any]:
    """Return a key by which equal members of two sets come to the same place."""
    kind, content = value
    if kind in BRACKETS:
        members = content if kind in ("list", "tuple") else in_order(content)
        return kind, list(map(order_of, members))
    if kind in ("record", "object"):
        return "object", shown(as_record(value))
    if content != content:
        return "nan", 0
    if kind == "number":
        return kind, (content.real, content.imag)
    return kind, 0 if content is None else content


def as_record(value: Value) -> Value:
    """Return an object as a record, if its repr is written as a call."""
    is_a_call = value.kind == "object" and value.content.endswith(")")
    read = parsed(value.content) if is_a_call and len(value.content) < MAX_PARSED else value
    return read if read.kind == "record" else value
