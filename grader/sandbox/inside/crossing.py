"""Turn values into plain messages and back, so that two processes see the same objects.

Plain values cross by copy, and every later change to a list or the like crosses too. Any other
object stays where it is, and the other process gets a mirror of it. An object that has crossed has
a key, which is positive if it came from the test's process.
"""

from __future__ import annotations

import sys
import types

from grader.sandbox.inside.copies import (
    BASES,
    CHANGEABLE,
    CLASSES,
    SCALARS,
    changeable_base,
    class_named,
    content_of,
    empty,
    fill,
    is_unchanged,
    made,
    name_of,
    parts_of,
    place_in_its_base,
    shape_of,
)
from grader.sandbox.inside.mirrors import MirrorClass, mirror_class, specials_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from grader.sandbox.inside.bridge import Bridge

# Each of these leads to all that a process holds.
REVEALING = (types.FrameType, types.CodeType, types.TracebackType, types.ModuleType)
TESTING = ("_pytest", "pytest", "pluggy")
ROUTINES = (types.FunctionType, types.MethodType, types.BuiltinFunctionType, types.ModuleType)


class Crossing:
    def __init__(self, bridge: Bridge, sign: int, has_secrets: bool) -> None:
        self._bridge, self._sign, self._has_secrets = bridge, sign, has_secrets
        self._count = 0
        self._objects: dict[int, Any] = {}
        self._keys: dict[int, int] = {}  # by id()
        self._watched: dict[int, tuple[str, Any]] = {}  # by key: a base, and the last content

    def encode(self, value: Any) -> Any:
        kind = type(value)
        if kind in SCALARS:
            return value
        if kind is tuple:
            return "made", "builtins.tuple", self._encode_all(value)
        if id(value) in self._keys:
            return "known", self._keys[id(value)]
        if self._has_secrets and kind is dict and "__builtins__" in value:
            self._refuse("module's globals")
        if issubclass(kind, type):
            return self._encode_class(value)
        if base := changeable_base(value):
            view = place_in_its_base(value) if base == "numpy.ndarray" else None
            if view and id(view[0]) in self._keys:
                return "made", "numpy.view", self._encode_all(view)
            head = self.encode(kind), base, self._encode_all(shape_of(value, base))
            key = self._new_key(value)
            return ("changeable", key, *head, self._watch(key, base))
        if parts := parts_of(value):
            return "made", parts[0], self._encode_all(parts[1])
        if issubclass(kind, BaseException):
            return self._encode_exception(value)
        return self.by_reference(value)

    def by_reference(self, value: Any, asked_for: bool = False) -> Any:
        kind, content = type(value), None
        names = [name_of(base) for base in kind.__mro__]
        is_revealing = issubclass(kind, REVEALING) or "unittest.TestCase" in names
        if self._has_secrets and not asked_for and (is_revealing or names[0].startswith(TESTING)):
            self._refuse(kind.__name__)
        for base in map(class_named, set(names).intersection(BASES)):
            content = (
                tuple(base.__iter__(value))
                if base in (tuple, frozenset)
                else base.__getnewargs__(value)[0]
            )
        self._met(kind)
        return "object", self.encode(kind), self.encode(content), self._new_key(value)

    def decode(self, message: Any) -> Any:
        if type(message) in SCALARS:
            return message
        tag, *parts = message
        if tag == "known":
            return self._objects[parts[0]]
        if tag == "made":
            return made(parts[0], self._decode_all(parts[1]))
        return getattr(self, f"_decode_{tag}")(*parts)

    def changes(self) -> tuple[list[Any], list[int]]:
        """Return the new content of what has changed, and the keys of what nothing here holds."""
        changed, dropped = [], []
        for key in list(self._watched):
            base = self._watched[key][0]
            if not is_unchanged(content_of(self._objects[key], base), self._watched[key][1]):
                changed.append((key, self._watch(key, base)))
        for key in list(self._watched):
            is_plain = name_of(type(self._objects[key])) in CHANGEABLE
            if is_plain and sys.getrefcount(self._objects[key]) == 2:  # the table's, and the call's
                dropped.append(key)
                self.forget(key)
        return changed, dropped

    def apply(self, key: int, content: Any) -> None:
        self._fill(key, self._watched.pop(key)[0], content)

    def forget(self, key: int) -> None:
        if self._watched.pop(key, None):
            del self._keys[id(self._objects.pop(key))]

    def _refuse(self, what: str) -> None:
        self._bridge.strayed("reveals")
        raise TypeError(f"a {what} cannot be given to the other process")

    def _encode_all(self, values: Any) -> Any:
        if isinstance(values, bytes) or SCALARS.issuperset(map(type, values)):
            return values
        return [self.encode(value) for value in values]

    def _decode_all(self, messages: Any) -> Any:
        if isinstance(messages, bytes) or SCALARS.issuperset(map(type, messages)):
            return messages
        return [self.decode(message) for message in messages]

    def _encode_class(self, kind: type) -> Any:
        name = name_of(kind)
        if name in CLASSES or kind is type(None):
            return "named", name
        bases = [self.encode(base) for base in kind.__bases__]
        doc = kind.__doc__ if isinstance(kind.__doc__, str) else None
        return "class", name, bases, specials_of(kind), doc, self._new_key(kind)

    def _decode_named(self, name: str) -> Any:
        return class_named(name) if name in CLASSES else type(None)

    def _decode_class(self, name: str, bases: Any, specials: Any, doc: Any, key: int) -> Any:
        """A library's exception is this process's own, so that `except` can catch it."""
        mirrored = self._decode_all(bases)
        module, _, last = name.partition(".")
        ours = sys.modules.get(module) if module not in TESTING else None
        kind = vars(ours).get(last) if type(ours) is types.ModuleType else None
        if not (type(kind) is type and issubclass(kind, BaseException)):
            kind = mirror_class(self._bridge, name, mirrored, specials, doc)
        return self._keep(key, kind)

    def _decode_changeable(self, key: int, kind: Any, base: str, shape: Any, content: Any) -> Any:
        if base not in CHANGEABLE:
            raise ValueError(base)
        self._met(kind := self.decode(kind))
        value = self._keep(key, empty(kind, base, self._decode_all(shape)))
        self._fill(key, base, content)
        return value

    def _decode_object(self, kind: Any, content: Any, key: int) -> Any:
        kind, content = self.decode(kind), self.decode(content)
        self._met(kind)
        base = next(one for one in kind.__mro__ if type(one) is not MirrorClass)
        mirror = object.__new__(kind) if base is object else base.__new__(kind, content)
        return self._keep(key, mirror)

    def _encode_exception(self, error: BaseException) -> Any:
        kind, key = self.encode(type(error)), self._new_key(error)
        is_of_a_file = isinstance(error, OSError) and error.filename
        arguments = OSError.__reduce__(error)[1] if is_of_a_file else error.args
        return "exception", kind, key, self.encode(arguments), self.encode(error.__cause__)

    def _decode_exception(self, kind: Any, key: int, arguments: Any, cause: Any) -> Any:
        kind = self.decode(kind)
        base: Any = next(x for x in kind.__mro__ if x.__module__ == "builtins" and type(x) is type)
        arguments = self.decode(arguments)
        error = self._keep(key, base.__new__(kind, *arguments))
        try:
            base.__init__(error, *arguments)
        except TypeError:
            BaseException.__init__(error, *arguments)
        if cause is not None:
            error.__cause__ = self.decode(cause)
        return error

    def _met(self, kind: type) -> None:
        """Only plain values and functions are sure to behave as they do in one process."""
        name = name_of(kind)
        if name not in CLASSES and name not in map(name_of, ROUTINES):
            self._bridge.met_object(name)

    def _new_key(self, value: object) -> int:
        self._count += 1
        self._keep(self._sign * self._count, value)
        return self._sign * self._count

    def _keep(self, key: int, value: Any) -> Any:
        self._objects[key] = value
        self._keys.setdefault(id(value), key)
        return value

    def _watch(self, key: int, base: str) -> Any:
        content = content_of(self._objects[key], base)
        self._watched[key] = base, content
        return self._encode_all(content)

    def _fill(self, key: int, base: str, content: Any) -> None:
        fill(self._objects[key], base, self._decode_all(content))
        self._watched[key] = base, content_of(self._objects[key], base)
