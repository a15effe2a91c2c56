"""Try a narrow miss of the CPU limit again, alike in the grader and in the kit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from grader.model.runs import Execute, Run, TestInput

# CPU time varies with what else the machine is doing. A program that ends within this multiple of
# its limit has missed it narrowly, and passes if any of its tries keeps to the limit.
NARROW = 1.5
TRIES = 3


def run_with_retries(
    execute: Execute, files: Mapping[str, bytes], inputs: Sequence[TestInput]
) -> list[Run]:
    def is_over(at: int) -> bool:
        return runs[at].cpu_seconds > inputs[at].limits.cpu_seconds

    runs = execute(files, list(map(_with_grace, inputs)))
    for _ in range(TRIES - 1):
        narrow = [at for at, run in enumerate(runs) if is_over(at) and not run.exceeded]
        again = execute(files, [_with_grace(inputs[at]) for at in narrow]) if narrow else []
        for at, run in zip(narrow, again):
            runs[at] = min(runs[at], run, key=lambda one: one.cpu_seconds)
    return [
        run._replace(exceeded="cpu") if is_over(at) and run.exceeded in ("", "wall") else run
        for at, run in enumerate(runs)
    ]


def _with_grace(case: TestInput) -> TestInput:
    limits = case.limits
    longer = limits._replace(cpu_seconds=NARROW * limits.cpu_seconds, wall_seconds=limits.wall)
    return case._replace(limits=longer)
