"""Carry to the program's process what a test changes in its own, meaning that to reach the program.

Those are patches of a module, the seed of `random`, the folder, the arguments and the environment.
What cannot be carried is a stray, and makes the case run beside the program.
"""

from __future__ import annotations

import builtins
import os
import random
import sys
import types
from _thread import get_ident

from grader.sandbox.inside.mirrors import MirrorClass, is_mirror

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from grader.sandbox.inside.far_program import TestEnd

ABSENT = object()
# These reach the program in other ways.
FORWARDED = {(builtins, "input"), *((sys, x) for x in ("stdin", "stdout", "stderr", "argv"))}


class Surroundings:
    def __init__(self, end: TestEnd) -> None:
        self._end, self._thread, self._place = end, get_ident(), _place()
        self._is_seeded = False
        self._originals: dict[tuple[types.ModuleType, str], object] = {}
        self._carried: dict[tuple[types.ModuleType, str], object] = {}

    def watch(self, uses_mock: bool) -> None:
        _after(random, "seed", self._seeded)
        if pytest := sys.modules.get("pytest"):
            for method in ("setattr", "delattr"):
                _after(pytest.MonkeyPatch, method, self._monkeypatched)
            _after(pytest.MonkeyPatch, "setitem", lambda _, table, *__: self._filled(table))
        if uses_mock:  # which is slow to load
            from unittest import mock

            _after(vars(mock)["_patch"], "__enter__", self._mocked)
            _after(vars(mock)["_patch_dict"], "_patch_dict", lambda x: self._filled(x.in_dict))
        sys.addaudithook(self._audit)

    def changes(self, is_a_call: bool) -> list[tuple[Any, ...]]:
        """Return what to ask of the program's process, so that it is as this one is now."""
        orders: list[tuple[Any, ...]] = []
        for (module, name), carried in self._carried.items():
            value = vars(module).get(name, ABSENT)
            if value is carried:
                continue
            self._carried[module, name] = value
            if value is self._originals[module, name]:
                orders.append(("unpatch", module.__name__, name))
            else:
                orders.append(("patch", module.__name__, name, *[value] * (value is not ABSENT)))
        if self._is_seeded:
            self._is_seeded = False
            orders.append(("seed", random.getstate()))
        if is_a_call and get_ident() != self._thread:
            self._end.strayed("threads")
        if is_a_call and (place := _place()) != self._place:
            self._place = place
            orders.append(("move", *place))
        return orders

    def _seeded(self, *_: object) -> None:
        self._is_seeded = True

    def _monkeypatched(self, monkeypatch: Any, *_: object) -> None:
        for target, name, original in monkeypatch._setattr[-1:]:
            is_absent = type(original).__name__.lower().startswith("notset")
            self._patched(target, name, ABSENT if is_absent else original)

    def _mocked(self, patch: Any) -> None:
        original = patch.temp_original if patch.is_local else ABSENT
        self._patched(patch.target, patch.attribute, original)

    def _patched(self, target: Any, name: str, original: object) -> None:
        if is_mirror(target) or type(target) is MirrorClass:
            return
        if not isinstance(target, types.ModuleType):
            self._end.strayed("patch")
            return
        # The program's own modules are patched from afar, and it never sees the test's.
        is_a_library = not str(vars(target).get("__file__")).startswith(self._end.folder)
        if is_a_library and (target, name) not in FORWARDED:
            self._originals.setdefault((target, name), original)
            self._carried.setdefault((target, name), original)

    def _filled(self, table: object) -> None:
        if table is not os.environ:
            self._end.strayed("patch")

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        end = self._end
        if event == "open" and end.is_theirs(os.path.join(end.folder, str(arguments[0]))):
            frame: types.FrameType | None = sys._getframe()
            while frame and frame.f_globals.get("__name__") != "traceback":
                frame = frame.f_back
            if not frame:  # It is read perhaps to be run here, and not to describe a failure.
                end.strayed("source")


def _place(
    folder: Callable[[], str] = os.getcwd,
) -> tuple[str, tuple[str, ...], tuple[tuple[str, str], ...]]:
    """Return the folder, the arguments and the environment, even if os.getcwd is patched."""
    variables = tuple(pair for pair in os.environ.items() if not pair[0].startswith("PYTEST"))
    return folder(), tuple(sys.argv), variables


def _after(owner: Any, method: str, notice: Callable[..., None]) -> None:
    real = getattr(owner, method)

    def noticing(*arguments: Any, **options: Any) -> Any:
        result = real(*arguments, **options)
        notice(*arguments)
        return result

    setattr(owner, method, noticing)
