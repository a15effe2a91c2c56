"""Open the sandbox that was asked for, or the first that works."""

import os

from grader.model.errors import SandboxError
from grader.sandbox.contract import Sandbox, SandboxConfig

CONFINING = ("native", "docker")
WAY_OUT = (
    "Use Linux 5.13 or later with Landlock on, or start Docker; `grader doctor` tells more. "
    "For programs that you trust, `--sandbox none` runs them with no protection."
)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def open_sandbox(name: str, setup: SandboxConfig, jobs: int | None = None) -> Sandbox:
    causes = []
    for backend in CONFINING if name == "auto" else [name]:
        try:
            return open_backend(backend, setup, jobs or cores())
        except SandboxError as error:
            causes.append(f"  {backend}: {error}")
    raise SandboxError("\n".join(["No sandbox works, so nothing was run.", *causes, WAY_OUT]))


def open_backend(name: str, setup: SandboxConfig, jobs: int) -> Sandbox:
    if name == "native":
        from grader.sandbox.native import open_native

        return open_native(setup, jobs)
    if name == "docker":
        from grader.sandbox.container import open_docker

        return open_docker(setup, jobs)
    if name == "none":
        from grader.sandbox.unconfined import Unconfined

        return Unconfined(setup, jobs)
    raise ValueError(f"there is no sandbox named {name}")
