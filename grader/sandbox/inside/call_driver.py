"""Import the student's module, run statements as at Python's prompt, and note what each gave.

It is told no expected value: kinds/calls.py compares them, outside the sandbox.
"""

from __future__ import annotations

import os
import sys
from _json import encode_basestring_ascii as quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

NEXT_CALL = "\0\x1e\0"  # in stdout, before what each statement prints
MAX_DEPTH = 60
SEQUENCES: tuple[tuple[str, Any], ...] = (
    ("list", list), ("tuple", tuple), ("set", set), ("set", frozenset),
)  # fmt: skip


def run(main: str, compiled: Callable[[], CodeType], script: bytes, notes: int) -> None:
    code, stdout = compiled(), sys.stdout
    module = type(sys)(main[:-3])
    module.__file__ = os.path.abspath(main)
    sys.modules[module.__name__] = module
    exec(code, vars(module))
    scope = _Scope(__name__="__main__", _comparable_=comparable)
    scope.module = vars(module)
    shown: list[object] = []

    def show(value: object) -> None:
        if shown:  # a loop at the prompt shows a value each time round
            print(repr(shown.pop()))
        if value is not None:
            shown.append(value)

    sys.displayhook = show
    for statement in script.decode().split("\0"):
        stdout.write(NEXT_CALL)
        os.write(notes, b"\ncalling")
        try:
            exec(compile(statement + "\n", "<call>", "single", dont_inherit=True), scope)
            result = '["value",' + encoded(shown.pop() if shown else None, ()) + "]"
        except MemoryError:
            raise
        except BaseException as error:
            shown.clear()
            result = _raised(error)
        os.write(notes, f"\ngave {result}\n".encode())


class _Scope(dict):  # type: ignore[type-arg]
    """The test's own names, and behind them the module's, as they are at that moment."""

    module: dict[str, Any]

    def __missing__(self, name: str) -> Any:
        return self.module[name]


def comparable(value: Any) -> Any:
    """Stands around each side of a test's `==`, which an object equal to everything must fail."""
    if _equals_anything(value, 0):
        raise AssertionError("this value claims to equal everything")
    return value


def _equals_anything(value: Any, depth: int) -> bool:
    if type(value) in (int, float, str, bool) or depth > MAX_DEPTH:
        return False
    if type(value) in (list, tuple, set, frozenset, dict):
        inner = [*value, *value.values()] if type(value) is dict else value
        return any(_equals_anything(one, depth + 1) for one in inner if one is not value)
    try:
        return (value == object()) is True
    except Exception:
        return False  # a beginner's __eq__ takes the other side to be of its own class


def encoded(value: Any, within: tuple[int, ...]) -> str:
    """JSON. A subclass counts as its built-in class, whose own methods read it."""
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
    if issubclass(kind, (bytes, bytearray)):
        return f'["bytes","{memoryview(value).hex()}"]'
    if id(value) not in within and len(within) < MAX_DEPTH:
        within += (id(value),)
        for name, base in SEQUENCES:
            if issubclass(kind, base):
                return (
                    f'["{name}",[{",".join([encoded(x, within) for x in base.__iter__(value)])}]]'
                )
        if issubclass(kind, dict):
            pairs = [encoded(pair, within) for pair in dict.items(value)]
            return f'["dict",[{",".join(pairs)}]]'
        if kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
            return encoded(value.item(), within)
    return f'["object",{quoted(repr(value))}]'


def _raised(error: BaseException) -> str:
    """Its classes, its text, and the student's innermost frames."""
    places, trace = [], error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename.startswith(sys.path[0]):
            file = os.path.relpath(code.co_filename, sys.path[0])
            places.append((file, trace.tb_lineno, code.co_name))
        trace = trace.tb_next
    try:
        text = str(error)[:2000]
    except Exception:
        text = ""
    classes = [one.__name__ for one in type(error).__mro__]
    return f'["raised",{encoded((classes, text, places[-3:]), ())}]'
