"""Run a program unconfined, on any platform. Part of the kit: standard library only, Python 3.8.

It serves students' own computers and `--sandbox none`, and holds the limits that it can.
"""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO

from grader.model.runs import MEGABYTE, Run, TestInput

ENVIRONMENT = {
    "PATH": "/usr/bin:/bin",
    "LANG": "C.UTF-8",
    "PYTHONUTF8": "1",
    "PYTHONIOENCODING": "utf-8:surrogateescape",
    "PYTHONHASHSEED": "0",  # sets iterate in one order, so regrading repeats
    "MALLOC_ARENA_MAX": "1",  # glibc would reserve 64 MB of address space per thread
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
}
KEPT = 1 << 16
START_SECONDS = 0.05  # a fresh start, which a fork in the grader's sandbox does not pay

# Follows the launcher's source in the script that the child runs.
ENTRY = """
def enter(notes, cpu, memory, disk, endless, packages, prelude, switch):
    try:
        import resource
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (cpu, cpu))
        resource.setrlimit(resource.RLIMIT_FSIZE, (disk + 1, disk + 1))
        resource.setrlimit(resource.RLIMIT_AS, (memory + ADDRESS_SLACK,) * 2)
    except (ImportError, ValueError, OSError):
        pass  # Windows has no such limits, and macOS refuses the last
    del sys.path[0]
    if packages:
        site.main()
    imitate_start()
    sys.stdout.reconfigure(newline="\\n", line_buffering=endless)
    prelude = compile(prelude, "<prelude>", "exec") if prelude else None
    launch(prepare(), None, sys.argv[1:], os.open(notes, os.O_WRONLY), prelude, switch)
"""


def run_in_subprocess(
    python: str,
    launcher: str,
    files: Mapping[str, bytes],
    case: TestInput,
    *,
    packages: bool = False,
    prelude: str = "",
    cancelled: Callable[[], bool] = lambda: False,
) -> Run:
    """`launcher` is the source of the sandbox's launch module."""
    limits = case.limits
    with tempfile.TemporaryDirectory(prefix="grader-") as name:
        home = Path(os.path.realpath(name))
        work = home / "work"
        for path, content in files.items():
            (work / path).parent.mkdir(parents=True, exist_ok=True)
            (work / path).write_bytes(content)
        memory, disk = int(limits.memory_mb * MEGABYTE), int(limits.disk_mb * MEGABYTE)
        orders = (str(home / "notes"), int(limits.cpu_seconds + START_SECONDS) + 1, memory, disk)
        call = f"enter{(*orders, case.first_lines > 0, packages, prelude, case.switch)!a}"
        (home / "start.py").write_bytes((launcher + ENTRY + call).encode())
        (home / "stdin").write_bytes(case.stdin)
        (home / "notes").touch()
        kept = ("SYSTEMROOT", "APPDATA", "USERPROFILE", "HOME", "LD_LIBRARY_PATH")
        environment = {name: os.environ[name] for name in kept if name in os.environ}
        environment.update(ENVIRONMENT, TMPDIR=str(work))
        with open(home / "stdin", "rb") as stdin:
            process = subprocess.Popen(
                [python, "-S", str(home / "start.py"), *case.args],
                cwd=work,
                env=environment,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
            )
        run = _Follower(process, case).follow(cancelled)
        added = sum(path.stat().st_size for path in work.rglob("*") if path.is_file())
        full = added - sum(map(len, files.values())) > disk
        return run._replace(
            stderr=run.stderr.replace(os.fsencode(work) + os.fsencode(os.sep), b""),
            exceeded=run.exceeded or ("disk" if full else ""),
            notes=(home / "notes").read_bytes().replace(b"\r\n", b"\n"),
        )


class _Follower:
    def __init__(self, process: subprocess.Popen[bytes], case: TestInput) -> None:
        self.process, self.case = process, case
        self.stdout, self.stderr = bytearray(), bytearray()
        self.enough = self.flooded = False
        self.cpu, self.memory = 0.0, 0

    def follow(self, cancelled: Callable[[], bool]) -> Run:
        limits = self.case.limits
        readers = [
            threading.Thread(target=self._drain, args=pair, daemon=True)
            for pair in ((self.process.stdout, self.stdout), (self.process.stderr, self.stderr))
        ]
        deadline = time.monotonic() + limits.wall + 1  # a second for a slow start
        late = False
        try:
            for reader in readers:
                reader.start()
            while not self._ended():
                late = time.monotonic() > deadline
                if late or self.enough or self.flooded or cancelled():
                    self._kill()
                time.sleep(0.002)
        finally:
            self._kill()
            self.process.wait()
        for reader in readers:
            reader.join(1)  # a process that the program started may hold the pipe open
        stdout, stderr = bytes(self.stdout), bytes(self.stderr)
        if self.enough:
            first = stdout.split(b"\n")[: self.case.first_lines]
            return Run(b"\n".join(first) + b"\n", stderr, 0, self.cpu)
        over = {
            "memory": self.memory > limits.memory_mb * MEGABYTE,
            "output": self.flooded,
            "cpu": self.cpu > limits.cpu_seconds + START_SECONDS,
            "wall": late,
        }
        exceeded = next((limit for limit in over if over[limit]), "")
        stdout = stdout[:KEPT] if exceeded else stdout
        return Run(stdout, stderr, self.process.returncode, self.cpu, exceeded)

    def _drain(self, pipe: IO[bytes], kept: bytearray) -> None:
        with pipe:
            while data := os.read(pipe.fileno(), KEPT):
                if kept is self.stderr:
                    kept[:] = (kept + data)[-KEPT // 8 :]
                elif not self.enough and not self.flooded:
                    kept += data
                    self.enough = 0 < self.case.first_lines <= kept.count(b"\n")
                    self.flooded = len(kept) > self.case.limits.output_mb * MEGABYTE

    def _ended(self) -> bool:
        if not hasattr(os, "wait4"):
            return self.process.poll() is not None
        pid, status, usage = os.wait4(self.process.pid, os.WNOHANG)
        if pid:
            self.cpu = usage.ru_utime + usage.ru_stime
            self.memory = self._peak_memory(usage.ru_maxrss)
            signal = os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0
            self.process.returncode = -signal or os.WEXITSTATUS(status)
        return bool(pid)

    @staticmethod
    def _peak_memory(reported: int) -> int:
        import resource

        # The figure starts from our own peak, so below that it says nothing of the program.
        if reported <= resource.getrusage(resource.RUSAGE_SELF).ru_maxrss:
            return 0
        return reported * (1 if sys.platform == "darwin" else 1024)

    def _kill(self) -> None:
        if self.process.returncode is None:
            with contextlib.suppress(OSError):
                os.kill(self.process.pid, 9)  # Popen.kill() would reap it, and lose its usage
