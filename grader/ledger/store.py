"""Reading and appending to the ledger."""

import hmac
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from grader.ledger import records
from grader.ledger.opening import Damaged, check_pages
from grader.ledger.schema import ASSIGNMENT, KEY, KIND, PLATFORM, PROGRAM, SENDER
from grader.model.attempts import Attempt, Event, Submission, Submitter, program_digest
from grader.model.findings import Integrity
from grader.model.results import Feedback, GradeRecord
from grader.model.runs import Verdict

Value = TypeVar("Value")

STANDING = "NOT IN (SELECT voids FROM entries WHERE voids IS NOT NULL)"
AMONG = "IN (SELECT value FROM json_each(?))"


class Evaluation(NamedTuple):
    """One program's verdict on one test."""

    verdict: Verdict
    cpu_seconds: float
    cause: str
    output: str
    sandbox: str
    id: int = 0


class NewEvaluation(NamedTuple):
    program: str
    test: str  # its digest
    evaluation: Evaluation
    feedback: Feedback | None


class Ledger:
    """Queries leave out what has been undone, and give rows oldest first."""

    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db, self._path = db, path

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All of it is kept or none, and nobody else writes meanwhile. Keep it short."""
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def try_a_write(self) -> None:
        """Fails as recording would on a full or read-only disk, and changes nothing."""
        self._db.execute("BEGIN IMMEDIATE")
        try:
            self._db.execute("INSERT INTO secret VALUES (zeroblob(8192))")
        finally:
            self._db.rollback()

    def verify(self) -> None:
        """Check every page and every stored program. Other methods check what they read."""
        check_pages(self._db, self._path)
        for (program,) in self._db.execute(f"SELECT DISTINCT {PROGRAM} FROM attempts").fetchall():
            self.files(program)
        self.events()
        self._read(records.read_attempt, "SELECT id, body FROM attempts")
        self._read(records.read_grade, "SELECT body FROM marks")
        self._read(records.read_finding, "SELECT body FROM findings")
        self._read(zlib.decompress, "SELECT feedback FROM evaluations WHERE feedback IS NOT NULL")

    # Events.

    def add_event(self, event: Event) -> int:
        statement = "INSERT INTO entries (voids, body) VALUES (?, ?)"
        return self._db.execute(statement, (event.voids, records.write_event(event))).lastrowid or 0

    def events(self, numbers: Collection[int] | None = None) -> list[Event]:
        """Those that were undone too: all, or those with these numbers."""
        if numbers is None:
            return self._read(records.read_event, "SELECT id, body FROM entries ORDER BY id")
        query = f"SELECT id, body FROM entries WHERE id {AMONG} ORDER BY id"
        return self._read(records.read_event, query, _array(numbers))

    def decisions(self) -> list[Event]:
        return self._events(f"{KIND} IN ('fraud', 'clear', 'adjust', 'mark', 'keep')")

    def from_platforms(self) -> list[Event]:
        return self._events(f"{KIND} = 'platform'")

    def last_event(self) -> int:
        return int(self._db.execute("SELECT max(id) FROM entries").fetchone()[0] or 0)

    def event_with_key(self, key: str) -> Event | None:
        return next(iter(self._events(f"{KEY} = ?", key)), None)

    def last_import_or_undo(self) -> tuple[int, str] | None:
        """Its number and time. Only these change who has come through a platform."""
        found: tuple[int, str] | None = self._db.execute(
            "SELECT id, json_extract(body, '$.at') FROM entries WHERE id = "
            f"(SELECT max(id) FROM entries WHERE {KIND} IN ('import', 'platform', 'undo'))"
        ).fetchone()
        return found

    # Attempts.

    def add_attempt(
        self, event: int, assignment: str, submission: Submission, deadline: datetime | None = None
    ) -> int:
        program, fields = submission.program, msgspec.structs.asdict(submission)
        self._db.executemany(
            "INSERT OR IGNORE INTO files VALUES (?, ?, ?)",
            [(program, path, content) for path, content in fields.pop("files").items()],
        )
        body = records.write_attempt(
            Attempt(0, assignment, program=program, deadline=deadline, **fields)
        )
        statement = "INSERT INTO attempts (entry, body) VALUES (?, ?)"
        return self._db.execute(statement, (event, body)).lastrowid or 0

    def attempts(self, assignment: str) -> list[Attempt]:
        return self._attempts(f"{ASSIGNMENT} = ? AND entry {STANDING}", assignment)

    def attempts_from(self, senders: Collection[str], assignment: str = "") -> list[Attempt]:
        """By their senders' keys, in one assignment or in all."""
        condition = f"{SENDER} {AMONG} AND entry {STANDING} AND ? IN ('', {ASSIGNMENT})"
        return self._attempts(condition, _array(senders), assignment)

    def ungraded(self) -> list[tuple[str, str]]:
        """(assignment, sender's key) wherever a submit has no verdict, or no grade has seen it."""
        return self._db.execute(
            f"""SELECT DISTINCT name, sender FROM (
                SELECT id, {ASSIGNMENT} AS name, {SENDER} AS sender, {PROGRAM} AS digest
                FROM attempts WHERE entry {STANDING}
                AND entry IN (SELECT id FROM entries WHERE {KIND} = 'submit')
            ) AS one WHERE NOT EXISTS (
                SELECT 1 FROM evaluations WHERE assignment = name AND program = digest
            ) OR one.id > coalesce((
                SELECT json_extract(body, '$.last_attempt') FROM marks
                WHERE assignment = name AND student = sender ORDER BY id DESC LIMIT 1
            ), 0)"""
        ).fetchall()

    def version(self) -> tuple[int | None, ...]:
        """It changes whenever anything that a page shows does."""
        tables = ("entries", "marks", "findings")
        latest = ", ".join(f"(SELECT max(id) FROM {table})" for table in tables)
        return tuple(self._db.execute(f"SELECT {latest}").fetchone())

    def sender_keys(self) -> list[str]:
        return [key for (key,) in self._db.execute(f"SELECT DISTINCT {SENDER} FROM attempts")]

    def attempts_of(self, event: int) -> list[Attempt]:
        """Even if that event was undone."""
        return self._attempts("entry = ?", event)

    def arrivals(self, assignment: str) -> dict[int, datetime]:
        """When each attempt was recorded, by its id."""
        rows = self._db.execute(
            "SELECT id, (SELECT json_extract(body, '$.at') FROM entries WHERE entries.id = entry) "
            f"FROM attempts WHERE {ASSIGNMENT} = ?",
            (assignment,),
        )
        return {attempt: datetime.fromisoformat(at) for attempt, at in rows}

    def has_attempts(self, assignment: str) -> bool:
        query = f"SELECT 1 FROM attempts WHERE {ASSIGNMENT} = ? AND entry {STANDING} LIMIT 1"
        return bool(self._db.execute(query, (assignment,)).fetchone())

    def platform_senders(self) -> list[tuple[str, Submitter]]:
        """With the assignment of each."""
        return self._read(
            lambda assignment, sender: (assignment, records.read_submitter(sender)),
            f"SELECT {ASSIGNMENT}, json_extract(body, '$.sender') FROM attempts "
            f"INDEXED BY attempts_by_platform WHERE {PLATFORM} > '' AND entry {STANDING} "
            "ORDER BY id",
        )

    def plain_senders(self) -> list[str]:
        """The keys of those who came by a folder's name, or by `submit`."""
        query = f"SELECT {SENDER} FROM attempts WHERE {PLATFORM} = '' AND entry {STANDING}"
        return [key for (key,) in self._db.execute(query)]

    def files(self, program: str) -> dict[str, bytes]:
        query = "SELECT path, content FROM files WHERE program = ?"
        files = dict(self._db.execute(query, (program,)))
        if program_digest(files) != program and not any(
            program_digest(files, one.problem, one.remark) == program
            for one in self._attempts(f"{PROGRAM} = ?", program)
        ):
            raise Damaged(self._path, f"the stored program {program} is not as it was handed in")
        return files

    def add_reading(self, event: int, assignment: str, origin: str, submission: Submission) -> None:
        self._db.execute(
            "INSERT INTO readings VALUES (NULL, ?, ?, ?, ?, ?)",
            (event, assignment, submission.sender.key, origin, submission.program),
        )

    def readings(self, assignment: str) -> list[tuple[str, str, str]]:
        """(sender's key, origin, program): what was found each time that a place had changed."""
        return self._db.execute(
            f"SELECT sender, origin, program FROM readings WHERE entry {STANDING} "
            "AND assignment = ? ORDER BY id",
            (assignment,),
        ).fetchall()

    def add_rereading(self, attempt: int, program: str) -> None:
        self._db.execute("INSERT INTO rereadings VALUES (?, ?)", (attempt, program))

    def rereadings(self) -> dict[int, str]:
        """For attempts of format 1: the program that the same submission is read as today."""
        return dict(self._db.execute("SELECT attempt, program FROM rereadings"))

    def add_charge(self, attempt: int, state: str, cause: str) -> None:
        self._db.execute("INSERT INTO charges VALUES (NULL, ?, ?, ?)", (attempt, state, cause))

    def charges(self) -> dict[int, str]:
        """For attempts that met a failure of ours: excused, held or spent."""
        return dict(self._db.execute("SELECT attempt, state FROM charges ORDER BY id"))

    def cause_of_charge(self, attempt: int) -> str:
        query = "SELECT cause FROM charges WHERE attempt = ? ORDER BY id DESC"
        return str(self._db.execute(query, (attempt,)).fetchone()[0])

    # Verdicts and findings.

    def add_evaluations(self, assignment: str, python: str, new: Iterable[NewEvaluation]) -> None:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        self._db.executemany(
            "INSERT INTO evaluations VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                (assignment, program, test, *one[:5], python, now, _packed(feedback))
                for program, test, one, feedback in new
            ),
        )

    def evaluations(
        self, assignment: str, programs: Collection[str]
    ) -> Mapping[str, dict[str, Evaluation]]:
        """The latest, by program and then by the test's digest. Any program may be looked up."""
        found: dict[str, dict[str, Evaluation]] = defaultdict(dict)
        for row in self._db.execute(
            "SELECT program, test, verdict, cpu_seconds, cause, output, sandbox, id "
            f"FROM evaluations WHERE assignment = ? AND program {AMONG} ORDER BY program, id",
            (assignment, _array(programs)),
        ):
            found[row[0]][row[1]] = Evaluation._make(row[2:])
        return found

    def feedback(self, evaluation: int) -> Feedback | None:
        query = "SELECT feedback FROM evaluations WHERE id = ? AND feedback IS NOT NULL"
        return next(iter(self._read(records.read_feedback, query, evaluation)), None)

    def test_of(self, evaluation: int) -> str:
        query = "SELECT test FROM evaluations WHERE id = ?"
        return str(self._db.execute(query, (evaluation,)).fetchone()[0])

    def from_format_1(self, assignment: str, programs: Collection[str]) -> list[str]:
        """Those of the programs that have verdicts from that format, and none recorded since."""
        rows = self._db.execute(
            f"SELECT program FROM evaluations WHERE assignment = ? AND program {AMONG} "
            "GROUP BY program HAVING max(at) IS NULL",
            (assignment, _array(programs)),
        )
        return [program for (program,) in rows]

    def add_findings(self, assignment: str, findings: Mapping[str, Integrity]) -> None:
        self._db.executemany(
            "INSERT INTO findings VALUES (NULL, ?, ?, ?)",
            ((assignment, name, records.write_finding(one)) for name, one in findings.items()),
        )

    def findings(self, assignment: str, programs: Collection[str]) -> dict[str, Integrity]:
        """The hard-coding check's latest, by program."""
        rows = self._read(
            lambda program, body: (program, records.read_finding(body)),
            f"SELECT program, body FROM findings WHERE assignment = ? AND program {AMONG} "
            "ORDER BY program, id",
            *(assignment, _array(programs)),
        )
        return dict(rows)

    # Grades.

    def add_grades(self, grades: Iterable[GradeRecord]) -> None:
        self._db.executemany(
            "INSERT INTO marks VALUES (NULL, ?, ?, ?, ?, ?)",
            (
                (g.assignment, g.student, g.attempt, g.status, records.write_grade(g))
                for g in grades
            ),
        )

    def latest_grades(self, assignment: str) -> list[GradeRecord]:
        """One for each name that a student has been graded under."""
        latest = "id IN (SELECT max(id) FROM marks WHERE assignment = ? GROUP BY student)"
        return self._grades(latest, assignment)

    def grades_of(self, assignment: str, names: Collection[str]) -> list[GradeRecord]:
        return self._grades(f"assignment = ? AND student {AMONG}", assignment, _array(names))

    def graded_in_format_1(self, assignment: str) -> set[int]:
        """The attempts that were there when that format last recorded a grade."""
        rows = self._db.execute(
            "SELECT attempts.id FROM attempts JOIN entries ON entries.id = entry "
            "WHERE json_extract(entries.body, '$.at') <= (SELECT max(json_extract(body, '$.at')) "
            "FROM marks WHERE assignment = ? AND json_extract(body, '$.last_attempt') IS NULL)",
            (assignment,),
        )
        return {attempt for (attempt,) in rows}

    def code(self, student: str) -> str:
        """A code that lasts the term and cannot be worked out without the ledger."""
        (secret,) = self._db.execute("SELECT value FROM secret").fetchone()
        return hmac.new(secret, student.encode(), "sha256").hexdigest()[:10].upper()

    def _events(self, condition: str, *values: object) -> list[Event]:
        query = f"SELECT id, body FROM entries WHERE {condition} AND id {STANDING} ORDER BY +id"
        return self._read(records.read_event, query, *values)

    def _attempts(self, condition: str, *values: object) -> list[Attempt]:
        query = f"SELECT id, body FROM attempts WHERE {condition} ORDER BY +id"
        return self._read(records.read_attempt, query, *values)

    def _grades(self, condition: str, *values: object) -> list[GradeRecord]:
        query = f"SELECT body FROM marks WHERE {condition} ORDER BY +id"
        return self._read(records.read_grade, query, *values)

    def _read(self, read: Callable[..., Value], query: str, *values: Any) -> list[Value]:
        try:
            return [read(*row) for row in self._db.execute(query, values)]
        except (msgspec.DecodeError, zlib.error, TypeError) as error:
            raise Damaged(self._path, f"a record cannot be read ({error})") from error


def _array(values: Collection[object]) -> str:
    return msgspec.json.encode(list(values)).decode()


def _packed(feedback: Feedback | None) -> bytes | None:
    return records.write_feedback(feedback) if feedback else None
