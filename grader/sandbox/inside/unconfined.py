"""The start of a test that has a process of its own: in the kit, or with `--sandbox none`."""

from __future__ import annotations

import io
import os
import site
import sys
import time

from grader.sandbox.inside.launch import (
    ADDRESS_SLACK,
    imitate_start,
    launch,
    load_driver,
    prepare,
    replace_with,
    unbuffer,
)
from grader.sandbox.inside.libraries import ADDRESSES, load_ahead, make_way_for
from grader.sandbox.inside.refusals import refuse_as_the_sandbox_does
from grader.sandbox.inside.reports import reporter
from grader.sandbox.inside.typist import PAUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Typed(io.RawIOBase):
    """A dialogue's lines, one at each read. Python needs no watching, so this works anywhere."""

    def __init__(self, text: bytes, typing: str) -> None:
        self._lines, self._closes, self._is_closed = text.splitlines(True), typing == "close", False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._is_closed:
            sys.stdout.flush()
            os.write(1, PAUSE)
        if not self._lines and not self._closes:
            os._exit(0)
        line = self._lines.pop(0) if self._lines else b""
        buffer[: len(line)], self._is_closed = line, not line
        return len(line)


def enter(
    test: dict[str, Any], reports: str, packages: bool, refuse: bool, prelude: str, driver: Any
) -> None:
    """`driver` holds the names and sources of its modules, if the test has one."""
    if packages:
        site.main()
    imitate_start()
    descriptor = os.open(reports, os.O_WRONLY | getattr(os, "O_BINARY", 0))
    report = reporter(descriptor, test.pop("key"))
    run = load_driver([compile(text, name, "exec") for name, text in driver]) if driver else None
    slack = ADDRESS_SLACK + ADDRESSES * load_ahead(test["libraries"])
    make_way_for(test["main"])
    started = time.process_time()  # which a fork in the grader's sandbox does not pay
    with open(f"{reports}-started", "w") as file:
        file.write(str(started))
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (int(test["cpu"] + started),) * 2)
        resource.setrlimit(resource.RLIMIT_FSIZE, (test["file_size"] + 1,) * 2)
        resource.setrlimit(resource.RLIMIT_AS, (test["memory"] + slack,) * 2)
        del sys.modules["resource"]
    except (ImportError, ValueError, OSError):
        pass  # Windows has no such limits, and macOS refuses the last
    if test["command"]:
        replace_with(lambda: os.execv(test["command"][0], test["command"]), report)
    endless = bool(test["first_lines"])
    sys.stdout.reconfigure(newline="\n", line_buffering=endless)  # type: ignore[union-attr]
    if test["is_unbuffered"]:
        unbuffer()
    if test["typing"]:
        typed = io.BufferedReader(_Typed(sys.stdin.buffer.read(), test["typing"]))
        sys.stdin = vars(sys)["__stdin__"] = io.TextIOWrapper(typed, "utf-8")
    if refuse:
        refuse_as_the_sandbox_does(os.getcwd())
    code = compile(prelude, "<prelude>", "exec") if prelude else None
    launch(prepare(test["main"]), None, test, report, code, run)
