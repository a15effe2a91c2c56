"""Reading and appending to the ledger."""

import hmac
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec.structs import replace

from grader.ledger.schema import connect
from grader.model.attempts import Attempt, Event, Submission
from grader.model.results import GradeRecord

STANDING = "NOT IN (SELECT voids FROM entries WHERE voids IS NOT NULL)"


class Ledger:
    def __init__(self, path: Path, *, scratch: bool = False) -> None:
        self._db = connect(path, scratch=scratch)
        self._attempts: tuple[object, list[Attempt]] = None, []

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All of it is kept or none, and nobody else writes meanwhile."""
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def add_entry(self, entry: Event) -> int:
        cursor = self._db.execute(
            "INSERT INTO entries (voids, body) VALUES (?, ?)", (entry.voids, _json(entry))
        )
        return cursor.lastrowid or 0

    def add_attempt(self, entry: int, assignment: str, submission: Submission) -> int:
        program = submission.program
        self._db.executemany(
            "INSERT OR IGNORE INTO files VALUES (?, ?, ?)",
            [(program, path, content) for path, content in submission.files.items()],
        )
        shared = ("sender", "problem", "remark", "time", "marked_late", "number")
        attempt = Attempt(
            0, assignment, program=program, **{k: getattr(submission, k) for k in shared}
        )
        cursor = self._db.execute(
            "INSERT INTO attempts (entry, body) VALUES (?, ?)", (entry, _json(attempt))
        )
        return cursor.lastrowid or 0

    def add_reading(self, entry: int, assignment: str, origin: str, submission: Submission) -> None:
        self._db.execute(
            "INSERT INTO readings VALUES (NULL, ?, ?, ?, ?, ?)",
            (entry, assignment, submission.sender.key, origin, submission.program),
        )

    def add_marks(self, marks: Iterable[GradeRecord]) -> None:
        self._db.executemany(
            "INSERT INTO marks VALUES (NULL, ?, ?, ?, ?, ?)",
            ((m.assignment, m.student, m.attempt, m.status, _json(m)) for m in marks),
        )

    def entries(self) -> list[Event]:
        """Those that stand, oldest first."""
        rows = self._db.execute(f"SELECT id, body FROM entries WHERE id {STANDING} ORDER BY id")
        return [replace(msgspec.json.decode(body, type=Event), id=id) for id, body in rows]

    def attempts(self) -> list[Attempt]:
        """Those that stand, in the order recorded. It is the same list until the ledger grows."""
        ends = self._db.execute(
            "SELECT (SELECT max(id) FROM entries), (SELECT max(id) FROM attempts)"
        ).fetchone()
        if self._attempts[0] != ends:
            self._attempts = ends, self._attempts_where(f"entry {STANDING}")
        return self._attempts[1]

    def attempts_of(self, entry: int) -> list[Attempt]:
        return self._attempts_where("entry = ?", entry)

    def readings(self, assignment: str) -> list[tuple[str, str, str]]:
        """(sender's key, origin, program), oldest first."""
        return self._db.execute(
            f"SELECT sender, origin, program FROM readings WHERE entry {STANDING} "
            "AND assignment = ? ORDER BY id",
            (assignment,),
        ).fetchall()

    def files(self, program: str) -> dict[str, bytes]:
        return dict(
            self._db.execute("SELECT path, content FROM files WHERE program = ?", (program,))
        )

    def latest_marks(self, assignment: str) -> list[GradeRecord]:
        """One per student, oldest first."""
        latest = "id IN (SELECT max(id) FROM marks WHERE assignment = ? GROUP BY student)"
        return self._marks(latest, assignment)

    def marks_of(self, assignment: str, student: str) -> list[GradeRecord]:
        return self._marks("assignment = ? AND student = ?", assignment, student)

    def excused(self) -> set[int]:
        """Attempts that met a grader-error when first graded, and so are not spent."""
        rows = self._db.execute(
            "SELECT attempt FROM marks WHERE status = 'grader-error' "
            "AND id IN (SELECT min(id) FROM marks GROUP BY attempt)"
        )
        return {attempt for (attempt,) in rows}

    def code(self, student: str) -> str:
        """A code that lasts the term and cannot be worked out without the ledger."""
        (secret,) = self._db.execute("SELECT value FROM secret").fetchone()
        return hmac.new(secret, student.encode(), "sha256").hexdigest()[:10].upper()

    def _attempts_where(self, condition: str, *values: int) -> list[Attempt]:
        query = f"SELECT id, body FROM attempts WHERE {condition} ORDER BY id"
        rows = self._db.execute(query, values)
        return [replace(msgspec.json.decode(body, type=Attempt), id=id) for id, body in rows]

    def _marks(self, condition: str, *values: str) -> list[GradeRecord]:
        rows = self._db.execute(f"SELECT body FROM marks WHERE {condition} ORDER BY id", values)
        return [msgspec.json.decode(body, type=GradeRecord) for (body,) in rows]


def _json(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode()
