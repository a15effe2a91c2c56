"""Run some cases of one pytest file, and report how each ends.

pytest is imported and configured once, before any student's file is in reach, so a pytest.py, a
conftest.py or an .ini file of theirs has no effect. The test file comes in the script, and never
lies in the folder. With a partner, the student's modules are imported in that other process.
"""

from __future__ import annotations

import ast
import builtins
import io
import json
import linecache
import marshal
import os
import random
import sys
import time
import traceback
import unittest  # noqa: F401  (loaded now, so that no student's file stands in for it)
from contextlib import suppress
from pathlib import Path

import pytest
from _pytest import runner, tmpdir
from _pytest.assertion.rewrite import rewrite_asserts
from _pytest.config import _prepareconfig

from grader.sandbox.inside.beside import watch_beside
from grader.sandbox.inside.bridge import is_joined
from grader.sandbox.inside.far_program import TestEnd
from grader.sandbox.inside.in_memory import InMemory, file_of, module_of
from grader.sandbox.inside.recording import Recording
from grader.sandbox.inside.starting import allow_python
from grader.sandbox.inside.withheld import Withheld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

    from grader.sandbox.inside.reports import Report

FOLDER = os.getcwd()
# The test file's lines. Beside the program, linecache has them only while a failure is described.
QUOTED: dict[str, Any] = {}
LASTING = ("has-objects", "ran-")  # What one case has seen of these holds for the later ones.
UNUSED = (
    *("cacheprovider", "debugging", "doctest", "faulthandler", "junitxml", "pastebin", "stepwise"),
    *("setuponly", "setupplan", "unraisableexception", "threadexception"),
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


class Kept(io.TextIOWrapper):
    """A stream that keeps what is printed for the test to read, as with `unittest --buffer`."""

    def getvalue(self) -> str:
        self.flush()
        written: Any = self.buffer
        return str(written.getvalue(), "utf-8", "replace")


class TestFile(pytest.Module):
    source = b""

    def _getobj(self) -> Any:
        file, module = str(self.path), type(sys)(self.path.stem)
        lines = self.source.decode(errors="replace").splitlines(keepends=True)
        QUOTED[file] = len(self.source), None, lines, file
        if is_joined():
            linecache.cache.update(QUOTED)
        tree = ast.parse(self.source, file)
        rewrite_asserts(tree, self.source, file, self.config)
        vars(module).update(__file__=file, __builtins__=vars(builtins))
        sys.modules[module.__name__] = module
        exec(compile(tree, file, "exec", dont_inherit=True), vars(module))
        return module


class Recorder:
    report: Report

    def __init__(self) -> None:
        self.seen: set[str] = set()  # see far_program.py
        self.lasting: set[str] = set()  # what was seen before the first case
        self.opened: set[str] = set()  # the data files that the test itself has read
        self.running = ""
        self.buffers: list[Kept] = []  # which each case finds empty
        self.recording: Recording | None = None
        self.details: dict[str, Any] = {}  # of the case that is running
        self.outcomes: set[str] = set()

    def note(self, event: str, **details: object) -> None:
        line = json.dumps({"event": event, "seen": sorted(self.seen), **details})
        self.report("events", line)

    def pytest_exception_interact(self, call: Any) -> None:
        error = call.excinfo.value
        if call.when == "collect":
            self.note("broken", **_described(error))
        elif "kind" not in self.details:
            self.details.update(_described(error))

    def pytest_warning_recorded(self, warning_message: Any, nodeid: str) -> None:
        text = str(warning_message.message)
        is_pytests = type(warning_message.message).__name__ == "PytestReturnNotNoneWarning"
        if is_pytests or text.startswith("It is deprecated to return a value"):
            self.note("returns", name=_name(nodeid))

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.running, self.details, self.outcomes = _name(nodeid), {}, set()
        self.seen -= {one for one in self.seen - self.lasting if not one.startswith(LASTING)}
        if self.recording:
            self.recording.begin_a_case()
        self.note("started", name=_name(nodeid))

    def pytest_runtest_logreport(self, report: Any) -> None:
        if not (report.skipped and hasattr(report, "context")):  # which is just one subtest
            self.outcomes.add("skipped" if hasattr(report, "wasxfail") else report.outcome)

    def pytest_runtest_teardown(self, item: Any) -> None:
        self.details.update(_marks(item))

    def pytest_runtest_call(self) -> None:
        for buffer in self.buffers:
            buffer.seek(0)
            buffer.truncate()

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        if self.recording and "shares-surroundings" not in self.seen:
            self.details["calls"] = self.recording.statements
        self.details.update({"opened": sorted(self.opened)} if self.opened else {})
        outcome = next(one for one in ("failed", "skipped", "passed") if one in self.outcomes)
        self.note(outcome, name=_name(nodeid), cpu=time.process_time(), **self.details)


def _marks(item: Any) -> dict[str, Any]:
    """Return what Gradescope's decorators have left on the case's function, or on its class."""
    function = getattr(item.parent.obj, item.originalname, None)
    marks = {
        x: getattr(function, f"__{x}__", None)
        for x in ("weight", "visibility", "score", "hide_errors", "leaderboard_column")
    }
    marks["visibility"] = marks["visibility"] or getattr(item.parent.obj, "__visibility__", None)
    return {name: value for name, value in marks.items() if isinstance(value, (int, float, str))}


def _name(nodeid: str) -> str:
    return nodeid.partition("::")[2]


def _described(error: BaseException) -> dict[str, str]:
    """With only the frames of the test and of the student."""
    folder = FOLDER
    linecache.cache.update(QUOTED)
    frames = [
        one for one in traceback.extract_tb(error.__traceback__) if one.filename.startswith(folder)
    ]
    lines = traceback.format_list(frames[-4:]) + traceback.format_exception_only(type(error), error)
    if not is_joined():
        linecache.clearcache()
    own = isinstance(error, SyntaxError) and str(error.filename).startswith(folder)
    text = "".join(lines).replace(folder + os.sep, "")
    return {"kind": "syntax" if own else type(error).__name__, "text": text[-4000:]}


def _name_the_case(item: Any, when: str | None) -> None:
    os.environ["PYTEST_CURRENT_TEST"] = f"{item.nodeid.partition('[')[0]} ({when})"


# A case's parameters may hold its answer, so no variable or path that the program sees has them.
vars(runner)["_update_current_test_var"] = _name_the_case
vars(tmpdir)["_mk_tmp"] = lambda request, factory: factory.mktemp("test")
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


def run(main: str, compiled: Callable[[], CodeType], script: bytes, report: Report) -> None:
    orders = marshal.loads(script)
    recorder.report = report
    sys.modules.pop(module_of(main), None)
    if is_joined():
        end = TestEnd(orders["program"], orders["habits"], has_secrets=not orders["is_students"])
        end.seen, end.starred = recorder.seen, orders["starred"]
        end.recording = recorder.recording = (
            Recording(module_of(main)) if orders["record"] else None
        )
        end.tell_of_talk = lambda: recorder.note("talks", name=recorder.running)
        sources = [orders["source"], *orders["helpers"].values()]
        end.install(main, uses_mock=any(b"mock" in source for source in sources))
        sys.meta_path.insert(0, InMemory(orders["helpers"]))
    else:
        watch_beside(
            [] if orders["is_students"] else orders["program"], recorder.seen, orders["habits"]
        )
        sys.meta_path.insert(0, InMemory(orders["unwritten"]))
    if not orders["is_students"]:
        allow_python(orders["program"])
    if orders["has_data"]:
        withheld = Withheld(orders.pop("withheld"), orders["program"])
        withheld.install()
        recorder.opened = withheld.opened
    if b"check_submitted_files" in orders["source"]:  # which looks in Gradescope's own folder
        with suppress(ImportError):
            files = __import__("gradescope_utils.autograder_utils.files", fromlist=["*"])
            files.check_submitted_files.__defaults__ = (FOLDER,)
    if any(b"sys.stdout.getvalue" in x for x in (orders["source"], *orders["helpers"].values())):
        recorder.buffers = [Kept(io.BytesIO(), "utf-8", "replace", "\n") for _ in range(2)]
        sys.stdout, sys.stderr = recorder.buffers
    if "conftest.py" in orders["helpers"]:
        config.pluginmanager.register(__import__("conftest"), "given")
    items = _collected(orders)
    recorder.lasting = set(recorder.seen)
    session.items = [
        x for x in items if orders["cases"] is None or _name(x.nodeid) in orders["cases"]
    ]
    marks = {_name(item.nodeid): _marks(item) for item in session.items if orders["list"]}
    recorder.note("collected", names=[_name(item.nodeid) for item in session.items], marks=marks)
    if not orders["list"] and not session.testsfailed:
        with suppress(pytest.exit.Exception):
            config.hook.pytest_runtestloop(session=session)


def _collected(orders: dict[str, Any]) -> list[Any]:
    """A name that the student lacks must not cost the cases that never use it."""
    absent = []
    for module_name, names in orders["imports"].items():
        if file_of(module_name, orders["program"]):
            module = __import__(module_name, fromlist=["__name__"])
            for name in set(names) - set(dir(module)):
                if file_of(f"{module_name}.{name}", orders["program"]) is None:
                    vars(module)[name] = Absent(f"NameError: name {name!r} is not defined")
                    absent.append((module, name))
    file = TestFile.from_parent(session, path=Path(FOLDER, orders["file"]))
    file.source = orders["source"]
    state = random.getstate()
    random.setstate(random.Random(0).getstate())  # so that its cases keep their names
    if b"numpy" in file.source and b"random" in file.source:
        with suppress(ImportError):
            __import__("numpy.random").random.seed(0)
    items = list(session.genitems(file))
    if b"seed" not in file.source:
        random.setstate(state)
    for module, name in absent:  # so that hasattr() tells the truth
        vars(module).pop(name, None)
    config.hook.pytest_collection_modifyitems(session=session, config=config, items=items)
    return items
