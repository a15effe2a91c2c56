"""Hold the program while a test runs in another process, and do what that one asks of it."""

from __future__ import annotations

import builtins
import io
import marshal
import os
import sys
import warnings
from os import chdir

from grader.sandbox.inside.bridge import Bridge
from grader.sandbox.inside.contents import encoded, equals_a_stranger
from grader.sandbox.inside.in_memory import InMemory, file_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection
    from types import CodeType
    from typing import Any

    from grader.sandbox.inside.reports import Report

KEPT_BYTES = 1 << 16  # of what it prints, before that is sent by itself


class ProgramEnd(Bridge):
    def __init__(self, secret_sources: Collection[str]) -> None:
        super().__init__(-1, has_secrets=bool(secret_sources))
        self._secret_sources = secret_sources
        self._originals: dict[tuple[str, str], list[object]] = {}  # of what the test has patched
        self.is_over = False

    def do_import(self, name: str, again: bool) -> Any:
        if self._has_secrets and file_of(name, self._secret_sources) is None:
            raise ModuleNotFoundError(name)  # With any other, the test could run its code here.
        if again:
            sys.modules.pop(name, None)
        __import__(name)
        return sys.modules[name]

    def do_patch(self, module: str, name: str, *value: object) -> None:
        """With no value, the name is deleted."""
        if self._has_secrets and module == "sys":
            raise AttributeError(name)  # It holds the places that modules are imported from.
        __import__(module)
        members = vars(sys.modules[module])
        original = [members.pop(name)] if self._permitted(name) in members else []
        self._originals.setdefault((module, name), original)
        members.update(zip([name], value))

    def do_unpatch(self, module: str, name: str) -> None:
        self.do_patch(module, name, *self._originals[module, name])

    def do_seed(self, state: Any) -> None:
        __import__("random").setstate(state)

    def do_move(self, folder: str, arguments: Any, variables: Any) -> None:
        chdir(folder)
        sys.argv = list(arguments)
        os.environ.clear()
        os.environ.update(variables)

    def do_contents(self, value: object) -> str:
        return encoded(value)

    def do_equals_anything(self, value: object) -> bool:
        return equals_a_stranger(value)

    def namesake(self, class_name: str) -> type | None:
        module, _, last = class_name.partition(".")
        found = getattr(sys.modules.get(module.lstrip("_")), last, None)
        return found if isinstance(found, type) and not self._has_secrets else None

    def hang_up(self) -> Any:
        self.is_over = True
        raise SystemExit

    def wait_for_orders(self) -> None:
        with self._turn:
            self.serve()


class Printed(io.BufferedIOBase):
    def __init__(self, end: ProgramEnd, stream: str) -> None:
        self._end, self._stream, self._count = end, stream, 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._end.printed.append((self._stream, bytes(data)))
        self._count += len(data)
        if self._count > KEPT_BYTES and not self._end.is_over:
            self._count = 0
            self._end.ask("nothing")
        return len(data)


class Typed(io.TextIOBase):
    """The test's stdin, whatever the test has put in its place."""

    def __init__(self, end: ProgramEnd) -> None:
        self._end = end

    def read(self, size: int | None = -1) -> Any:
        return self._end.ask("read", "read", size)

    def readline(self, size: int | None = -1) -> Any:
        return self._end.ask("read", "readline", size)

    def __getattr__(self, name: str) -> Any:
        self._end.ask("stray")
        raise AttributeError(name)


def run(main: str, compiled: Callable[[], CodeType], script: bytes, report: Report) -> None:
    """The script holds the program's sources, if they are to be kept from the test."""
    sources = marshal.loads(script)
    end = ProgramEnd(list(sources))
    if sources:  # A file that the test has put in the folder must not be imported here.
        sys.path[:] = [x for x in sys.path if not f"{x}/".startswith(f"{os.getcwd()}/")]
    sys.meta_path.insert(0, InMemory(sources))
    for name in ("stdout", "stderr"):
        printed: Any = Printed(end, name)
        setattr(
            sys, name, io.TextIOWrapper(printed, "utf-8", "surrogateescape", write_through=True)
        )
    typed = sys.stdin = Typed(end)
    plain_input = builtins.input

    def forwarded_input(*prompt: object) -> Any:
        return end.ask("input", *map(str, prompt)) if sys.stdin is typed else plain_input(*prompt)

    vars(builtins)["input"] = forwarded_input
    sys.modules.setdefault("warnings", warnings)
    warnings.simplefilter("always")  # the test's own filters decide
    vars(warnings)["showwarning"] = lambda message, *_: end.ask("warn", message)
    end.wait_for_orders()
