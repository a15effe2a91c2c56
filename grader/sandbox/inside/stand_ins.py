"""Harmless parts of the standard library that the kernel cannot confine, done another way.

Landlock does not cover a file's mode, times or links, so those calls are denied everywhere.
Inside the working folder the supervisor makes them instead: see file_requests.py.
"""

from __future__ import annotations

import os
import posix
import pwd
import sys
from _thread import allocate_lock, get_ident

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

USER = "student"
EPERM, EXDEV = 1, 18
REQUESTS = 99  # the descriptor that leads to the supervisor
_asking = allocate_lock()
_folder = os.getcwd()
_rename = os.rename


def install() -> None:
    for function in (chmod, fchmod, chown, utime, truncate, link, symlink, rename, getlogin):
        _replace(function.__name__, function)
    _replace("replace", rename)
    entry = pwd.struct_passwd((USER, "x", os.getuid(), os.getgid(), "", _folder, "/bin/sh"))
    vars(pwd).update(getpwuid=_only_for(entry.pw_uid, entry), getpwnam=_only_for(USER, entry))
    # Thread pools take their locks from here, and the real ones live in a shared folder.
    locks = sys.modules["_multiprocessing"] = type(sys)("_multiprocessing")
    vars(locks).update(SemLock=SemLock, sem_unlink=lambda name: None, flags={})


class _Builtin:
    """Like a built-in function, it does not become a method when a class holds it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function, self.__name__ = function, function.__name__

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self._function(*arguments, **options)


def _replace(name: str, function: Callable[..., Any]) -> None:
    real, ours = getattr(os, name), _Builtin(function)
    for able in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
        if real in able:
            able.add(ours)
    vars(os)[name] = vars(posix)[name] = ours


def _only_for(wanted: object, entry: object) -> Callable[[object], object]:
    return lambda key: {wanted: entry}[key]


def getlogin() -> str:
    return USER


def chmod(path: Any, mode: int, *, dir_fd: Any = None, follow_symlinks: bool = True) -> None:
    _ask([path], b"chmod", _inside(path, dir_fd, follow_symlinks), b"%d" % mode)


def fchmod(fd: int, mode: int) -> None:
    chmod(fd, mode)


def chown(
    path: Any, uid: int, gid: int, *, dir_fd: Any = None, follow_symlinks: bool = True
) -> None:
    _inside(path, dir_fd, follow_symlinks)
    os.stat(path, dir_fd=dir_fd)
    if uid not in (-1, os.getuid()) or gid not in (-1, os.getgid()):
        raise OSError(EPERM, os.strerror(EPERM), path)


def utime(
    path: Any, times: Any = None, *, ns: Any = (), dir_fd: Any = None, follow_symlinks: bool = True
) -> None:
    moments = [int(one * 1e9) for one in times] if times else ns
    _ask([path], b"utime", _inside(path, dir_fd, follow_symlinks), *(b"%d" % n for n in moments))


def truncate(path: Any, length: int) -> None:
    descriptor = os.dup(path) if isinstance(path, int) else os.open(path, os.O_WRONLY)
    try:
        os.ftruncate(descriptor, length)
    finally:
        os.close(descriptor)


def link(
    src: Any,
    dst: Any,
    *,
    src_dir_fd: Any = None,
    dst_dir_fd: Any = None,
    follow_symlinks: bool = True,
) -> None:
    _ask([src, dst], b"link", _inside(src, src_dir_fd, False), _inside(dst, dst_dir_fd, False))


def symlink(src: Any, dst: Any, target_is_directory: bool = False, *, dir_fd: Any = None) -> None:
    _ask([src, dst], b"symlink", _inside(dst, dir_fd, False), os.fsencode(src))


def rename(src: Any, dst: Any, *, src_dir_fd: Any = None, dst_dir_fd: Any = None) -> None:
    try:
        return _rename(src, dst, src_dir_fd=src_dir_fd, dst_dir_fd=dst_dir_fd)
    except OSError as error:
        if error.errno != EXDEV:  # which the first Landlock gives for any move between folders
            raise
    return _ask(
        [src, dst], b"rename", _inside(src, src_dir_fd, False), _inside(dst, dst_dir_fd, False)
    )


def _inside(path: Any, dir_fd: int | None, follow: bool) -> bytes:
    """The path from the working folder, with no link on the way."""
    if isinstance(path, int):
        whole = os.readlink(f"/proc/self/fd/{path}")
    else:
        start = os.getcwd() if dir_fd is None else os.readlink(f"/proc/self/fd/{dir_fd}")
        whole = os.path.join(start, os.fsdecode(path))
        head, tail = os.path.split(whole.rstrip("/"))
        whole = os.path.realpath(whole) if follow else os.path.join(os.path.realpath(head), tail)
    relative = os.path.relpath(whole, _folder)
    if relative.partition("/")[0] == "..":
        raise OSError(EPERM, os.strerror(EPERM), path)
    return os.fsencode(relative)


def _ask(paths: list[Any], *words: bytes) -> None:
    with _asking:
        os.write(REQUESTS, b"\0".join(words))
        number = int(os.read(REQUESTS, 16))
    if number:
        raise OSError(number, os.strerror(number), paths[0], None, *paths[1:])


class SemLock:
    """That of _multiprocessing, for the threads of one process."""

    SEM_VALUE_MAX = 2**31 - 1
    name = handle = None

    def __init__(self, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> None:
        from threading import Semaphore

        self.kind, self.maxvalue = kind, maxvalue  # a kind of 0 is recursive
        self._semaphore: Any = Semaphore(value)
        self._owner = self._held = 0

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        again = self.kind == 0 and self._is_mine()
        if not again and not self._semaphore.acquire(block, timeout if block else None):
            return False
        self._owner, self._held = get_ident(), self._held + 1
        return True

    def release(self, *_: object) -> None:
        if self.kind and self._get_value() >= self.maxvalue:
            raise ValueError("semaphore or lock released too many times")
        self._held -= 1
        if self.kind or not self._held:
            self._semaphore.release()

    __enter__, __exit__ = acquire, release

    def _count(self) -> int:
        return self._held

    def _is_mine(self) -> bool:
        return self._held > 0 and self._owner == get_ident()

    def _get_value(self) -> int:
        return int(self._semaphore._value)

    def _is_zero(self) -> bool:
        return not self._get_value()
