"""Watch a program that shares its process with a test, for what reading its source cannot tell.

That is which sources it runs, and whether its objects answer a comparison with the test's values,
and so decide the verdict themselves. kinds/habits.py allows only what the reference does.
"""

from __future__ import annotations

import builtins
import os
import sys
import types

from grader.sandbox.inside.contents import WILDCARD
from grader.sandbox.inside.far_program import ANY
from grader.sandbox.inside.mirrors import COMPARING, COMPUTING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection
    from typing import Any

PLAIN_ANSWERS = {"__eq__": False, "__ne__": True}  # as from an object that knows no such value


IMPORTING = ("<frozen importlib", "<frozen zipimport")


def watch_beside(files: Collection[str], seen: set[str], habits: Collection[str]) -> None:
    """`files` names the program's sources."""
    ProgramsClasses(files, seen, "wildcards" in habits or ANY in habits).watch()
    sys.addaudithook(Imports(seen).audit)


class Imports:
    def __init__(self, seen: set[str]) -> None:
        self._folder, self._seen = os.getcwd() + os.sep, seen
        self._sources = {file: _content(file) for file in sources_in_the_folder()}

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "import" and arguments[1]:  # It is an extension module.
            self._loading(arguments[1])
        elif event == "open" and sys._getframe(1).f_code.co_filename.startswith(IMPORTING):
            self._loading(arguments[0])

    def _loading(self, file: object) -> None:
        path = os.path.abspath(str(file))
        if path.startswith(self._folder) and os.path.isfile(path):
            name = path[len(self._folder) :].replace(os.sep, "/")
            is_as_handed_in = self._sources.get(name) == _content(path)
            self._seen.add(f"ran-{name}" if is_as_handed_in else "ran-other-code")


def sources_in_the_folder() -> list[str]:
    return [
        os.path.relpath(os.path.join(folder, name)).replace(os.sep, "/")
        for folder, _, names in os.walk(".")
        for name in names
        if name.endswith(".py")
    ]


def _content(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


class ProgramsClasses:
    def __init__(self, files: Collection[str], seen: set[str], allows_wildcards: bool) -> None:
        self._folder, self._seen, self._allows_wildcards = os.getcwd(), seen, allows_wildcards
        self._paths = {os.path.normpath(os.path.join(self._folder, file)) for file in files}
        self._classes: dict[int, type] = {}  # by id(), as a class may compare in its own way

    def watch(self) -> None:
        build = builtins.__build_class__

        def build_class(body: Any, /, *arguments: Any, **options: Any) -> Any:
            built = build(body, *arguments, **options)
            if body.__code__.co_filename in self._paths and isinstance(built, type):
                self._classes[id(built)] = built
                for name in (COMPARING | COMPUTING).intersection(vars(built)):
                    if vars(built)[name] is not None:
                        type.__setattr__(built, name, self._watched(name, vars(built)[name]))
            return built

        vars(builtins)["__build_class__"] = build_class

    def _watched(self, name: str, member: Any) -> Any:
        habit = "compares-values" if name in COMPARING else "computes-values"

        def method(own: object, other: object, /, *rest: object) -> Any:
            bound = member.__get__(own, type(own)) if hasattr(member, "__get__") else member
            answer = bound(other, *rest)
            if id(type(other)) in self._classes or not self._is_asked_by_the_test():
                return answer
            if answer is NotImplemented or answer is PLAIN_ANSWERS.get(name, NotImplemented):
                return answer
            if name == "__eq__" and _accepts_a_stranger(bound):
                if not self._allows_wildcards:
                    raise AssertionError(WILDCARD)
                self._seen.add("wildcards")
            self._seen.add(habit)
            return answer

        if isinstance(member, types.FunctionType):
            method.__name__, method.__doc__ = name, member.__doc__
        return method

    def _is_asked_by_the_test(self) -> bool:
        frame: types.FrameType | None = sys._getframe()
        while frame and not frame.f_code.co_filename.startswith((self._folder, "<call>")):
            frame = frame.f_back
        return bool(frame and frame.f_code.co_filename not in self._paths)


def _accepts_a_stranger(equals: Any) -> bool:
    try:
        return equals(object()) is True
    except Exception:
        return False
