"""Tests and what happened in them. Part of the kit: standard library only, Python 3.8."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

MAIN = "main.py"
MEGABYTE = 1 << 20

Verdict = Literal[
    "passed",
    "wrong-output",
    "runtime-error",
    "syntax-error",
    "time-limit",
    "memory-limit",
    "output-limit",
    "grader-error",
]


class Limits(NamedTuple):
    cpu_seconds: float = 1.0
    memory_mb: float = 256
    output_mb: float = 4
    wall_seconds: float | None = None
    disk_mb: float = 16
    threads: int = 64

    @property
    def wall(self) -> float:
        return self.wall_seconds or 2 * self.cpu_seconds + 1


class TestInput(NamedTuple):
    """All that the sandbox is told about a test. It never includes the expected output."""

    stdin: bytes = b""
    args: tuple[str, ...] = ()
    limits: Limits = Limits()
    first_lines: int = 0  # above zero, the program is endless and is stopped after these lines
    switch: str = ""  # handed to the prelude


class Test(NamedTuple):
    suite: str
    name: str
    case: TestInput
    expected: bytes | None  # None until the reference has written it
    exit_status: int = 0

    @property
    def label(self) -> str:
        return f"{self.suite}/{self.name}"


class Run(NamedTuple):
    """What happened, with no opinion on it."""

    stdout: bytes = b""
    stderr: bytes = b""
    exit_status: int = 0  # negative for a signal
    cpu_seconds: float = 0.0
    exceeded: str = ""  # cpu, wall, memory, output, disk or threads
    notes: bytes = b""  # lines from the launcher and the prelude

    @property
    def uncaught(self) -> str:
        """The kind of exception that ended the program, as the launcher noted it."""
        return self.noted("uncaught")

    @property
    def refused(self) -> str:
        """What it tried and may not do, if that raised the exception: see inside/refusals.py."""
        return self.noted("refused")

    def noted(self, topic: str) -> str:
        _, found, rest = self.notes.rpartition(f"\n{topic} ".encode())
        return rest[:60].partition(b"\n")[0].decode("ascii", "replace").strip() if found else ""


class Comparison(NamedTuple):
    """How an assignment's outputs are compared."""

    compare: str = "lines"
    tolerance: float = 0.0
    checker: bytes | None = None


class JudgedRun(NamedTuple):
    verdict: Verdict
    run: Run
    message: str = ""  # from the checker, or the cause of a grader-error


def as_saved(data: bytes) -> bytes:
    """A test's file, less the byte order mark and line ends that an editor on Windows adds."""
    return re.sub(rb"\A\xef\xbb\xbf", b"", data).replace(b"\r\n", b"\n")


def natural(name: str) -> tuple[list[str | int], str]:
    """A sort key that puts arq2 before arq10."""
    parts = re.split("([0-9]{1,99})", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


# The names under which these were first released.
Case, Rules, Outcome = TestInput, Comparison, JudgedRun
