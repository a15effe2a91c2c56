"""Open the ledger: create it whole, back it up before migrating, and refuse a damaged one."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path

from grader.files import write_whole
from grader.ledger.format1 import drop_old_cache
from grader.ledger.lock import locked
from grader.ledger.schema import APPLICATION_ID, VERSION, migrate
from grader.model.errors import GraderError

BUSY_SECONDS = 30


class Damaged(GraderError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"{path} is damaged: {cause}. It was left untouched. Put your latest backup in its "
            "place, and give `grader run` the downloads made since. With no backup, move the file "
            "away to start a new ledger, which will lack all earlier attempts and decisions."
        )


def connect(
    path: Path, cache: Path, tell: Callable[[str], None], *, scratch: bool
) -> sqlite3.Connection:
    """With `scratch`, work on a temporary copy and leave the file as it is."""
    if not path.exists() and not scratch:
        _create(path, cache)
    db = _connect("" if scratch else path)
    try:
        if not scratch:
            if _version(db, path) < VERSION:
                _upgrade(db, path, cache, tell)
            return db
        version = 0
        if path.exists():
            with closing(_connect(path)) as original:
                version = _version(original, path)
                original.backup(db)
        with db:
            db.execute("BEGIN")
            migrate(db, version, cache)
        return db
    except BaseException:
        db.close()
        raise


def check_pages(db: sqlite3.Connection, path: Path) -> None:
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(path, verdict.splitlines()[-1])


def _connect(path: Path | str) -> sqlite3.Connection:
    # The default rollback journal keeps the ledger one file, which is what people back up.
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    db.execute("PRAGMA synchronous = EXTRA")  # a commit outlasts a power cut, as a receipt says
    return db


def _create(path: Path, cache: Path) -> None:
    """It appears whole or not at all, so an empty ledger is always a damaged one."""
    with locked(path.parent, "ledger"), closing(_connect(":memory:")) as db:
        if not path.exists():
            migrate(db, 0, cache)
            write_whole(path, db.serialize(), durable=True)


def _upgrade(db: sqlite3.Connection, path: Path, cache: Path, tell: Callable[[str], None]) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version == VERSION:
            return  # another command was quicker
        check_pages(db, path)
        names = (f"{path.name}.format-{version}{f'.{n}' if n > 1 else ''}.bak" for n in count(1))
        backup = next(one for one in map(path.with_name, names) if not one.exists())
        write_whole(backup, db.serialize(), durable=True)
        migrate(db, version, cache)
    drop_old_cache(cache)
    tell(f"{path.name} is now in format {VERSION}. {backup.name} holds it as it was.")


def _version(db: sqlite3.Connection, path: Path) -> int:
    with db:
        db.execute("BEGIN")  # so that nobody writes between reading the header and the size
        version, application, pages, page_size = db.execute(
            "SELECT * FROM pragma_user_version, pragma_application_id, pragma_page_count, "
            "pragma_page_size"
        ).fetchone()
        tables = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
        size = os.stat(path).st_size
    if not tables:
        raise Damaged(path, "it is empty")
    if application != APPLICATION_ID:
        raise GraderError(f"{path} is not a grader's ledger. It was left untouched.")
    if size < pages * page_size:
        raise Damaged(path, "it is cut short")
    if version > VERSION:
        raise GraderError(
            f"{path.name} was written by a newer release (format {version}; this one reads up to "
            f"{VERSION}). It was left untouched. Upgrade grader."
        )
    return int(version)
