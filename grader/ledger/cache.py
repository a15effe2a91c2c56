"""Work that can be done again with no change to any grade, kept under reports/ to save time."""

import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from grader.files import code_digest
from grader.ledger.seals import AMONG, as_json

Value = TypeVar("Value")

CACHE = ".cache.sqlite3"  # in reports/


class Cache:
    """It never fails: what cannot be read is a miss, and a damaged file is replaced."""

    def __init__(self, path: Path | None) -> None:
        """With no path, the cache lasts only as long as the command."""
        self._path = path
        self._db: sqlite3.Connection | None = None

    def get(self, key: str, kind: type[Value]) -> Value | None:
        return self.get_many([key], kind).get(key)

    def get_many(self, keys: Iterable[str], kind: type[Value]) -> dict[str, Value]:
        query = f"SELECT key, value FROM work WHERE key {AMONG} AND code = ?"
        found, decode = {}, msgspec.msgpack.Decoder(kind).decode
        for key, value in self._ask(query, (as_json([*keys]), code_digest())):
            with suppress(TypeError, zlib.error, msgspec.DecodeError):
                found[key] = decode(zlib.decompress(value))
        return found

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
