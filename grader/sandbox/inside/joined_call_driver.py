"""Run statements that hold their own answers, with the student's module in another process."""

from __future__ import annotations

import os
import sys

from grader.sandbox.inside.bridge import is_joined
from grader.sandbox.inside.call_driver import run as run_beside
from grader.sandbox.inside.call_driver import run_statements
from grader.sandbox.inside.far_program import TestEnd

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType

    from grader.sandbox.inside.reports import Report


def run(main: str, compiled: Callable[[], CodeType], script: bytes, report: Report) -> None:
    if not is_joined():
        run_beside(main, compiled, script, report)
        return
    compiled()  # which runs nothing, and tells of a file that is absent or is not Python
    files = [
        os.path.relpath(os.path.join(folder, name))
        for folder, _, names in os.walk(".")
        for name in names
        if name.endswith(".py")
    ]
    end = TestEnd(files, script.partition(b"\0")[0].decode().split(), has_secrets=True)
    end.tell_of_talk = lambda: report("seen", "talks")
    end.install(main)
    __import__(main[:-3])
    run_statements(sys.modules[main[:-3]], script, report, end.seen)
