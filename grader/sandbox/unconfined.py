"""`--sandbox none`: a fresh, unconfined process per test."""

import subprocess
from collections.abc import Mapping, Sequence

from grader.model.errors import SandboxError, UsageError
from grader.model.runs import Run, TestInput
from grader.sandbox.contract import Sandbox, SandboxConfig
from grader.sandbox.interpreter import find_python
from grader.sandbox.sources import launcher
from grader.sandbox.subprocess_runner import run_in_subprocess


class Unconfined(Sandbox):
    name = "none"

    def __init__(self, setup: SandboxConfig, jobs: int) -> None:
        super().__init__(jobs)
        self._command = find_python(setup.python)
        self._packages = bool(setup.packages)
        self._launcher = launcher()
        self._closed = False
        self.python = subprocess.check_output([self._command, "-VV"], text=True).strip()
        asking = [self._command, "-c", "import pytest"]
        if setup.pytest and subprocess.run(asking, capture_output=True).returncode:
            raise UsageError(
                f"This assignment needs pytest. Run: {self._command} -m pip install pytest"
            )

    def run(
        self, files: Mapping[str, bytes], cases: Sequence[TestInput], prelude: str = ""
    ) -> list[Run]:
        return [self._run_one(files, case, prelude) for case in cases]

    def _run_one(self, files: Mapping[str, bytes], case: TestInput, prelude: str) -> Run:
        try:
            run = run_in_subprocess(
                self._command,
                self._launcher,
                files,
                case,
                packages=self._packages,
                prelude=prelude,
                cancelled=lambda: self._closed,
            )
        except OSError as error:
            raise SandboxError(f"could not run a test: {error}") from error
        if self._closed:
            raise SandboxError("the run was stopped")
        return run

    def _stop(self) -> None:
        self._closed = True
