"""Notice a test that changes its own process, meaning that to reach the program."""

from __future__ import annotations

import builtins
import os
import random
import sys

import pytest

from grader.sandbox.inside.far_program import FarModule
from grader.sandbox.inside.mirrors import MirrorClass, is_mirror

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from grader.sandbox.inside.far_program import TestEnd

FORWARDED = {(id(builtins), "input"), *((id(sys), x) for x in ("stdin", "stdout", "stderr"))}


def watch_for_strays(end: TestEnd, uses_mock: bool) -> None:
    def patched(target: Any, name: str) -> None:
        is_far = is_mirror(target) or type(target) in (FarModule, MirrorClass)
        if not is_far and (id(target), name) not in FORWARDED:
            end.strayed("patch")

    def after(owner: Any, method: str, notice: Any) -> None:
        real = getattr(owner, method)

        def noticing(*arguments: Any, **options: Any) -> Any:
            result = real(*arguments, **options)
            notice(*arguments[:1])
            return result

        setattr(owner, method, noticing)

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and end.is_theirs(os.path.join(end.folder, str(arguments[0]))):
            end.strayed("source")  # perhaps to run it here

    after(pytest.MonkeyPatch, "setattr", lambda patch: patched(*patch._setattr[-1][:2]))
    after(pytest.MonkeyPatch, "setitem", lambda _: end.strayed("patch"))
    after(random, "seed", lambda *_: end.strayed("seed"))
    if uses_mock:  # which is slow to load
        from unittest import mock

        after(
            vars(mock)["_patch"], "__enter__", lambda patch: patched(patch.target, patch.attribute)
        )
        after(vars(mock)["_patch_dict"], "_patch_dict", lambda _: end.strayed("patch"))
    sys.addaudithook(audit)
