"""Open one of the course's SQLite files: create it whole, and refuse it if it is damaged."""

import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from grader.files import write_whole
from grader.ledger.lock import locked
from grader.ledger.seals import Damaged, check_pages
from grader.model.errors import GraderError

BUSY_SECONDS = 30


def connect(path: Path | str) -> sqlite3.Connection:
    """An empty path gives a temporary database."""
    if isinstance(path, Path):
        _set_aside_a_foreign_journal(path)
    # The default rollback journal keeps the ledger one file, which is what people back up.
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    try:
        # A commit outlasts a power cut, as a receipt says. On macOS that takes both.
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("PRAGMA fullfsync = ON")
        db.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except BaseException as error:
        db.close()
        if isinstance(error, UnicodeDecodeError):  # SQLite quotes the damage in its message
            raise Damaged(Path(path), "its list of tables cannot be read") from error
        raise
    return db


def create(path: Path, start: Callable[[sqlite3.Connection], None], mode: int = 0o666) -> None:
    """The file appears whole or not at all, so an empty one is always a damaged one."""
    if not path.exists():
        with locked(path.parent, path.stem), closing(connect(":memory:")) as db:
            if not path.exists():
                start(db)
                write_whole(path, db.serialize(), durable=True, mode=mode)


def version_of(db: sqlite3.Connection, path: Path, application: int, newest: int) -> int:
    with db:
        db.execute("BEGIN")  # so that nobody writes between reading the header and the size
        version, written_by, pages, page_size = db.execute(
            "SELECT * FROM pragma_user_version, pragma_application_id, pragma_page_count, "
            "pragma_page_size"
        ).fetchone()
        tables = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
        size = os.stat(path).st_size
    if not tables:
        raise Damaged(path, "it is empty")
    if written_by != application or version < 1:
        raise GraderError(f"{path} is not a grader's {path.stem}. It was left untouched.")
    if size < pages * page_size:
        raise Damaged(path, "it is cut short")
    if version > newest:
        raise GraderError(
            f"{path.name} was written by a newer release (format {version}; this one reads up to "
            f"{newest}). It was left untouched. Upgrade grader."
        )
    return int(version)


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Put SQLite's failures in words that name the file and the way out."""
    try:
        yield
    except sqlite3.Error as error:
        kind = getattr(error, "sqlite_errorname", "")
        if kind.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or re.search(
            "JSON|UTF-8|no such", str(error)
        ):
            raise Damaged(path, str(error)[:200]) from error
        if kind.startswith("SQLITE_BUSY"):
            raise GraderError(
                f"{path} was still locked after {BUSY_SECONDS} s. Close any program that has it "
                "open. On a network drive a lock can last for ever: move the course to a "
                "local disk."
            ) from error
        raise GraderError(
            f"Could not use {path}: {error}. What was recorded before is unchanged. "
            "Check the disk's space and permissions, then run the command again."
        ) from error


def _set_aside_a_foreign_journal(path: Path) -> None:
    """A crash leaves a journal, which SQLite would play into a backup that took the file's place.

    So it is first played into a copy. One that would ruin a sound file belongs to another.
    """
    journal = journal_of(path)
    if not journal.exists() or not _awaits_its_journal(path):
        return
    with locked(path.parent, "journal"), tempfile.TemporaryDirectory() as folder:
        try:
            left = journal.read_bytes()
        except FileNotFoundError:  # another command was quicker
            return
        played, alone = (Path(shutil.copy(path, Path(folder, x))) for x in ("played", "alone"))
        journal_of(played).write_bytes(left)
        is_foreign = not _is_sound(played) and _is_sound(alone)
        if is_foreign and journal.exists() and journal.read_bytes() == left:
            journal.replace(journal.with_suffix(f"{journal.suffix}.foreign"))


def _awaits_its_journal(path: Path) -> bool:
    """The journal of a write that is still under way does not count."""
    address = f"{path.absolute().as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(address, uri=True, timeout=0)) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorname == "SQLITE_READONLY_ROLLBACK"
    return False


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as db:
            check_pages(db, path)
    except (sqlite3.Error, Damaged):
        return False
    return True
