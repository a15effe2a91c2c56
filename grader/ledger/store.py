"""Reading and appending to the ledger."""

import hmac
import math
import sqlite3
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from msgspec.json import Decoder
from msgspec.structs import asdict, replace

from grader.ledger.schema import IS_RARE, KEYED, NUMBERED, has_our_tables
from grader.ledger.seals import AMONG, Damaged, Row, SealedTables, as_json, check_pages
from grader.ledger.verdicts import Verdicts
from grader.model.attempts import Attempt, Match, Submission, Team, program_digest
from grader.model.events import AnyEvent, Event, Submit, Undo
from grader.model.marks import Comment, Points
from grader.model.results import GradeRecord, Result

Value = TypeVar("Value")
Kind = TypeVar("Kind", bound=Event)

STANDS = f"entry NOT {AMONG}"
PROBE_BYTES = 1 << 16
PROGRAMS_AT_ONCE = 500

_event: Callable[[str], Event] = Decoder(AnyEvent).decode
_attempt = Decoder(Attempt).decode
_result = Decoder(Result).decode
_grade = Decoder(GradeRecord).decode


class Ledger:
    """Queries leave out what has been undone, and give records oldest first."""

    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db, self._path = db, path
        self.tables = SealedTables(db, path)
        self.verdicts = Verdicts(self.tables)
        self._remembered: dict[object, tuple[object, Any]] = {}

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All of it is kept or none, and nobody else writes meanwhile. Keep it short."""
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
        except BaseException:
            self._remembered.clear()  # the ids that were taken back will be used again
            raise

    @contextmanager
    def reading(self) -> Iterator[None]:
        """All that is read is of one moment. Writers wait, so keep it short."""
        if self._db.in_transaction:
            yield
            return
        with self._db:
            self._db.execute("BEGIN")
            yield

    def remember(self, topic: object, version: object, work_out: Callable[[], Value]) -> Value:
        """Work a value out of the records, and again only once `version` is another."""
        if topic not in self._remembered or self._remembered[topic][0] != version:
            self._remembered[topic] = version, work_out()
        value: Value = self._remembered[topic][1]
        return value

    def version(self) -> Row:
        """It changes whenever anything that a grade depends on does."""
        tables = ("entries", "marks", "results", "charges", "teams", "matches", "runs")
        latest = ", ".join(f"(SELECT max(id) FROM {table})" for table in tables)
        return tuple(self._db.execute(f"SELECT {latest}").fetchone())

    def last_decision(self) -> int:
        """Return the number of the latest event, apart from submits and marks."""
        query = f"SELECT max(id) FROM entries INDEXED BY rare_entries WHERE {IS_RARE}"
        return int(self._db.execute(query).fetchone()[0] or 0)

    def try_a_write(self) -> None:
        """Fail as an upload would on a full or read-only disk, and change nothing."""
        (cache_size,) = self._db.execute("PRAGMA cache_size").fetchone()
        self._db.execute("PRAGMA cache_size = 1")  # so that the pages must go to the disk
        try:
            self._db.execute("BEGIN IMMEDIATE")
            self._db.execute("INSERT INTO secret (value) VALUES (randomblob(?))", (PROBE_BYTES,))
        finally:
            self._db.rollback()
            self._db.execute(f"PRAGMA cache_size = {cache_size}")

    def checksum(self) -> str:
        """Return one of the whole file. It is read through SQLite, so that no lock is lost."""
        return f"{zlib.crc32(self._db.serialize()):x}"

    def verify(self) -> None:
        """Check every page, record and program. Other methods check what they read."""
        check_pages(self._db, self._path)
        if not has_our_tables(self._db):
            raise Damaged(self._path, "its tables are not as they were made")
        for table in (*NUMBERED, *KEYED):
            self.tables.verify(table, numbered=table in NUMBERED)
        query = "SELECT DISTINCT json_extract(body, '$.program') FROM attempts"
        programs = [program for (program,) in self._db.execute(query)]
        for start in range(0, len(programs), PROGRAMS_AT_ONCE):
            with self.reading():
                for program in programs[start : start + PROGRAMS_AT_ONCE]:
                    self.files(program)

    # Events.

    def add_event(self, event: Kind) -> Kind:
        row = event.kind, event.assignment, getattr(event, "key", "") or None, as_json(event)
        return replace(event, id=self.tables.add("entries", [row]))

    def log(self) -> list[Event]:
        """Return every event, also those that were undone."""
        return self._events("1")

    def event(self, number: int) -> Event | None:
        """It may have been undone."""
        return next(iter(self._events("id = ?", number)), None)

    def events(self, *kinds: type[Kind], assignment: str | None = None) -> list[Kind]:
        condition, tags = f"kind {AMONG}", as_json([kind.__struct_config__.tag for kind in kinds])
        if assignment is None:
            found = self._events(condition, tags)
        else:
            found = self._events(f"{condition} AND assignment = ?", tags, assignment)
        undone = self.undone()
        return [event for event in found if isinstance(event, kinds) and event.id not in undone]

    def event_with_key(self, key: str) -> Event | None:
        return next((x for x in self._events("key = ?", key) if x.id not in self.undone()), None)

    def last_of(self, *kinds: type[Event]) -> Event | None:
        tags = as_json([kind.__struct_config__.tag for kind in kinds])
        latest = f"id = (SELECT max(id) FROM entries WHERE kind {AMONG})"
        return next(iter(self._events(latest, tags)), None)

    def undone(self) -> dict[int, int]:
        """Return the events that do not stand, each with the undo that voids it."""

        def work_out() -> dict[int, int]:
            undone: dict[int, int] = {}
            for undo in reversed(self._events("kind = 'undo'")):
                if isinstance(undo, Undo) and undo.id not in undone:
                    undone |= dict.fromkeys(undo.voids, undo.id)
            return undone

        return self.remember("undone", self.last_decision(), work_out)

    # Attempts, and whose they are.

    def add_attempt(
        self,
        event: Event,
        assignment: str,
        submission: Submission,
        deadline: datetime | None = None,
    ) -> Attempt:
        program, fields = submission.program, asdict(submission)
        self._db.executemany(
            "INSERT OR IGNORE INTO files VALUES (?, ?, ?)",
            [(program, path, content) for path, content in fields.pop("files").items()],
        )
        number = self.tables.last_id("attempts") + 1
        fields |= {"deadline": deadline, "receipt": isinstance(event, Submit), "event": event.id}
        attempt = Attempt(assignment, program=program, id=number, **fields)
        self.tables.put("attempts", [attempt_row(attempt)])
        return attempt

    def attempts(self, assignment: str) -> list[Attempt]:
        return self._attempts("assignment = ?", assignment)

    def attempts_from(self, senders: Collection[str], assignment: str = "") -> list[Attempt]:
        """Look them up by their senders' keys, in one assignment or in all."""
        keys = as_json([*senders])
        if assignment:
            return self._attempts(f"sender {AMONG} AND assignment = ?", keys, assignment)
        return self._attempts(f"sender {AMONG}", keys)

    def attempts_numbered(self, ids: Collection[int]) -> list[Attempt]:
        return self._attempts(f"id {AMONG}", as_json([*ids]))

    def late_attempts(
        self,
        assignment: str,
        deadline: datetime,
        noted: Collection[int],
        senders: Collection[str] | None,
    ) -> list[Attempt]:
        """Take in those that a platform marked late, and those whose ids are `noted` as late."""
        values = assignment, deadline.timestamp()
        if senders is None:
            return self._attempts("assignment = ? AND time > ?", *values) + self.attempts_numbered(
                noted
            )
        condition = f"assignment = ? AND (+time > ? OR +id {AMONG}) AND sender {AMONG}"
        return self._attempts(condition, *values, as_json([*noted]), as_json([*senders]))

    def attempts_from_platforms(self) -> list[Attempt]:
        return self._attempts("platform > ''")

    def attempts_of(self, event: int) -> list[Attempt]:
        """Return them even if that event was undone."""
        return [_attempt(row[-1]) for row in self.tables.select("attempts", "entry = ?", event)]

    def has_attempts(self, assignment: str) -> bool:
        query = f"SELECT 1 FROM attempts WHERE assignment = ? AND {STANDS} LIMIT 1"
        return bool(self._db.execute(query, (assignment, self._undone())).fetchall())

    def first_event(self, assignment: str) -> int | None:
        """Return the number of the event that brought the assignment's first attempt."""
        query = f"SELECT min(entry) FROM attempts WHERE assignment = ? AND {STANDS}"
        first: int | None = self._db.execute(query, (assignment, self._undone())).fetchone()[0]
        return first

    def first_time(self, assignment: str) -> datetime | None:
        """Return when the earliest attempt with a known time was handed in."""
        query = f"SELECT min(time) FROM attempts WHERE assignment = ? AND {STANDS}"
        (time,) = self._db.execute(query, (assignment, self._undone())).fetchone()
        return None if time in (None, math.inf) else datetime.fromtimestamp(time, UTC)

    def plain_senders(self) -> dict[str, int]:
        """Return the keys of folders and submits, each with the event of its first attempt."""
        query = f"SELECT sender, min(entry) FROM attempts WHERE platform = '' AND {STANDS}"
        return dict(self._db.execute(f"{query} GROUP BY +sender", (self._undone(),)))

    def files(self, program: str) -> dict[str, bytes]:
        query = "SELECT path, content FROM files WHERE program = ?"
        files = dict(self._db.execute(query, (program,)))
        if program_digest(files) == program:
            return files
        # The digest of one that could not be run also covers why.
        refused = self.remember("refused", self.tables.last_id("attempts"), self._refused)
        if program not in refused or program_digest(files, *refused[program]) != program:
            raise Damaged(self._path, f"the stored program {program} is not as it was handed in")
        return files

    def add_reading(self, event: int, assignment: str, origin: str, submission: Submission) -> None:
        row = event, assignment, submission.sender.key, origin, submission.program
        self.tables.add("readings", [row])

    def readings(self, assignment: str) -> list[Row]:
        """Return (sender's key, origin, program) for each time that a place had changed."""
        return [row[3:] for row in self._standing("readings", "assignment = ?", assignment)]

    def add_matches(self, matches: Iterable[tuple[int, Match]]) -> None:
        """Each comes after the event that it stands or falls with."""
        self.tables.add("matches", [(event, as_json(match)) for event, match in matches])

    def matches(self) -> list[Match]:
        return self._bodies(Match, "matches", "1")

    def add_team(self, event: int, assignment: str, team: Team) -> None:
        """The team stands or falls with that event."""
        self.tables.add("teams", [(event, assignment, as_json(team))])

    def teams(self, assignment: str) -> list[Team]:
        return self._bodies(Team, "teams", "assignment = ?", assignment)

    def last_team(self, assignment: str) -> int:
        query = "SELECT max(id) FROM teams WHERE assignment = ?"
        return int(self._db.execute(query, (assignment,)).fetchone()[0] or 0)

    # Results. An attempt whose latest row is empty is queued: it is owed a result.

    def queue(self, attempts: Iterable[int]) -> None:
        self.tables.add("results", [(attempt, None) for attempt in attempts])

    def add_results(self, results: Mapping[int, Result]) -> None:
        self.tables.add("results", [(attempt, as_json(its)) for attempt, its in results.items()])

    def results(self, attempts: Collection[int]) -> dict[int, Result]:
        condition = f"attempt {AMONG} AND body IS NOT NULL"
        rows = self.tables.select("results", condition, as_json([*attempts]))
        latest = {attempt: body for _, attempt, body in rows}
        return {attempt: _result(body) for attempt, body in latest.items()}

    def queued(self, attempts: Collection[int]) -> set[int]:
        return self._queued(f"attempt {AMONG}", as_json([*attempts]))

    def never_queued(self, attempts: Collection[int]) -> set[int]:
        """Return those that neither have a result nor wait for one."""
        query = f"SELECT attempt FROM results WHERE attempt {AMONG}"
        return set(attempts) - {row[0] for row in self._db.execute(query, (as_json([*attempts]),))}

    def queued_since(self, row: int) -> list[Attempt]:
        """Return the attempts, of any assignment, that were queued after that row of results."""
        return self.attempts_numbered(self._queued("id > ?", row))

    def add_charge(self, attempt: int, state: str, cause: str) -> None:
        self.tables.add("charges", [(attempt, state, cause)])

    def charges(self) -> dict[int, tuple[str, str]]:
        """For attempts that met a failure of ours, return excused, held or spent, and why."""
        return self.remember(
            "charges",
            self.tables.last_id("charges"),
            lambda: {row[1]: row[2:] for row in self.tables.select("charges", "1")},
        )

    def given_back(self) -> set[int]:
        """Return the attempts that take no place under the limit."""
        return {attempt for attempt, (state, _) in self.charges().items() if state == "excused"}

    # Marks and grades.

    def add_marks(self, event: Event, marks: Sequence[Points | Comment]) -> None:
        for mark in marks:
            table = "points" if isinstance(mark, Points) else "comments"
            number = self.tables.last_id(table) + 1
            signed = replace(mark, by=event.by, at=event.at, event=event.id, id=number)
            self.tables.add(table, [(event.id, mark.attempt, as_json(signed))])

    def points(self, attempts: Collection[int]) -> list[Points]:
        return self._bodies(Points, "points", f"attempt {AMONG}", as_json([*attempts]))

    def comments(self, attempts: Collection[int]) -> list[Comment]:
        return self._bodies(Comment, "comments", f"attempt {AMONG}", as_json([*attempts]))

    def add_grades(self, grades: Iterable[GradeRecord]) -> None:
        rows = [(g.assignment, g.student, g.attempt, g.status, as_json(g)) for g in grades]
        self.tables.add("marks", rows)

    def graded_names(self, assignment: str) -> set[str]:
        query = "SELECT DISTINCT student FROM marks WHERE assignment = ?"
        return {student for (student,) in self._db.execute(query, (assignment,))}

    def latest_grades(self, assignment: str, names: Collection[str]) -> list[GradeRecord]:
        """Return one for each of these names that has been graded."""
        latest = (
            f"SELECT max(id) FROM marks WHERE assignment = ? AND student {AMONG} GROUP BY student"
        )
        return self._grades(f"id IN ({latest})", assignment, as_json([*names]))

    def grades_of(self, assignment: str, names: Collection[str]) -> list[GradeRecord]:
        return self._grades(f"assignment = ? AND student {AMONG}", assignment, as_json([*names]))

    def graded_since(self, row: int) -> set[str]:
        """Return the names that have had a grade recorded after that row of them."""
        query = "SELECT student FROM marks WHERE id > ?"
        return {student for (student,) in self._db.execute(query, (row,))}

    def last_grade(self, assignment: str) -> int:
        query = "SELECT max(id) FROM marks WHERE assignment = ?"
        return int(self._db.execute(query, (assignment,)).fetchone()[0] or 0)

    def add_run(self, assignment: str) -> None:
        if not self.has_been_run(assignment):
            self.tables.add("runs", [(self.tables.last_id("entries"), assignment)])

    def has_been_run(self, assignment: str) -> bool:
        """Tell whether `grader run` has graded the class, with an attempt that still stands."""
        runs = self.tables.select("runs", "assignment = ?", assignment)
        query = f"SELECT 1 FROM attempts WHERE assignment = ? AND +entry <= ? AND {STANDS} LIMIT 1"
        last_event = runs[-1][1] if runs else 0
        return bool(
            runs and self._db.execute(query, (assignment, last_event, self._undone())).fetchall()
        )

    def code(self, student: str) -> str:
        """Return a code that lasts the term and cannot be worked out without the ledger."""
        (secret,) = self.tables.select("secret", "1")[0]
        return hmac.new(secret, student.encode(), "sha256").hexdigest()[:10].upper()

    def _undone(self) -> str:
        return as_json([*self.undone()])

    def _events(self, condition: str, *values: object) -> list[Event]:
        rows = self.tables.select("entries", condition, *values)
        return [replace(_event(row[-1]), id=row[0]) for row in rows]

    def _standing(self, table: str, condition: str, *values: object) -> list[Row]:
        undone = self.undone()
        return [
            row for row in self.tables.select(table, condition, *values) if row[1] not in undone
        ]

    def _bodies(self, kind: type[Value], table: str, where: str, *values: object) -> list[Value]:
        decode = Decoder(kind).decode
        return [decode(row[-1]) for row in self._standing(table, where, *values)]

    def _attempts(self, condition: str, *values: object) -> list[Attempt]:
        return self._bodies(Attempt, "attempts", condition, *values)

    def _grades(self, condition: str, *values: object) -> list[GradeRecord]:
        return [_grade(row[-1]) for row in self.tables.select("marks", condition, *values)]

    def _refused(self) -> dict[str, tuple[str, str]]:
        rows = self.tables.select("attempts", """instr(body, '"problem":')""")
        attempts = [_attempt(row[-1]) for row in rows]
        return {x.program: (x.problem, x.remark) for x in attempts if x.problem}

    def _queued(self, condition: str, value: object) -> set[int]:
        later = "SELECT 1 FROM results AS later WHERE later.attempt = results.attempt"
        is_latest = f"NOT EXISTS ({later} AND later.id > results.id)"
        rows = self.tables.select("results", f"{condition} AND body IS NULL AND {is_latest}", value)
        return {attempt for _, attempt, _ in rows}


def attempt_row(attempt: Attempt) -> Row:
    time = math.inf if attempt.marked_late else None
    if attempt.time:
        time = attempt.time.timestamp()
    sender = attempt.sender
    columns = attempt.event, attempt.assignment, sender.key, sender.platform, time
    return attempt.id, *columns, as_json(attempt)
