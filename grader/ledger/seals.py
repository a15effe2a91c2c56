"""Every row ends with a checksum of the rest, so that a change of even one bit is noticed."""

import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import msgspec

from grader.model.errors import GraderError

ROWS_AT_ONCE = 20_000  # a reader holds up writers, so a whole table is read in parts

AMONG = "IN (SELECT value FROM json_each(?))"  # it takes a list, as JSON

Row = tuple[Any, ...]


class Damaged(GraderError):
    def __init__(self, path: Path, cause: str) -> None:
        self.path, self.cause = path, cause
        super().__init__(
            f"{path} is damaged: {cause}. It was left untouched. Put your latest backup in its "
            "place with `grader restore DIR`. With no backup, move the file away to start a new "
            "one, which will lack all that this one holds."
        )


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def seal(*values: object) -> int:
    return zlib.crc32(msgspec.msgpack.encode(values))


class SealedTables:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self.db, self.path = db, path

    def add(self, table: str, rows: Iterable[Sequence[object]]) -> int:
        """Number the rows and add them. Call it while writing. Returns the last one's id."""
        last = self.last_id(table)
        numbered = [(number, *row) for number, row in enumerate(rows, last + 1)]
        self.put(table, numbered)
        return last + len(numbered)

    def put(self, table: str, rows: Sequence[Row], verb: str = "INSERT") -> None:
        """Add rows that have their own keys."""
        if rows:
            places = "?, " * len(rows[0])
            statement = f"{verb} INTO {table} VALUES ({places}?)"
            self.db.executemany(statement, [(*row, seal(*row)) for row in rows])

    def select(self, table: str, condition: str, *values: object) -> list[Row]:
        """Return whole rows without their seals, oldest first."""
        query = f"SELECT * FROM {table} WHERE {condition} ORDER BY +rowid"
        crc32, encode = zlib.crc32, msgspec.msgpack.Encoder().encode
        rows = []
        try:
            sealed_rows = self.db.execute(query, values).fetchall()
        except UnicodeDecodeError as error:
            raise Damaged(self.path, f"the columns of `{table}` cannot be read") from error
        for sealed in sealed_rows:
            if crc32(encode(row := sealed[:-1])) != sealed[-1]:
                raise Damaged(self.path, f"a record in `{table}` is not as it was written")
            rows.append(row)
        return rows

    def last_id(self, table: str) -> int:
        return int(self.db.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0] or 0)

    def verify(self, table: str, *, numbered: bool = True) -> None:
        """Check every row. Numbered rows have no gaps, so that one that is lost shows too."""
        last = self.last_id(table)
        if not numbered:
            self.select(table, "1")
            return
        for start in range(0, last, ROWS_AT_ONCE):
            end = min(last, start + ROWS_AT_ONCE)
            if len(self.select(table, "rowid > ? AND rowid <= ?", start, end)) != end - start:
                raise Damaged(self.path, f"a record of `{table}` is missing")


def check_pages(db: sqlite3.Connection, path: Path) -> None:
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(path, verdict.splitlines()[-1])
