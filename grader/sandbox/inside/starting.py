"""`subprocess` for a pytest case, which may start Python and nothing else.

In the sandbox the supervisor starts it, confined as a test is: see company.py.
"""

from __future__ import annotations

import errno
import os
import re
import shlex
import subprocess
import sys
from array import array
from contextlib import ExitStack
from socket import SCM_RIGHTS, SOL_SOCKET, socket, socketpair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection
    from types import FrameType
    from typing import Any

REQUESTS = 99  # its descriptor: see stand_ins.py
SIGKILL = 9
PYTHON = re.compile(r"py(thon[\d.]*)?(\.exe)?", re.IGNORECASE)
REDIRECTIONS = {"<": ("stdin", "rb"), ">": ("stdout", "wb"), ">>": ("stdout", "ab")}
ADVICE = "a test may start only Python, as in `python3 main.py 7 < in.txt > out.txt`"


def allow_python(program: Collection[str]) -> None:
    """Let the test start Python. The sources named in `program` still may not."""
    Python.barred = {os.path.abspath(file) for file in program}
    vars(subprocess)["Popen"] = ConfinedPython if _has_a_supervisor() else Python


class Python(subprocess.Popen):  # type: ignore[type-arg]
    barred: Collection[str] = ()
    _child_created = False

    def __init__(self, args: Any, *more: Any, shell: bool = False, **options: Any) -> None:
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename not in self.barred:
            frame = frame.f_back
        if frame:
            raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))
        is_one = isinstance(args, (str, bytes, os.PathLike))
        words = [os.fsdecode(word) for word in ([args] if is_one else args)]
        with ExitStack() as files:
            if shell:
                words, redirections = _read_as_a_shell(words[0])
                for sign, file in redirections:
                    stream, mode = REDIRECTIONS[sign]
                    path = os.path.join(options.get("cwd") or "", file)
                    options[stream] = files.enter_context(open(path, mode))
            if PYTHON.fullmatch(os.path.basename(words[0])):
                del words[0]
            elif not words[0].endswith(".py"):
                raise PermissionError(errno.EPERM, ADVICE)
            super().__init__([sys.executable, *words], *more, **options)
        self.args = args


class ConfinedPython(Python):
    """It has a line to the supervisor, which takes signals and gives the exit status."""

    def _execute_child(self, args: list[str], *details: Any) -> None:
        folder, environment = details[4:6]
        pipes = details[9:15]  # for each of three streams, the end that reads and that which writes
        streams = [x if x >= 0 else at for at, x in enumerate((pipes[0], pipes[3], pipes[5]))]
        variables = {
            os.fsdecode(name): os.fsdecode(value)
            for name, value in (os.environ if environment is None else environment).items()
        }
        command = os.path.abspath(folder or "."), args[1:], variables
        self._line, theirs = socketpair()
        rights = SOL_SOCKET, SCM_RIGHTS, array("i", [theirs.fileno(), *streams])
        with theirs, socket(fileno=os.dup(REQUESTS)) as requests:
            requests.sendmsg([ascii(command).encode()], [rights])
        self._child_created = True
        self._close_pipe_fds(*pipes)  # type: ignore[attr-defined]

    def wait(self, timeout: float | None = None) -> int:
        if self.returncode is None:
            self._line.settimeout(None if timeout is None else max(timeout, 0))
            try:
                self.returncode = int(self._line.recv(16) or -SIGKILL)
            except ConnectionError:
                self.returncode = -SIGKILL
            except OSError:
                raise subprocess.TimeoutExpired(self.args, timeout or 0) from None
            self._line.close()
        return int(self.returncode)

    def poll(self) -> int | None:
        try:
            return self.wait(0)
        except subprocess.TimeoutExpired:
            return None

    def send_signal(self, sig: int) -> None:
        try:
            self._line.send(bytes([sig]))
        except OSError:
            return  # It has ended.

    def __del__(self) -> None:
        if self._child_created:
            self._line.close()


def _read_as_a_shell(line: str) -> tuple[list[str], list[tuple[str, str]]]:
    reader = shlex.shlex(line, posix=True, punctuation_chars=True)
    reader.whitespace_split = True
    words, redirections = [], []
    for word in reader:
        if word in REDIRECTIONS:
            redirections.append((word, next(reader, "")))
        elif word in ("|", "||", "&", "&&", ";", "(", ")", "<<", "<<<", ">&", "&>"):
            raise PermissionError(errno.EPERM, ADVICE)
        else:
            words.append(word)
    return words, redirections


def _has_a_supervisor() -> bool:
    try:
        return bool(os.fstat(REQUESTS))
    except OSError:
        return False
