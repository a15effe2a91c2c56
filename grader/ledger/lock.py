"""Locks between commands. Each guards one short job, and ends with its process."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from grader.files import write_whole
from grader.model.errors import GraderError

WAIT_SECONDS = 120


class Locked(GraderError):
    pass


def state_folder(root: Path) -> Path:
    """For what commands share while they run. Nothing in it needs a backup."""
    folder = root / ".grader"
    if not (folder / ".gitignore").exists():
        write_whole(folder / ".gitignore", "*\n")
    return folder


@contextmanager
def serving(root: Path) -> Iterator[None]:
    """Each server holds a lock of its own for as long as it runs."""
    name = f"server-{os.urandom(8).hex()}"
    try:
        with locked(root, name):
            yield
    finally:
        (state_folder(root) / f"{name}.lock").unlink(missing_ok=True)


def is_being_served(root: Path) -> bool:
    for path in state_folder(root).glob("server-*.lock"):
        try:
            with locked(root, path.stem, seconds=0):
                continue
        except Locked:
            return True
    return False


@contextmanager
def locked(root: Path, name: str, seconds: float = WAIT_SECONDS) -> Iterator[None]:
    lock = FileLock(state_folder(root) / f"{name}.lock")
    try:
        lock.acquire(seconds)
    except Timeout:
        raise Locked(
            f"{lock.lock_file} was still held after {seconds:g} s. If no other command is running "
            "on this course, move the course from its network drive to a local disk."
        ) from None
    try:
        yield
    finally:
        lock.release()
