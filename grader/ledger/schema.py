"""The ledger's tables, and the steps between its formats. docs/architecture.md describes them."""

import sqlite3
from pathlib import Path

from grader.ledger.format1 import adopt_verdicts

APPLICATION_ID = 0x47524452  # "GRDR"
VERSION = 2

# Queries must spell these just as the indexes do.
KIND = "json_extract(body, '$.kind')"
KEY = "json_extract(body, '$.key')"
ASSIGNMENT = "json_extract(body, '$.assignment')"
SENDER = "json_extract(body, '$.sender.key')"
PLATFORM = "json_extract(body, '$.sender.platform')"
PROGRAM = "json_extract(body, '$.program')"


def migrate(db: sqlite3.Connection, version: int, cache: Path) -> None:
    """Call inside a transaction. A step that has been released never changes."""
    if version < 1:
        _to_format_1(db)
    if version < 2:
        _to_format_2(db)
        adopt_verdicts(db, cache)
    db.execute(f"PRAGMA user_version = {VERSION}")


def _to_format_1(db: sqlite3.Connection) -> None:
    _add_tables(
        db,
        entries="id INTEGER PRIMARY KEY, voids INTEGER REFERENCES entries, body TEXT NOT NULL",
        attempts="id INTEGER PRIMARY KEY, entry INTEGER NOT NULL REFERENCES entries, "
        "body TEXT NOT NULL",
        readings="id INTEGER PRIMARY KEY, entry INTEGER NOT NULL REFERENCES entries, "
        "assignment TEXT NOT NULL, sender TEXT NOT NULL, origin TEXT NOT NULL, "
        "program TEXT NOT NULL",
        files="program TEXT, path TEXT, content BLOB NOT NULL, PRIMARY KEY (program, path)",
        marks="id INTEGER PRIMARY KEY, assignment TEXT NOT NULL, student TEXT NOT NULL, "
        "attempt INTEGER REFERENCES attempts, status TEXT NOT NULL, body TEXT NOT NULL",
        secret="value BLOB NOT NULL",
    )
    db.execute("CREATE INDEX marks_by_student ON marks (assignment, student)")
    db.execute("INSERT INTO secret VALUES (randomblob(32))")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _to_format_2(db: sqlite3.Connection) -> None:
    _add_tables(
        db,
        evaluations="id INTEGER PRIMARY KEY, assignment TEXT NOT NULL, program TEXT NOT NULL, "
        "test TEXT NOT NULL, verdict TEXT NOT NULL, cpu_seconds REAL NOT NULL, "
        "cause TEXT NOT NULL, output TEXT NOT NULL, sandbox TEXT NOT NULL, python TEXT NOT NULL, "
        "at TEXT, feedback BLOB",
        findings="id INTEGER PRIMARY KEY, assignment TEXT NOT NULL, program TEXT NOT NULL, "
        "body TEXT NOT NULL",
        charges="id INTEGER PRIMARY KEY, attempt INTEGER NOT NULL REFERENCES attempts, "
        "state TEXT NOT NULL, cause TEXT NOT NULL",
        rereadings="attempt INTEGER PRIMARY KEY REFERENCES attempts, program TEXT NOT NULL",
    )
    for name, columns in {
        "evaluations_by_program": "evaluations (assignment, program)",
        "findings_by_program": "findings (assignment, program)",
        "entries_by_kind": f"entries ({KIND})",
        "entries_by_key": f"entries ({KEY}) WHERE {KEY} IS NOT NULL",
        "entries_that_void": "entries (voids) WHERE voids IS NOT NULL",
        "attempts_by_entry": "attempts (entry)",
        "attempts_by_assignment": f"attempts ({ASSIGNMENT})",
        "attempts_by_sender": f"attempts ({SENDER})",
        "attempts_by_platform": f"attempts ({PLATFORM})",
        "attempts_by_program": f"attempts ({PROGRAM})",
    }.items():
        db.execute(f"CREATE INDEX {name} ON {columns}")
    db.execute(
        "INSERT INTO charges SELECT NULL, attempt, 'excused', 'a grader-error' FROM marks "
        "WHERE status = 'grader-error' AND id IN (SELECT min(id) FROM marks GROUP BY attempt)"
    )


def _add_tables(db: sqlite3.Connection, **tables: str) -> None:
    for name, columns in tables.items():
        db.execute(f"CREATE TABLE {name} ({columns})")
        for verb in ("update", "delete"):
            db.execute(
                f"CREATE TRIGGER no_{verb}_{name} BEFORE {verb} ON {name} "
                "BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END"
            )
