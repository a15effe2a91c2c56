"""Work that can be done again with no change to any grade, kept under reports/ to save time."""

import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from grader.files import code_digest

Value = TypeVar("Value")


class Cache:
    """It never fails: what cannot be read is a miss, and a damaged file is replaced."""

    def __init__(self, path: Path | None) -> None:
        """With no path, the cache lasts only as long as the command."""
        self._path = path
        self._db: sqlite3.Connection | None = None

    def get(self, key: str, kind: type[Value]) -> Value | None:
        rows = self._ask("SELECT value FROM work WHERE key = ? AND code = ?", (key, code_digest()))
        with suppress(IndexError, TypeError, zlib.error, msgspec.DecodeError):
            return msgspec.msgpack.decode(zlib.decompress(rows[0][0]), type=kind)
        return None

    def put(self, items: Sequence[tuple[str, object]]) -> None:
        self._ask(
            "INSERT OR REPLACE INTO work VALUES (?, ?, ?)",
            # Compressed for the sake of its checksum.
            *((key, code_digest(), zlib.compress(msgspec.msgpack.encode(x))) for key, x in items),
        )

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _ask(self, statement: str, *values: tuple[Any, ...]) -> list[Any]:
        for _ in range(2):
            try:
                db = self._db or self._open()
                with db:
                    return [row for one in values for row in db.execute(statement, one)]
            except (sqlite3.Error, OSError) as error:
                if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                    break
                self.close()
                with suppress(OSError):
                    if self._path:
                        self._path.unlink()
        return []

    def _open(self) -> sqlite3.Connection:
        if self._path:
            self._path.parent.mkdir(exist_ok=True)
        db = self._db = sqlite3.connect(self._path or "", timeout=2)
        db.execute("PRAGMA synchronous = OFF")
        db.execute("CREATE TABLE IF NOT EXISTS work (key TEXT PRIMARY KEY, code TEXT, value BLOB)")
        oldest = db.execute("SELECT code FROM work ORDER BY rowid LIMIT 1").fetchone()
        if oldest and oldest[0] != code_digest():
            with db:
                db.execute("DELETE FROM work WHERE code != ?", (code_digest(),))
        return db
