"""Run some cases of one pytest file, and note how each ends.

pytest is imported and configured once, before any student's file is in reach, so a pytest.py, a
conftest.py or an .ini file of theirs has no effect.
"""

from __future__ import annotations

import json
import os
import sys
import time
import traceback
import unittest  # noqa: F401  (loaded now, so that no student's file stands in for it)
from contextlib import suppress

import pytest
from _pytest.config import _prepareconfig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

UNUSED = (
    *("cacheprovider", "debugging", "doctest", "faulthandler", "junitxml", "pastebin", "stepwise"),
    *("setuponly", "setupplan", "unraisableexception", "threadexception", "warnings"),
)


class Absent:
    """Stands for a name that the test file imports and the student lacks, until it is used."""

    def __init__(self, message: str) -> None:
        self._message = message

    def _fail(self, *_: object, **__: object) -> Any:
        pytest.fail(self._message, pytrace=False)  # which `raises(Exception)` does not catch

    __call__ = __eq__ = __ne__ = __bool__ = __iter__ = __getitem__ = _fail

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("_", "pytest")):  # pytest looks into every name of a test file
            raise AttributeError(name)
        return self._fail()


class Recorder:
    def __init__(self) -> None:
        self.notes = -1
        self.wanted: list[str] | None = None
        self.absent: list[tuple[object, str]] = []
        self.failure: dict[str, str] = {}
        self.outcomes: set[str] = set()

    def note(self, event: str, **details: object) -> None:
        os.write(self.notes, f"\npytest {json.dumps({'event': event, **details})}\n".encode())

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        if self.wanted is not None:
            items[:] = [item for item in items if _name(item.nodeid) in self.wanted]
        for module, name in self.absent:  # so that hasattr() tells the truth
            delattr(module, name)
        self.note("collected", names=[_name(item.nodeid) for item in items])

    def pytest_exception_interact(self, call: Any) -> None:
        error = call.excinfo.value
        if call.when == "collect":
            self.note("broken", **_described(error.__cause__ or error.__context__ or error))
        else:
            self.failure = self.failure or _described(error)

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.failure, self.outcomes = {}, set()
        self.note("started", name=_name(nodeid))

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.outcomes.add("skipped" if hasattr(report, "wasxfail") else report.outcome)

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        outcome = next(one for one in ("failed", "skipped", "passed") if one in self.outcomes)
        self.note(outcome, name=_name(nodeid), cpu=time.process_time(), **self.failure)


def _name(nodeid: str) -> str:
    return nodeid.partition("::")[2]


def _described(error: BaseException) -> dict[str, str]:
    """With only the frames of the test and of the student."""
    folder = sys.path[0]
    frames = [
        one for one in traceback.extract_tb(error.__traceback__) if one.filename.startswith(folder)
    ]
    lines = traceback.format_list(frames[-4:]) + traceback.format_exception_only(type(error), error)
    own = isinstance(error, SyntaxError) and str(error.filename).startswith(folder)
    text = "".join(lines).replace(folder + os.sep, "")
    return {"kind": "syntax" if own else type(error).__name__, "text": text[-4000:]}


os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
recorder = Recorder()
config = _prepareconfig(
    [
        *("-c", os.devnull, "--rootdir", os.getcwd(), "--noconftest", "--tb=native", "-v"),
        *("--confcutdir", os.getcwd(), "--capture=no"),
        *(f"-pno:{name}" for name in UNUSED),
    ],
    [recorder],
)
config.option.usepdb = config.option.trace = False  # the debugger's, which others look at
config._do_configure()
config.pluginmanager.unregister(name="terminalreporter")
session = pytest.Session.from_config(config)
config.hook.pytest_sessionstart(session=session)


def run(main: str, compiled: Callable[[], CodeType], script: bytes, notes: int) -> None:
    orders = json.loads(script)
    recorder.notes, recorder.wanted = notes, orders["cases"]
    sys.modules.pop(main[:-3], None)
    if os.path.exists("conftest.py"):  # the instructor's
        config.pluginmanager.register(__import__("conftest"), "given")
    # `from lab import a, b` must not cost the tests of `a` when only `b` is missing.
    for module_name, names in orders["imports"].items():
        if os.path.exists(f"{module_name}.py"):
            module = __import__(module_name, fromlist=["__name__"])
            for name in set(names) - set(dir(module)):
                setattr(module, name, Absent(f"NameError: name {name!r} is not defined"))
                recorder.absent.append((module, name))
    config.args = [orders["file"]]
    config.hook.pytest_collection(session=session)
    if not orders["list"] and not session.testsfailed:
        with suppress(pytest.exit.Exception):
            config.hook.pytest_runtestloop(session=session)
