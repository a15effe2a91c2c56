"""The Linux calls that the standard library does not wrap."""

from __future__ import annotations

import ctypes
import os

PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 4, 22, 38
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446  # the same on every architecture
SIGKILL, MFD_CLOEXEC = 9, 1

_machine = os.uname().machine
_libc = ctypes.CDLL(None, use_errno=True)
_prctl = _libc.prctl
_prctl.argtypes = [ctypes.c_int] + [ctypes.c_ulong] * 4


def _checked(result: int, call: str) -> int:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"{call}: {os.strerror(number)}")
    return result


def prctl(option: int, first: int, second: int = 0) -> None:
    _checked(_prctl(option, first, second, 0, 0), f"prctl {option}")


def landlock(number: int, *arguments: int | bytes) -> int:
    wide = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    return _checked(_libc.syscall(ctypes.c_long(number), *wide), "Landlock")


def memory_file(name: bytes) -> int:
    """os.memfd_create() is missing from builds for an old C library, as conda's are."""
    number = {"x86_64": 319, "aarch64": 279}[_machine]
    return _checked(_libc.syscall(ctypes.c_long(number), name, ctypes.c_long(MFD_CLOEXEC)), "memfd")


def execute(command: tuple[str, ...], environment: dict[str, str], password: bytes) -> None:
    """See seccomp.py for the password."""
    arguments, variables = (
        (ctypes.c_char_p * (len(words) + 1))(*map(os.fsencode, words))
        for words in (command, [f"{name}={value}" for name, value in environment.items()])
    )
    number = ctypes.c_long({"x86_64": 59, "aarch64": 221}[_machine])
    halves = map(ctypes.c_long, memoryview(password).cast("I"))
    _checked(_libc.syscall(number, arguments[0], arguments, variables, *halves), command[0])


def drop_capabilities() -> None:
    version_3_of_this_process = (ctypes.c_uint32 * 2)(0x20080522, 0)
    _checked(_libc.capset(version_3_of_this_process, bytes(24)), "capset")


class Filter:
    """A seccomp program laid out in memory, so that a forked child only fills in its pid."""

    def __init__(self, program: bytes, pid_offsets: list[int]) -> None:
        self._memory = ctypes.create_string_buffer(program, len(program))
        self._words = memoryview(self._memory).cast("B").cast("I")
        self._header = (ctypes.c_uint64 * 2)(len(program) // 8, ctypes.addressof(self._memory))
        self._address = ctypes.addressof(self._header)
        self._pid_offsets = pid_offsets

    def install(self, pid: int = 0) -> None:
        for offset in self._pid_offsets:
            self._words[offset // 4] = pid
        prctl(PR_SET_SECCOMP, 2, self._address)
