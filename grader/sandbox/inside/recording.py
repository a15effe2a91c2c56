"""Write down what a pytest case asks of the program, as the statements of a .calls file."""

from __future__ import annotations

import ast

from grader.sandbox.inside.mirrors import MirrorClass, is_mirror

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MAX_STATEMENTS = 40
MAX_LITERAL = 1 << 14


class Recording:
    def __init__(self, module: str) -> None:
        self._module = module
        self._names: dict[int, tuple[str, object]] = {}  # by id(), with the object to keep that
        self._lasting: dict[int, tuple[str, object]] = {}  # those of the module's own members
        self.statements: list[str] | None = None  # of the case that is running, if they are whole

    def begin_a_case(self) -> None:
        self._names, self.statements = dict(self._lasting), []

    def give_up(self) -> None:
        self.statements = None

    def around(self, ask: Callable[..., Any], action: str, *arguments: Any) -> Any:
        """Ask the program, and write that down."""
        if action == "import" and arguments[0] == self._module:
            module = ask(action, *arguments)
            self._lasting[id(module)] = self._names[id(module)] = "", module
            return module
        if action == "get":
            value = ask(action, *arguments)
            self._read(arguments[0], arguments[1], value)
            return value
        if action not in ("call", "special", "set", "delete", "copy"):
            return ask(action, *arguments)
        given = list(arguments[1]) if action == "call" else []
        before, value = [self._spelt(one) for one in given], None
        written = self._written(action, arguments)
        try:
            value = ask(action, *arguments)
            return value
        finally:
            if written is None or any(x != self._spelt(y) for x, y in zip(before, given)):
                self.give_up()  # A change to an argument is no part of a call's answer.
            elif _is_far(value) and self.statements is not None:
                name = f"v{len(self.statements) + 1}"
                self._names[id(value)] = name, value
                self._add(f"{name} = {written}")
            else:
                self._add(written)

    def _read(self, owner: object, attribute: str, value: object) -> None:
        if id(owner) not in self._names or attribute.startswith("__"):
            return
        place = f"{self._names[id(owner)][0]}.{attribute}".lstrip(".")
        if not _is_far(value):
            self._add(place)
            return
        self._names[id(value)] = place, value
        if id(owner) in self._lasting:
            self._lasting[id(value)] = place, value

    def _written(self, action: str, arguments: tuple[Any, ...]) -> str | None:
        target, *rest = arguments
        if action == "call":
            parts = [self._spelt(one) for one in (target, *rest[0], *dict(rest[1]).values())]
            labels = [""] * len(rest[0]) + [f"{name}=" for name, _ in rest[1]]
            shape = "{}(" + ", ".join(f"{label}{{}}" for label in labels) + ")"
        elif action == "special":
            parts = [self._spelt(one) for one in (target, *rest[1])]
            shape = f"{{}}.{rest[0]}(" + ", ".join(["{}"] * len(rest[1])) + ")"
        elif action == "set":
            parts, shape = [self._spelt(target), self._spelt(rest[1])], f"{{}}.{rest[0]} = {{}}"
        else:
            return None
        return shape.format(*parts) if all(parts) else None

    def _spelt(self, value: object) -> str:
        """Return an expression for the value, or nothing if it has none."""
        if _is_far(value):
            return self._names.get(id(value), ("", None))[0]
        try:
            text = repr(value) if type(value).__module__ == "builtins" else ""
            return text if len(text) < MAX_LITERAL and ast.literal_eval(text) == value else ""
        except (SyntaxError, ValueError, TypeError, RecursionError):
            return ""

    def _add(self, statement: str) -> None:
        if self.statements is not None and len(self.statements) < MAX_STATEMENTS:
            self.statements.append(statement)


def _is_far(value: object) -> bool:
    return is_mirror(value) or type(value) is MirrorClass
