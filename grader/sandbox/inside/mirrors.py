"""Stand-ins for the classes and objects of another process. What is done to one is done there."""

from __future__ import annotations

import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from grader.sandbox.inside.bridge import Bridge


def _special(names: str) -> frozenset[str]:
    return frozenset(f"__{name}__" for name in names.split())


_OPERATORS = "add sub mul matmul truediv floordiv mod divmod pow lshift rshift and or xor".split()
COMPARING = _special("eq ne lt le gt ge contains")
COMPUTING = _special(" ".join(f"{name} r{name} i{name}" for name in _OPERATORS))
SPECIAL = COMPARING | COMPUTING
SPECIAL |= _special(
    "call str repr format hash bool len iter next reversed getitem setitem delitem neg pos abs "
    "invert int float complex index round trunc floor ceil enter exit fspath bytes"
)
LIKE = {"builtins.function": types.FunctionType, "builtins.generator": types.GeneratorType}


class MirrorClass(type):
    _bridge: Bridge
    is_far = True

    def __init__(cls, *arguments: Any, **options: Any) -> None:
        if "_bridge" not in vars(cls):
            cls._bridge.strayed("subclass")

    def __call__(cls, *arguments: Any, **options: Any) -> Any:
        if "_bridge" not in vars(cls):
            raise TypeError("a class of the other process cannot have a subclass here")
        return cls._bridge.ask("call", cls, arguments, tuple(options.items()))

    def __getattr__(cls, name: str) -> Any:
        return _attribute(cls._bridge, cls, name)

    def __setattr__(cls, name: str, value: object) -> None:
        cls._bridge.ask("set", cls, name, value)

    def __delattr__(cls, name: str) -> None:
        cls._bridge.ask("delete", cls, name)

    def __dir__(cls) -> Any:
        return cls._bridge.ask("dir", cls)

    def __iter__(cls) -> Any:  # for an Enum, as is the next
        return cls._bridge.ask("special", cls, "__iter__", ())

    def __getitem__(cls, key: object) -> Any:
        return cls._bridge.ask("special", cls, "__getitem__", (key,))


def is_mirror(value: object) -> bool:
    return isinstance(type(value), MirrorClass)


def specials_of(kind: type) -> list[str]:
    """Return the special methods that the class has, but not from `object`."""
    found = {name for base in kind.__mro__[:-1] for name in vars(base) if name in SPECIAL}
    return sorted(name for name in found if getattr(kind, name) is not None)


def mirror_class(
    bridge: Bridge, name: str, bases: list[type], specials: list[str], doc: Any
) -> type:
    is_exception = any(issubclass(base, BaseException) for base in bases)
    own = {one for one in specials if one in SPECIAL}
    plain = [x for x in _ancestors(bases) if type(x) is not MirrorClass and x is not object]
    if plain:
        own -= COMPARING | {"__hash__"}  # it holds its content, and is compared by that

    def equals(mirror: Any, other: object) -> Any:
        answer = plain[0].__eq__(mirror, other)
        if answer is not True:
            bridge.refuse_a_wildcard(mirror)
        return answer

    def get(mirror: Any, attribute: str) -> Any:
        if attribute == "__class__":
            return LIKE.get(name) or bridge.namesake(name) or type(mirror)
        is_special = attribute.startswith("__") or attribute == "with_traceback"
        if attribute in own or (is_exception and is_special):
            return object.__getattribute__(mirror, attribute)
        return _attribute(bridge, mirror, attribute)

    def put(mirror: Any, attribute: str, value: object) -> None:
        if is_exception and attribute.startswith("__"):
            BaseException.__setattr__(mirror, attribute, value)
        else:
            bridge.ask("set", mirror, attribute, value)

    module, _, last = name.partition(".")
    members: dict[str, Any] = {one: _forwarding(bridge, one) for one in own}
    members.update(_bridge=bridge, __module__=module, __doc__=doc, __getattribute__=get)
    members.update(__setattr__=put, __delattr__=lambda mirror, x: bridge.ask("delete", mirror, x))
    members.update(__dir__=lambda mirror: bridge.ask("dir", mirror))
    members.update(__deepcopy__=lambda mirror, _: bridge.ask("copy", mirror, True))
    members.update(__copy__=lambda mirror: bridge.ask("copy", mirror, False))
    members.setdefault("__repr__", _forwarding(bridge, "__repr__"))
    if plain and not is_exception:
        members.update(__eq__=equals, __hash__=plain[0].__hash__)
    return MirrorClass(last, tuple(bases), members)


def _ancestors(bases: list[type]) -> list[Any]:
    return [ancestor for base in bases for ancestor in base.__mro__]


def _attribute(bridge: Bridge, mirror: Any, name: str) -> Any:
    if name.lstrip("_").startswith("pytest"):  # by these, pytest would take it for a fixture
        raise AttributeError(name)
    if name == "__deepcopy__":
        return object.__getattribute__(mirror, name)
    return bridge.ask("get", mirror, name)


def _forwarding(bridge: Bridge, name: str) -> Callable[..., Any]:
    def method(mirror: Any, /, *arguments: Any, **options: Any) -> Any:
        if name == "__call__":
            return bridge.ask("call", mirror, arguments, tuple(options.items()))
        if name == "__exit__":
            arguments = (*arguments[:2], None)  # a traceback leads to frames
        if name in COMPARING or name in COMPUTING:
            return bridge.operate(mirror, name, arguments)
        return bridge.ask("special", mirror, name, arguments)

    return method
