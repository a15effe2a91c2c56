"""What a program may not do: name it after a failure, and make it fail in the kit too."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

# Outside Python's own folders, the files that the standard library reads.
READABLE = (
    *("/dev/zero", "/dev/random", "/dev/urandom", "/etc/ld.so.cache", "/etc/localtime"),
    *("/usr/lib/locale", "/usr/share/zoneinfo", "/usr/share/locale", "/etc/os-release"),
    *(f"{sys.base_prefix}/share/zoneinfo", sys.executable),
    *(f"/etc/{place}mime.types" for place in ("", "httpd/", "httpd/conf/", "apache/", "apache2/")),
    *("/usr/local/etc/mime.types", "/usr/local/etc/httpd/conf/mime.types"),
)
STARTING = {
    *("fork", "forkpty", "exec", "execv", "execve", "posix_spawn", "spawn", "startfile", "Popen"),
    *("fork_exec", "CreateProcess"),
}
STARTERS = ("resource_tracker.py", "grader.sandbox.inside.starting")
NETWORK = ("socket.__new__", "socket.getaddrinfo", "socket.gethostbyname")
# Audit events, with how many of their first arguments are paths.
CHANGING = {"rename": 2, "link": 2, "symlink": 2, "remove": 1, "mkdir": 1, "rmdir": 1}
CHANGING.update(dict.fromkeys(("chmod", "chown", "utime", "truncate"), 1))


def refusal(error: BaseException | None, folder: str) -> str:
    """What the program tried, if that is what ended it: process, network or file."""
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        if isinstance(error, OSError) and (found := _kind(error, folder)):
            return found
        error = error.__cause__ or error.__context__
    return ""


def _kind(error: OSError, folder: str) -> str:
    names: set[str] = set()  # those that the innermost frame uses
    modules, trace = set(), error.__traceback__
    while trace:
        module = str(trace.tb_frame.f_globals.get("__name__")).partition(".")[0]
        modules.add(module)
        names = names if module == "grader" else set(trace.tb_frame.f_code.co_names)
        trace = trace.tb_next
    denied = isinstance(error, PermissionError)
    if denied and modules & {"subprocess", "multiprocessing"}:
        return "process"
    if "socket" in modules and (denied or type(error).__name__ == "gaierror"):
        return "network"
    for path in (error.filename, error.filename2):
        if isinstance(path, (str, os.PathLike)):
            from_windows = str(path)[1:3] in (":\\", ":/") and os.name != "nt"
            if from_windows or not is_within(str(path), [folder]):
                return "file"
    return "process" if denied and not error.filename and names & STARTING else ""


def is_within(path: str, folders: list[str]) -> bool:
    whole = os.path.normcase(os.path.abspath(path)) + os.sep
    return any(whole.startswith(os.path.normcase(one).rstrip(os.sep) + os.sep) for one in folders)


def refuse_as_the_sandbox_does(folder: str) -> None:
    """For a student's own computer. This tells of mistakes, and stops no attack."""
    writable = [folder, os.path.abspath(os.devnull), "/dev/stdin", "/dev/stdout", "/dev/stderr"]
    writable += ["/dev/fd", "/proc/self/fd"]
    readable = [*writable, *READABLE, sys.prefix, sys.base_prefix, *filter(None, sys.path)]
    readable += map(os.path.realpath, readable[:])

    def check(paths: tuple[Any, ...], allowed: list[str]) -> None:
        for path in paths:
            if isinstance(path, (str, bytes, os.PathLike)):
                name = os.fsdecode(path)
                if not is_within(name, allowed):
                    raise PermissionError(13, "Permission denied", name)

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        module, _, action = event.rpartition(".")
        if event == "open":
            writing = arguments[2] & (os.O_WRONLY | os.O_RDWR)
            check(arguments[:1], writable if writing else readable)
        elif event in ("os.listdir", "os.scandir"):
            check(arguments[:1], readable)
        elif module == "os" and action in CHANGING:
            check(arguments[: CHANGING[action]], writable)
        elif ((module and action in STARTING) or event in NETWORK) and not _is_plumbing(
            sys._getframe()
        ):
            raise PermissionError(1, "Operation not permitted")

    vars(os)["system"] = lambda command: 127 << 8  # as from a shell that could not start
    sys.addaudithook(hook)


def _is_plumbing(frame: FrameType | None) -> bool:
    """asyncio needs a pair of sockets, and a thread pool a process that tracks its locks.

    A pytest case may start Python.
    """
    while frame:
        code = frame.f_code
        if code.co_name.endswith("socketpair") or code.co_filename.endswith(STARTERS):
            return True
        frame = frame.f_back
    return False
