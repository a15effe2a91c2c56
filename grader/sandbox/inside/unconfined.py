"""The start of a test that has a process of its own: in the kit, or with `--sandbox none`."""

from __future__ import annotations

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
)
from grader.sandbox.inside.refusals import refuse_as_the_sandbox_does
from grader.sandbox.inside.reports import reporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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
    started = time.process_time()  # which a fork in the grader's sandbox does not pay
    with open(f"{reports}-started", "w") as file:
        file.write(str(started))
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (int(test["cpu"] + started),) * 2)
        resource.setrlimit(resource.RLIMIT_FSIZE, (test["file_size"] + 1,) * 2)
        resource.setrlimit(resource.RLIMIT_AS, (test["memory"] + ADDRESS_SLACK,) * 2)
        del sys.modules["resource"]
    except (ImportError, ValueError, OSError):
        pass  # Windows has no such limits, and macOS refuses the last
    if test["command"]:
        replace_with(lambda: os.execv(test["command"][0], test["command"]), report)
    endless = bool(test["first_lines"])
    sys.stdout.reconfigure(newline="\n", line_buffering=endless)  # type: ignore[union-attr]
    if refuse:
        refuse_as_the_sandbox_does(os.getcwd())
    code = compile(prelude, "<prelude>", "exec") if prelude else None
    launch(prepare(test["main"]), None, test, report, code, run)
