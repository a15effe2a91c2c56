"""Import the student's module, run statements as at Python's prompt, and report what each gave.

It is told no expected value: kinds/calls.py compares them, outside the sandbox.
"""

from __future__ import annotations

import builtins
import io
import os
import sys

from grader.sandbox.inside.contents import MAX_DEPTH, WILDCARD, encoded, equals_a_stranger
from grader.sandbox.inside.in_memory import module_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

    from grader.sandbox.inside.reports import Report

FOLDER = os.getcwd()
BUILT_IN = vars(builtins)
NEXT_CALL = "\0\x1e\0"  # in stdout, before what each statement prints


def run(main: str, compiled: Callable[[], CodeType], script: bytes, report: Report) -> None:
    run_statements(imported(main, compiled()), script, report, set())


def imported(main: str, code: CodeType) -> object:
    if "/" in main:  # The packages around it come first.
        __import__(module_of(main))
        return sys.modules[module_of(main)]
    module = type(sys)(module_of(main))
    vars(module).update(__file__=os.path.abspath(main), __builtins__=BUILT_IN)
    sys.modules[module.__name__] = module
    exec(code, vars(module))
    return module


def run_statements(module: object, script: bytes, report: Report, seen: set[str]) -> None:
    """The script holds the reference's habits, and then the statements. See kinds/habits.py."""
    stdout, (habits, *statements) = sys.stdout, script.decode().split("\0")
    scope = _Scope(__name__="__main__", __builtins__=BUILT_IN, _comparable_=comparable)
    scope.module, scope.habits, scope.seen, scope.deleted = module, habits.split(), seen, set()
    shown: list[object] = []

    def show(value: object) -> None:
        if shown:  # a loop at the prompt shows a value each time round
            print(repr(shown.pop()))
        if value is not None:
            shown.append(value)

    sys.displayhook = show
    if "hides-prints" in scope.habits:
        sys.stdout = io.TextIOWrapper(io.BytesIO(), "utf-8", "replace")
    report("was_imported", "")
    for statement in statements:
        stdout.write(NEXT_CALL)
        try:
            exec(compile(statement + "\n", "<call>", "single", dont_inherit=True), scope)
            result = '["value",' + encoded(shown.pop() if shown else None, ()) + "]"
        except MemoryError:
            raise
        except BaseException as error:
            shown.clear()
            result = _raised(error)
        if seen:
            report("seen", " ".join(sorted(seen)))
        report("answers", result)


class _Scope(dict):  # type: ignore[type-arg]
    """The test's own names, and behind them the module's, as they are at that moment."""

    module: object
    habits: list[str]
    seen: set[str]
    deleted: set[str]  # from the module, which gets each back when the test gives it a value

    def __delitem__(self, name: str) -> None:
        if name in self:
            super().__delitem__(name)
        else:
            delattr(self.module, name)
            self.deleted.add(name)

    def __setitem__(self, name: str, value: object) -> None:
        if name in self.deleted:
            self.deleted.remove(name)
            setattr(self.module, name, value)
        else:
            super().__setitem__(name, value)

    def __missing__(self, name: str) -> Any:
        """A built-in name means Python's, unless the reference has its own."""
        habit = f"defines-{name}"
        if name in BUILT_IN and habit not in self.habits:
            if "*" not in self.habits or not callable(getattr(self.module, name, None)):
                return BUILT_IN[name]
            self.seen.add(habit)
        try:
            return getattr(self.module, name)
        except AttributeError:
            raise NameError(f"name {name!r} is not defined") from None


def comparable(value: Any) -> Any:
    """Stands around each side of a test's `==`, which an object equal to everything must fail."""
    if _equals_anything(value, 0):
        raise AssertionError(WILDCARD)
    return value


def _equals_anything(value: Any, depth: int) -> bool:
    if type(value) in (int, float, str, bool) or depth > MAX_DEPTH:
        return False
    if type(value) in (list, tuple, set, frozenset, dict):
        inner = [*value, *value.values()] if type(value) is dict else value
        return any(_equals_anything(one, depth + 1) for one in inner if one is not value)
    if hasattr(type(type(value)), "is_far"):
        return False  # that is asked in its own process
    return equals_a_stranger(value)


def _raised(error: BaseException) -> str:
    """Its classes, its text, and the student's innermost frames."""
    places, trace = [], error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename.startswith(FOLDER):
            file = os.path.relpath(code.co_filename, FOLDER)
            places.append((file, trace.tb_lineno, code.co_name))
        trace = trace.tb_next
    try:
        text = str(error)[:2000]
    except Exception:
        text = ""
    classes = [one.__name__ for one in type(error).__mro__]
    return f'["raised",{encoded((classes, text, places[-3:]), ())}]'
