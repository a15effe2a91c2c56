"""A test, as its process and its supervisor are told it.

Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

from typing import Any

from grader.model.runs import MEGABYTE, TestInput

NOTES = ".grader-notes"  # where a compiled program that is watched writes what it meets


def launch_orders(case: TestInput) -> dict[str, Any]:
    """For the test's own process, in the sandbox or out of it."""
    limits, environment = case.limits, {}
    if case.command:
        environment = {"GRADER_LINES": "1"} if case.first_lines else {}
        if NOTES in case.outputs:
            environment.update(GRADER_NOTES=NOTES, GRADER_OFF=case.switch)
    return {
        "main": case.main,
        "args": () if case.command else tuple(case.args),
        "seed": case.seed,
        "hide_prompts": case.hide_prompts,
        "switch": case.switch,
        "script": case.script,
        "first_lines": case.first_lines,
        "cpu": int(limits.cpu_seconds) + 2,  # a backstop
        "memory": int((limits.memory_mb + case.reserved_mb) * MEGABYTE),
        "file_size": int(max(limits.disk_mb, limits.output_mb) * MEGABYTE),  # the notes are a file
        "command": case.command,
        "environment": environment,
    }


def watch_orders(case: TestInput) -> dict[str, Any]:
    limits = case.limits
    sizes = (int(mb * MEGABYTE) for mb in (limits.memory_mb, limits.output_mb, limits.disk_mb))
    return {
        "stdin": case.stdin,
        "outputs": case.outputs,
        "limits": (limits.cpu_seconds, limits.wall, *sizes, limits.threads),
        "test": launch_orders(case),
    }
