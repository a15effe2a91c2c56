"""The values that cross between two processes by copy: how each is taken apart and made again."""

from __future__ import annotations

import sys
from operator import is_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SCALARS = frozenset((type(None), bool, int, float, str, bytes))
# These can change, so the two processes keep their copies alike. A subclass comes before its base.
CHANGEABLE = (
    *("collections.OrderedDict", "collections.defaultdict", "collections.Counter"),
    *("builtins.dict", "builtins.list", "builtins.set", "builtins.bytearray"),
    *("collections.deque", "numpy.ndarray"),
)
CLOCK = ("hour", "minute", "second", "microsecond", "tzinfo")
DAY = ("year", "month", "day")
# Each of the others is made by calling its class with these of its attributes, or with its text.
FIXED: dict[str, tuple[str, ...]] = {
    "builtins.complex": ("real", "imag"),
    "builtins.range": ("start", "stop", "step"),
    "builtins.slice": ("start", "stop", "step"),
    "fractions.Fraction": ("numerator", "denominator"),
    "datetime.date": DAY,
    "datetime.time": CLOCK,
    "datetime.datetime": DAY + CLOCK,
    "datetime.timedelta": ("days", "seconds", "microseconds"),
    "decimal.Decimal": (),
    "pathlib.PosixPath": (),
}
MAKERS: dict[str, Callable[..., Any]] = {
    "builtins.tuple": lambda *items: items,
    "builtins.frozenset": lambda *items: frozenset(items),
    "builtins.dict_keys": lambda *items: dict.fromkeys(items).keys(),
    "builtins.dict_values": lambda *items: dict(enumerate(items)).values(),
    "builtins.dict_items": lambda *items: dict(items).items(),
    "builtins.NotImplementedType": lambda: NotImplemented,
    "builtins.ellipsis": lambda: ...,
    "datetime.timezone": lambda offset: class_named("datetime.timezone")(offset),
    "numpy.view": lambda base, kind, shape, *place: class_named("numpy.ndarray")(
        shape, _numbers(kind, b"").dtype, base, *place
    ),
    "numpy.generic": lambda kind, data: _numbers(kind, data)[0],
}
# A subclass of one of these keeps its content in its mirror, where it is compared as that class is.
BASES = ("builtins.tuple", "builtins.frozenset", "builtins.int", "builtins.float", "builtins.str")
CLASSES = frozenset(
    (*CHANGEABLE, *FIXED, *BASES, "builtins.bool", "builtins.bytes", "builtins.object")
)


def name_of(kind: type) -> str:
    return f"{str(kind.__module__).partition('.')[0]}.{kind.__name__}"


def class_named(name: str) -> Any:
    module, _, last = name.partition(".")
    return getattr(sys.modules.get(module) or __import__(module), last)


def parts_of(value: Any) -> tuple[str, list[Any]] | None:
    """Return the name of its maker and the arguments, if it cannot change and crosses by copy."""
    name = name_of(type(value))
    if name in FIXED:
        return name, [getattr(value, part) for part in FIXED[name]] or [str(value)]
    if name == "datetime.timezone":
        return name, [value.utcoffset(None)]
    if name in MAKERS:
        return name, list(value) if hasattr(value, "__iter__") else []
    if name.startswith("numpy.") and isinstance(value, class_named("numpy.generic")):
        return "numpy.generic", [value.dtype.str, value.tobytes()]
    return None


def made(name: str, parts: list[Any]) -> Any:
    return class_named(name)(*parts) if name in FIXED else MAKERS[name](*parts)


def changeable_base(value: Any) -> str:
    """Return the name of its class among those that can change, or nothing."""
    names = [name_of(kind) for kind in type(value).__mro__]
    if "numpy.ndarray" in names and (names[0] != "numpy.ndarray" or value.dtype.kind in "OVT"):
        return ""
    return next((name for name in names if name in CHANGEABLE), "")


def place_in_its_base(array: Any) -> list[Any] | None:
    """Return the array that this one is a view of, and the arguments that make the view again."""
    base = array.base
    if type(base) is not type(array) or not base.flags.c_contiguous:
        return None
    offset = array.ctypes.data - base.ctypes.data
    return [base, array.dtype.str, array.shape, offset, array.strides]


def shape_of(value: Any, base: str) -> list[Any]:
    """Return what an empty one like it is made from."""
    if base == "numpy.ndarray":
        return [value.dtype.str, value.shape]
    if base == "collections.defaultdict":
        return [value.default_factory]
    return [(), value.maxlen] if base == "collections.deque" else []


def empty(kind: Any, base: str, shape: list[Any]) -> Any:
    real = class_named(base)
    if base == "numpy.ndarray":
        return sys.modules["numpy"].empty(shape[1], _numbers(shape[0], b"").dtype)
    value = real.__new__(kind)
    if shape:
        real.__init__(value, *shape)
    return value


def content_of(value: Any, base: str) -> list[Any] | bytes:
    """A dict's is its keys and then its values. No method of a subclass is run."""
    if base == "builtins.list":
        return list.copy(value)
    if base == "builtins.bytearray":
        return bytes(memoryview(value))
    if base == "numpy.ndarray":
        return bytes(value.tobytes())
    real = class_named(base)
    if issubclass(real, dict):
        return [*real.keys(value), *real.values(value)]
    return list(real.__iter__(value))


def is_unchanged(now: list[Any] | bytes, before: list[Any] | bytes) -> bool:
    if isinstance(now, bytes):
        return now == before
    return len(now) == len(before) and all(map(is_, now, before))


def fill(value: Any, base: str, content: Any) -> None:
    real = class_named(base)
    if base == "numpy.ndarray":
        value[...] = _numbers(value.dtype.str, content).reshape(value.shape)
        return
    real.clear(value)
    if issubclass(real, dict):
        half = len(content) // 2
        for key, item in zip(content[:half], content[half:]):
            real.__setitem__(value, key, item)
    else:
        (real.update if real is set else real.extend)(value, content)


def _numbers(kind: str, data: bytes) -> Any:
    """numpy refuses to read pointers from bytes, so this is safe with what a program sent."""
    return class_named("numpy.frombuffer")(data, str(kind))
