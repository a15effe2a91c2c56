"""Type a dialogue's lines, each when the program waits for input. The kit uses this too."""

from __future__ import annotations

import os

PAUSE = b"\0\x1e"  # as in model/runs.py, which does not reach the sandbox
LOOK_SECONDS = 0.001
READING = {"x86_64": (b"0", b"19"), "aarch64": (b"63", b"65")}  # the numbers of read and readv


def can_watch_programs() -> bool:
    """Only Linux tells what another process is waiting for."""
    return os.path.exists("/proc/self/syscall") and os.uname().machine in READING


class Typist:
    """It holds the end of the pipe that is the program's stdin."""

    def __init__(self, text: bytes, typing: str, pipe: int) -> None:
        self._lines, self._closes, self._pipe = text.splitlines(True), typing == "close", pipe
        self._pipe_name = f"pipe:[{os.fstat(pipe).st_ino}]"
        self.is_over = False  # whether the program asked for more than there is
        self.could_look = False  # A system may forbid it, which is then no fault of the program.

    def is_awaited_by(self, pid: int) -> bool:
        """Tell whether the program has read all that was typed, and is blocked in reading more."""
        import fcntl
        import termios

        if (
            self._pipe < 0
            or self.is_over
            or any(fcntl.ioctl(self._pipe, termios.FIONREAD, bytes(4)))
        ):
            return False
        try:
            return any(self._is_reading(pid, task) for task in os.listdir(f"/proc/{pid}/task"))
        except (FileNotFoundError, ProcessLookupError, PermissionError):  # It has just ended.
            return False

    def _is_reading(self, pid: int, task: str) -> bool:
        with open(f"/proc/{pid}/task/{task}/syscall", "rb") as file:
            call, *arguments = file.read().split()
        self.could_look = True
        if call not in READING[os.uname().machine]:
            return False
        return os.readlink(f"/proc/{pid}/fd/{int(arguments[0], 16)}") == self._pipe_name

    def offer(self, data: bytes) -> int:
        """Write what fits in the pipe, which must not block, and return how much is done with."""
        try:
            return os.write(self._pipe, data)
        except BlockingIOError:
            return 0
        except OSError:  # It reads no more.
            return len(data)

    def answer(self) -> None:
        """A line fits in the empty pipe, so this never blocks."""
        if self._lines:
            try:
                os.write(self._pipe, self._lines.pop(0))
            except BrokenPipeError:
                self.close()
        elif self._closes:
            self.close()
        else:
            self.is_over = True

    def close(self) -> None:
        if self._pipe >= 0:
            os.close(self._pipe)
            self._pipe = -1
