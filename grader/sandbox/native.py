"""The native back end: supervisors on this Linux host, confined by Landlock and seccomp."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from grader.model.errors import SandboxError
from grader.sandbox.contract import SandboxConfig
from grader.sandbox.inside.wire import BOOTSTRAP
from grader.sandbox.interpreter import find_python
from grader.sandbox.supervised import Supervised, Worker


def open_native(setup: SandboxConfig, jobs: int) -> Supervised:
    if sys.platform != "linux":
        raise SandboxError("it needs Linux")
    python = find_python(setup.python)
    setup = setup._replace(hidden=(*setup.hidden, str(Path(__file__).parents[1])))
    return Supervised("native", lambda: ProcessWorker(python, setup), jobs)


class ProcessWorker(Worker):
    def __init__(self, python: str, setup: SandboxConfig) -> None:
        try:
            self._home = tempfile.mkdtemp(prefix="grader-")
            self.process = subprocess.Popen(
                [python, "-I", "-S", "-c", BOOTSTRAP],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env={
                    name: os.environ[name]
                    for name in ("HOME", "LANG", "PATH")
                    if name in os.environ
                },
                start_new_session=True,  # Ctrl-C reaches only us, and we end the rest in order
            )
        except OSError as error:
            raise SandboxError(str(error)) from error
        assert self.process.stdin and self.process.stdout and self.process.stderr
        self._orders, self._errors = self.process.stdin, self.process.stderr
        self.replies = self.process.stdout
        self.has_our_python = python == sys.executable
        self.begin(setup, self._home, landlock=True)

    def send(self, data: bytes) -> None:
        with suppress(OSError, ValueError):  # receive() finds out why
            self._orders.write(data)
            self._orders.flush()

    def last_words(self) -> str:
        with suppress(OSError, ValueError):
            return self._errors.read().decode(errors="replace").strip().rpartition("\n")[2]
        return ""

    def close(self) -> None:
        with suppress(OSError):
            self._orders.close()
        try:
            self.process.wait(2)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self.replies.close()
        self._errors.close()
        shutil.rmtree(self._home, ignore_errors=True)  # left only by a supervisor that was killed
