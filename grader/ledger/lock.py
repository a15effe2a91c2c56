"""One command at a time per course. SQLite's lock is portable, and ends with its process."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def exclusive(path: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    with closing(sqlite3.connect(path, timeout=0.25, isolation_level=None)) as connection:
        waiting = False
        while True:  # in short waits, so that Ctrl-C is heard
            try:
                connection.execute("PRAGMA journal_mode = OFF")
                connection.execute("BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_BUSY":
                    raise
            if not waiting:
                waiting = True
                on_wait()
        yield
