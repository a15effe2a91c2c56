"""Who may sign in. It is a file of its own, so that a copy of the ledger holds no secret."""

import json
import os
import secrets
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from grader.ledger.database import connect, create, explained, version_of
from grader.ledger.seals import SealedTables, check_pages, seal

VERSION = 2
ROLES = ("marker", "assistant", "instructor")  # of staff. Each may do all that those before it may.
MAX_SIGNED_OUT = 200  # far more than anyone ends in the two weeks that a cookie lasts
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily misread
# A password of ours has 79 bits, so its hash need not be slow. One that a person chose gets more.
OURS = PasswordHasher(time_cost=1, memory_cost=256, parallelism=1)
CHOSEN = PasswordHasher(time_cost=2, memory_cost=19 << 10, parallelism=1)


class Account(NamedTuple):
    id: str
    hash: str = ""  # none, for one who has only come through the university's provider
    chosen: bool = False
    staff: bool = False
    sections: tuple[str, ...] = ()  # those that staff may see; none means all
    email: str = ""
    role: str = "student"
    signed_out: tuple[str, ...] = ()  # the latest sessions that were ended
    token: str = ""  # the hash of one that serves as a password in the API alone
    platform_users: tuple[str, ...] = ()  # of staff: each an issuer, a space and its id for them

    def is_at_least(self, role: str | None) -> bool:
        return self.staff and role in ROLES[: ROLES.index(self.role) + 1]

    @property
    def manages(self) -> bool:
        """Only an instructor who sees every section may change the course."""
        return self.is_at_least("instructor") and not self.sections

    def has_password(self, password: str) -> bool:
        return _is_the_hash_of(self.hash, password)

    def has_token(self, token: str) -> bool:
        return _is_the_hash_of(self.token, token)

    def with_new_token(self) -> tuple["Account", str]:
        token = _unguessable()
        return self._replace(token=OURS.hash(token)), token

    def with_chosen(self, password: str) -> "Account":
        return self._replace(hash=CHOSEN.hash(password), chosen=True, token="")

    def with_new_password(self) -> tuple["Account", str]:
        password = _unguessable()
        return self._replace(hash=OURS.hash(password), chosen=False, token=""), password


class Accounts:
    """Any thread may use it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with explained(path):
            create(path, _start, mode=0o600)
        with self._open() as tables:
            if version_of(tables.db, path, 0, VERSION) < VERSION:
                _seal_format_1(tables)
            self.secret: bytes = tables.select("secret", "1")[0][0]

    def signing_key(self, make: Callable[[], bytes]) -> bytes:
        """Return the one that signs what goes to the platform. It is made when first needed."""
        with self._open() as tables, tables.db:
            tables.db.execute("BEGIN IMMEDIATE")
            if not tables.select("secret", "1")[1:]:
                tables.put("secret", [(make(),)])
            return bytes(tables.select("secret", "1")[1][0])

    def has_an_instructor(self) -> bool:
        """Tell whether anybody may manage the course."""
        return any(account.manages for account in self.all().values())

    def get(self, name: str) -> Account | None:
        return next(iter(self._read("id = ?", name)), None)

    def all(self) -> dict[str, Account]:
        return {account.id: account for account in self._read("1")}

    def put(self, accounts: Iterable[Account]) -> None:
        rows = [(account.id, json.dumps(account._asdict())) for account in accounts]
        with self._open() as tables, tables.db:
            tables.db.execute("BEGIN IMMEDIATE")
            tables.put("accounts", rows, "INSERT OR REPLACE")

    def sign_out(self, name: str, session: str) -> None:
        """End that session for good, so that a copy of its cookie is of no use."""
        with self._open() as tables, tables.db:
            tables.db.execute("BEGIN IMMEDIATE")
            rows = tables.select("accounts", "id = ?", name)
            account = _account(rows[0][1]) if rows else Account(name)
            account = account._replace(signed_out=(*account.signed_out, session)[-MAX_SIGNED_OUT:])
            tables.put("accounts", [(name, json.dumps(account._asdict()))], "INSERT OR REPLACE")

    def remove(self, name: str) -> None:
        with self._open() as tables:
            tables.db.execute("DELETE FROM accounts WHERE id = ?", (name,))

    def verify(self) -> None:
        with self._open() as tables:
            check_pages(tables.db, self._path)
        self.all()

    def _read(self, condition: str, *values: str) -> list[Account]:
        with self._open() as tables:
            rows = tables.select("accounts", condition, *values)
        return [_account(body) for _, body in rows]

    @contextmanager
    def _open(self) -> Iterator[SealedTables]:
        with explained(self._path), closing(connect(self._path)) as db:
            yield SealedTables(db, self._path)


def usual_role(sections: Collection[str]) -> str:
    return "assistant" if sections else "instructor"


def _unguessable() -> str:
    return "-".join("".join(secrets.choice(LETTERS) for _ in range(4)) for _ in range(4))


def _is_the_hash_of(hashed: str, typed: str) -> bool:
    try:
        return CHOSEN.verify(hashed, typed.encode(errors="replace"))
    except (VerificationError, InvalidHashError):
        return False


def _account(body: str) -> Account:
    fields = json.loads(body)
    if fields.get("staff"):  # One that was saved before there were roles has none.
        fields.setdefault("role", usual_role(fields.get("sections", ())))
    lists = {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    return Account(**fields | lists)


def _start(db: sqlite3.Connection) -> None:
    db.execute("CREATE TABLE accounts (id TEXT PRIMARY KEY, body TEXT NOT NULL, seal INTEGER)")
    db.execute("CREATE TABLE secret (value BLOB NOT NULL, seal INTEGER)")
    SealedTables(db, Path()).put("secret", [(os.urandom(32),)])
    db.execute(f"PRAGMA user_version = {VERSION}")


def _seal_format_1(tables: SealedTables) -> None:
    """That format had the same rows, with no seals."""
    db = tables.db
    db.create_function("seal", -1, seal)
    with db:
        db.execute("BEGIN IMMEDIATE")
        if db.execute("PRAGMA user_version").fetchone()[0] < VERSION:
            check_pages(db, tables.path)
            for table, columns in (("accounts", "id, body"), ("secret", "value")):
                db.execute(f"ALTER TABLE {table} ADD COLUMN seal INTEGER")
                db.execute(f"UPDATE {table} SET seal = seal({columns})")
            db.execute(f"PRAGMA user_version = {VERSION}")
