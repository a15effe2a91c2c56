"""The ledger's tables, and opening it. docs/rules.md describes the format."""

import sqlite3
from contextlib import closing
from pathlib import Path

from grader.model.errors import GraderError

APPLICATION_ID = 0x47524452  # "GRDR"
TABLES = {
    "entries": "id INTEGER PRIMARY KEY, voids INTEGER REFERENCES entries, body TEXT NOT NULL",
    "attempts": "id INTEGER PRIMARY KEY, entry INTEGER NOT NULL REFERENCES entries, "
    "body TEXT NOT NULL",
    "readings": "id INTEGER PRIMARY KEY, entry INTEGER NOT NULL REFERENCES entries, "
    "assignment TEXT NOT NULL, sender TEXT NOT NULL, origin TEXT NOT NULL, program TEXT NOT NULL",
    "files": "program TEXT, path TEXT, content BLOB NOT NULL, PRIMARY KEY (program, path)",
    "marks": "id INTEGER PRIMARY KEY, assignment TEXT NOT NULL, student TEXT NOT NULL, "
    "attempt INTEGER REFERENCES attempts, status TEXT NOT NULL, body TEXT NOT NULL",
    "secret": "value BLOB NOT NULL",
}
# MIGRATIONS[n] takes a ledger from version n to n + 1. A released step never changes.
MIGRATIONS = [
    [
        *(f"CREATE TABLE {name} ({columns})" for name, columns in TABLES.items()),
        *(
            f"CREATE TRIGGER no_{verb}_{name} BEFORE {verb} ON {name} "
            "BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END"
            for name in TABLES
            for verb in ("update", "delete")
        ),
        "CREATE INDEX marks_by_student ON marks (assignment, student)",
        "INSERT INTO secret VALUES (randomblob(32))",
        f"PRAGMA application_id = {APPLICATION_ID}",
    ],
]
VERSION = len(MIGRATIONS)


def connect(path: Path, *, scratch: bool) -> sqlite3.Connection:
    """With `scratch`, work on a temporary copy and leave the file as it is."""
    # The default rollback journal keeps the ledger one file, and works on network drives.
    connection = sqlite3.connect("" if scratch else path, timeout=60, isolation_level=None)
    try:
        if scratch and path.exists():
            with closing(sqlite3.connect(path, timeout=60)) as original:
                original.backup(connection)
        if _version(connection, path) < VERSION:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for step in MIGRATIONS[_version(connection, path) :]:
                    for statement in step:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {VERSION}")
    except BaseException:
        connection.close()
        raise
    return connection


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version, application, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if tables and application != APPLICATION_ID:
        raise GraderError(f"{path.name} is not a grader's ledger. It was left untouched.")
    if version > VERSION:
        raise GraderError(
            f"{path.name} was written by a newer release (format {version}; this one reads up to "
            f"{VERSION}). It was left untouched. Upgrade grader."
        )
    return int(version)
