"""Open the ledger, and back it up before an upgrade."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from grader.files import write_whole
from grader.ledger.database import connect, create, version_of
from grader.ledger.schema import APPLICATION_ID, VERSION, start_ledger
from grader.ledger.seals import check_pages
from grader.model.options import Warn

Upgrade = Callable[[sqlite3.Connection, int], None]  # from that format, inside a transaction


def open_ledger(path: Path, upgrade: Upgrade, warn: Warn) -> sqlite3.Connection:
    create(path, start_ledger)
    db = connect(path)
    try:
        if version_of(db, path, APPLICATION_ID, VERSION) < VERSION:
            _back_up_and_upgrade(db, path, upgrade, warn)
    except BaseException:
        db.close()
        raise
    return db


def open_a_copy(path: Path, upgrade: Upgrade) -> sqlite3.Connection:
    """Work on a temporary copy, and leave the file as it is."""
    db = connect("")
    try:
        if not path.exists():
            start_ledger(db)
            return db
        with closing(connect(path)) as original:
            version = version_of(original, path, APPLICATION_ID, VERSION)
            original.backup(db)
        if version < VERSION:
            with db:
                db.execute("BEGIN")
                check_pages(db, path)
                upgrade(db, version)
    except BaseException:
        db.close()
        raise
    return db


def _back_up_and_upgrade(db: sqlite3.Connection, path: Path, upgrade: Upgrade, warn: Warn) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version == VERSION:
            return  # another command was quicker
        check_pages(db, path)
        as_it_was = db.serialize()
        upgrade(db, version)
        names = (f"{path.name}.format-{version}{f'.{n}' if n > 1 else ''}.bak" for n in count(1))
        backup = next(free for free in map(path.with_name, names) if not free.exists())
        write_whole(backup, as_it_was, durable=True)
    with suppress(sqlite3.OperationalError):  # it only gives back the room of the old tables
        db.execute("VACUUM")
    warn(f"{path.name} is now in format {VERSION}. {backup.name} holds it as it was.")
