"""The ledger's tables. docs/architecture.md describes them, and upgrade/ brings old ones here."""

import sqlite3
from contextlib import closing
from os import urandom
from pathlib import Path

from grader.ledger.seals import SealedTables

APPLICATION_ID = 0x47524452  # "GRDR"
VERSION = 4
LEDGER, ACCOUNTS = "ledger.sqlite3", "accounts.sqlite3"

# Each begins with an id and ends with a seal. An `entry` is the id of an event.
NUMBERED = {
    "entries": "kind TEXT, assignment TEXT, key TEXT, body TEXT",
    "attempts": "entry INTEGER, assignment TEXT, sender TEXT, platform TEXT, time REAL, body TEXT",
    "readings": "entry INTEGER, assignment TEXT, sender TEXT, origin TEXT, program TEXT",
    "matches": "entry INTEGER, body TEXT",
    "teams": "entry INTEGER, assignment TEXT, body TEXT",
    "evaluations": "assignment TEXT, program TEXT, test TEXT, verdict TEXT, cpu_seconds REAL, "
    "cause TEXT, output TEXT, sandbox TEXT, python TEXT, at TEXT, feedback BLOB",
    "results": "attempt INTEGER, body TEXT",
    "charges": "attempt INTEGER, state TEXT, cause TEXT",
    "findings": "assignment TEXT, program TEXT, body TEXT",
    "points": "entry INTEGER, attempt INTEGER, body TEXT",
    "comments": "entry INTEGER, attempt INTEGER, body TEXT",
    "marks": "assignment TEXT, student TEXT, attempt INTEGER, status TEXT, body TEXT",
    "runs": "entry INTEGER, assignment TEXT",
    "platform": "topic TEXT, name TEXT, body TEXT",
    "outbox": "place TEXT, user TEXT, body TEXT",
}
KEYED = {"rereadings": "attempt INTEGER PRIMARY KEY, program TEXT", "secret": "value BLOB"}
FILES = "program TEXT, path TEXT, content BLOB NOT NULL, PRIMARY KEY (program, path)"

# Queries must spell this just as its index does.
IS_RARE = "kind NOT IN ('submit', 'mark')"
INDEXES = {
    "entries_by_kind": "entries (kind, assignment)",
    "entries_by_key": "entries (key) WHERE key IS NOT NULL",
    "rare_entries": f"entries (id) WHERE {IS_RARE}",
    "attempts_by_entry": "attempts (entry)",
    "attempts_by_time": "attempts (assignment, time)",
    "attempts_by_sender": "attempts (sender, assignment)",
    "attempts_by_platform": "attempts (platform) WHERE platform > ''",
    "readings_by_assignment": "readings (assignment)",
    "teams_by_assignment": "teams (assignment)",
    "evaluations_by_program": "evaluations (assignment, program)",
    "results_by_attempt": "results (attempt)",
    "charges_by_attempt": "charges (attempt)",
    "findings_by_program": "findings (assignment, program)",
    "points_by_attempt": "points (attempt)",
    "comments_by_attempt": "comments (attempt)",
    "marks_by_student": "marks (assignment, student)",
    "platform_by_topic": "platform (topic, name)",
    "outbox_by_place": "outbox (place, user)",
}


def create_tables(db: sqlite3.Connection) -> None:
    """Make those that it lacks. Call it inside a transaction."""
    tables = {name: f"id INTEGER PRIMARY KEY, {columns}" for name, columns in NUMBERED.items()}
    tables = {name: f"{columns}, seal INTEGER" for name, columns in (tables | KEYED).items()}
    for name, columns in {**tables, "files": FILES}.items():
        db.execute(f"CREATE TABLE IF NOT EXISTS {name} ({columns})")
        for verb in ("update", "delete"):
            db.execute(
                f"CREATE TRIGGER IF NOT EXISTS no_{verb}_{name} BEFORE {verb} ON {name} "
                "BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END"
            )
    for name, columns in INDEXES.items():
        db.execute(f"CREATE INDEX IF NOT EXISTS {name} ON {columns}")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")


def has_our_tables(db: sqlite3.Connection) -> bool:
    parts = " || ".join(f"quote({column})" for column in ("type", "name", "tbl_name", "sql"))
    query = f"SELECT CAST({parts} AS BLOB) FROM sqlite_master"
    with closing(sqlite3.connect(":memory:")) as new:
        create_tables(new)
        return set(new.execute(query)) <= set(db.execute(query))


def start_ledger(db: sqlite3.Connection) -> None:
    create_tables(db)
    SealedTables(db, Path()).put("secret", [(urandom(32),)])
