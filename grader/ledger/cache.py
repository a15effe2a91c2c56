"""Results already worked out, kept under reports/. Losing them costs only time."""

import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

Value = TypeVar("Value")
COMMIT_SECONDS = 0.5  # what a killed run loses, at most


class Cache:
    def __init__(self, path: Path | None) -> None:
        """With no path, the cache lasts only as long as the command."""
        try:
            self._open(path)
        except sqlite3.DatabaseError as error:
            if path is None or isinstance(error, sqlite3.OperationalError):
                raise
            self._db.close()
            path.unlink()  # damaged, as a power cut can leave it
            self._open(path)
        self._committed = time.monotonic()

    def _open(self, path: Path | None) -> None:
        self._db = sqlite3.connect(path or "", timeout=60)
        self._db.execute("PRAGMA synchronous = OFF")
        self._db.execute("CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, value BLOB)")

    def get(self, key: str, kind: type[Value]) -> Value | None:
        row = self._db.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchone()
        try:
            return msgspec.msgpack.decode(row[0], type=kind) if row else None
        except msgspec.DecodeError:
            return None

    def put(self, items: Sequence[tuple[str, object]]) -> None:
        self._db.executemany(
            "INSERT OR REPLACE INTO kept VALUES (?, ?)",
            [(key, msgspec.msgpack.encode(value)) for key, value in items],
        )
        if time.monotonic() - self._committed > COMMIT_SECONDS:
            self._db.commit()
            self._committed = time.monotonic()

    def close(self) -> None:
        try:
            self._db.commit()
        finally:
            self._db.close()
