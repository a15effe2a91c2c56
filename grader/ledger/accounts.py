"""Who may sign in. It is a file of its own, so that a copy of the ledger holds no secret."""

import json
import os
import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from grader.model.errors import GraderError

VERSION = 1
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily misread
# A password of ours has 79 bits, so its hash need not be slow. One that a person chose gets more.
OURS = PasswordHasher(time_cost=1, memory_cost=256, parallelism=1)
CHOSEN = PasswordHasher(time_cost=2, memory_cost=19 << 10, parallelism=1)


class Account(NamedTuple):
    id: str
    hash: str = ""  # none, for one who has only come through the university's provider
    chosen: bool = False
    staff: bool = False
    sections: tuple[str, ...] = ()  # an assistant's; none means all
    email: str = ""

    def has_password(self, password: str) -> bool:
        try:
            return CHOSEN.verify(self.hash, password.encode(errors="replace"))
        except (VerificationError, InvalidHashError):
            return False

    def with_chosen(self, password: str) -> "Account":
        return self._replace(hash=CHOSEN.hash(password), chosen=True)

    def with_new_password(self) -> tuple["Account", str]:
        password = "-".join("".join(secrets.choice(LETTERS) for _ in range(4)) for _ in range(4))
        return self._replace(hash=OURS.hash(password), chosen=False), password


class Accounts:
    """Any thread may use it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        os.close(os.open(path, os.O_CREAT | os.O_RDONLY, 0o600))
        with self._open() as db:
            db.execute("BEGIN IMMEDIATE")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise GraderError(f"{path.name} was written by a newer release. Upgrade grader.")
            if not version:
                db.execute("CREATE TABLE accounts (id TEXT PRIMARY KEY, body TEXT NOT NULL)")
                db.execute("CREATE TABLE secret (value BLOB NOT NULL)")
                db.execute("INSERT INTO secret VALUES (?)", (os.urandom(32),))
                db.execute(f"PRAGMA user_version = {VERSION}")
            self.secret: bytes = db.execute("SELECT value FROM secret").fetchone()[0]

    def get(self, name: str) -> Account | None:
        return next(iter(self._read("WHERE id = ?", name)), None)

    def all(self) -> dict[str, Account]:
        return {one.id: one for one in self._read("")}

    def put(self, accounts: Iterable[Account]) -> None:
        with self._open() as db:
            rows = ((one.id, json.dumps(one._asdict())) for one in accounts)
            db.executemany("INSERT OR REPLACE INTO accounts VALUES (?, ?)", rows)

    def remove(self, name: str) -> None:
        with self._open() as db:
            db.execute("DELETE FROM accounts WHERE id = ?", (name,))

    def _read(self, condition: str, *values: str) -> list[Account]:
        with self._open() as db:
            rows = db.execute(f"SELECT body FROM accounts {condition}", values)
            found = [Account(**json.loads(body)) for (body,) in rows]
        return [one._replace(sections=tuple(one.sections)) for one in found]

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=30)) as db, db:
                yield db
        except sqlite3.Error as error:
            raise GraderError(f"Could not use {self._path}: {error}.") from error
