"""The start of a test that has a process of its own: in the kit, or with `--sandbox none`."""

from __future__ import annotations

import os
import site
import sys

from grader.sandbox.inside.launch import ADDRESS_SLACK, imitate_start, launch, prepare
from grader.sandbox.inside.refusals import refuse_as_the_sandbox_does


def enter(
    *,
    notes: str,
    cpu: int,
    memory: int,
    disk: int,
    endless: bool,
    packages: bool,
    refuse: bool,
    prelude: str,
    switch: str,
) -> None:
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (cpu, cpu))
        resource.setrlimit(resource.RLIMIT_FSIZE, (disk + 1, disk + 1))
        resource.setrlimit(resource.RLIMIT_AS, (memory + ADDRESS_SLACK,) * 2)
    except (ImportError, ValueError, OSError):
        pass  # Windows has no such limits, and macOS refuses the last
    if packages:
        site.main()
    imitate_start()
    sys.stdout.reconfigure(newline="\n", line_buffering=endless)  # type: ignore[union-attr]
    descriptor = os.open(notes, os.O_WRONLY | getattr(os, "O_BINARY", 0))
    if refuse:
        refuse_as_the_sandbox_does(os.getcwd())
    code = compile(prelude, "<prelude>", "exec") if prelude else None
    launch(prepare(), None, tuple(sys.argv[1:]), descriptor, memory, code, switch)
