"""Run statements that hold their own answers, with the student's module apart or beside."""

from __future__ import annotations

import sys

from grader.sandbox.inside.beside import sources_in_the_folder, watch_beside
from grader.sandbox.inside.bridge import is_joined
from grader.sandbox.inside.call_driver import imported, run_statements
from grader.sandbox.inside.far_program import TestEnd
from grader.sandbox.inside.in_memory import module_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType

    from grader.sandbox.inside.reports import Report


def run(main: str, compiled: Callable[[], CodeType], script: bytes, report: Report) -> None:
    code = compiled()  # which runs nothing, and tells of a file that is absent or is not Python
    files = sources_in_the_folder()
    habits = script.partition(b"\0")[0].decode().split()
    if not is_joined():
        seen: set[str] = set()
        watch_beside(files, seen, habits)
        run_statements(imported(main, code), script, report, seen)
        return
    end = TestEnd(files, habits, has_secrets=True)
    end.tell_of_talk = lambda: report("seen", "talks")
    end.install(main, uses_mock=b"mock" in script)
    __import__(module_of(main))
    run_statements(sys.modules[module_of(main)], script, report, end.seen)
