"""Write a value as JSON, by what it holds. kinds/values.py reads it, outside the sandbox."""

from __future__ import annotations

import sys
from _json import encode_basestring_ascii as quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Record = tuple[str, list[Any], dict[str, Any]]  # a name, parts by position and parts by name

MAX_DEPTH = 60
WILDCARD = "the __eq__ of this value says that it equals everything"
SEQUENCES: tuple[tuple[str, Any], ...] = (
    ("list", list), ("tuple", tuple), ("set", set), ("set", frozenset),
    ("set", type({}.keys())), ("set", type({}.items())),
)  # fmt: skip
IN_FULL = {
    **dict.fromkeys(("display.max_rows", "display.max_columns", "display.max_colwidth")),
    "display.max_seq_items": None,
}


def encoded(value: Any, within: tuple[int, ...] = ()) -> str:
    """A subclass counts as its built-in class, whose own methods read it."""
    kind = type(value)
    if value is None:
        return "null"
    if kind is bool:
        return "true" if value else "false"
    if issubclass(kind, int):
        small = int.bit_length(value) < 64
        return int.__repr__(value) if small else f'["int","{int.__format__(value, "x")}"]'
    if issubclass(kind, str):
        return quoted(value)
    if issubclass(kind, float):
        return f'["float","{float.__repr__(value)}"]'
    if issubclass(kind, complex):
        return f'["complex","{complex.__repr__(value)}"]'
    if issubclass(kind, (bytes, bytearray)):
        return f'["bytes","{memoryview(value).hex()}"]'
    if id(value) in within or len(within) >= MAX_DEPTH:
        return f'["object",{quoted(_whole_repr(value))}]'
    within += (id(value),)
    for name, base in SEQUENCES:
        if issubclass(kind, base):
            return f'["{name}",[{",".join([encoded(x, within) for x in base.__iter__(value)])}]]'
    if issubclass(kind, dict):
        return f'["dict",[{",".join([encoded(pair, within) for pair in dict.items(value)])}]]'
    if hasattr(type(kind), "is_far"):  # see mirrors.py
        return str(kind._bridge.ask("contents", value)).replace("\n", " ")
    if _is(value, "decimal", "Decimal"):
        return f'["decimal",{quoted(str(value))}]'
    if _is(value, "fractions", "Fraction"):
        return f'["fraction",{encoded([value.numerator, value.denominator])}]'
    if _is(value, "collections", "UserList", "UserDict", "UserString"):
        return encoded(value.data, within)
    if _is(value, "numpy", "generic", "ndarray") and not value.shape:
        return encoded(_elements(value), within)
    if record := _as_record(value):
        name, parts, fields = record
        # A dataclass may also be taken for a class that has only the same repr.
        by_hand = hasattr(kind, "__dataclass_fields__") and not hasattr(
            kind.__repr__, "__wrapped__"
        )
        looks = quoted(_whole_repr(value) if by_hand else "")
        named = encoded(list(fields.items()), within)
        return f'["record",[{quoted(name)},{encoded(parts, within)},{named},{looks}]]'
    return f'["object",{quoted(_whole_repr(value))}]'


def equals_a_stranger(value: object) -> bool:
    """Tell whether it claims to equal an object that it has never met."""
    try:
        return (value == object()) is True
    except Exception:
        return False  # a beginner's __eq__ takes the other side to be of its own class


def _as_record(value: Any) -> Record | None:
    """Return the parts of a value whose repr may leave some out."""
    kind = type(value)
    if hasattr(kind, "__dataclass_fields__"):
        fields = [x.name for x in sys.modules["dataclasses"].fields(value) if x.compare]
        return kind.__name__, [], {name: getattr(value, name, None) for name in fields}
    if kind is range:
        step = value.step if len(value[:2]) > 1 else 1
        first, last = (value[0], value[-1] + (1 if step > 0 else -1)) if value else (0, 0)
        return "range", [first, last, step][: 2 if step == 1 else 3], {}
    if kind is type({}.values()) or _is(value, "collections", "deque"):
        return kind.__name__, [list(value)], {}
    if _is(value, "scipy.sparse", "spmatrix", "sparray"):
        value = value.toarray()
    if _is(value, "numpy", "ndarray"):
        is_plain = value.size or value.ndim == 1
        return "array", [_elements(value)], {} if is_plain else {"shape": value.shape}
    if _is(value, "pandas", "DataFrame"):
        rows = [_cells(row) for row in value.itertuples(index=False, name=None)]
        return "DataFrame", [rows], {**_labels("columns", value), **_labels("index", value)}
    if _is(value, "pandas", "Series"):
        return "Series", [_cells(value)], {**_labels("index", value), "name": value.name}
    if _is(value, "pandas", "Index") or _is(value, "pandas.api.extensions", "ExtensionArray"):
        return "array", [_cells(value)], {}
    return None


def _is(value: object, module: str, *classes: str) -> bool:
    """Nothing is imported for this, since a module that is not loaded has made no value."""
    found = (getattr(sys.modules.get(module), name, None) for name in classes)
    return any(isinstance(one, type) and issubclass(type(value), one) for one in found)


def _elements(array: Any) -> Any:
    kind = array.dtype.kind
    if kind in "mM":  # in nanoseconds, these would be plain numbers
        return array.astype(f"{kind}8[us]").tolist()
    return array.tolist()


def _cells(cells: Any) -> list[Any]:
    pandas = sys.modules["pandas"]
    return [float("nan") if x is None or x is pandas.NA or x is pandas.NaT else x for x in cells]


def _labels(axis: str, table: Any) -> dict[str, Any]:
    labels = getattr(table, axis)
    is_named = any(name is not None for name in labels.names)
    return {axis: _cells(labels), **({f"{axis}_names": list(labels.names)} if is_named else {})}


def _whole_repr(value: object) -> str:
    """An object's repr may hold that of an array or a table, which would leave out the middle."""
    numpy, pandas = sys.modules.get("numpy"), sys.modules.get("pandas")
    if numpy and hasattr(numpy, "printoptions"):
        with numpy.printoptions(threshold=sys.maxsize):
            if pandas and hasattr(pandas, "option_context"):
                with pandas.option_context(*(x for pair in IN_FULL.items() for x in pair)):
                    return repr(value)
            return repr(value)
    return repr(value)
