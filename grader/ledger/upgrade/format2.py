"""Format 2 had one untyped event, marks inside events, and no seals. Its rows are copied over."""

import sqlite3
from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec

from grader.grading.marking import MAX_QUOTE
from grader.judge.excerpt import text_lines
from grader.ledger.schema import create_tables
from grader.ledger.seals import ROWS_AT_ONCE, Damaged, Row, as_json
from grader.ledger.store import Ledger, attempt_row
from grader.ledger.upgrade.format1 import Grade, with_places
from grader.model.attempts import Attempt
from grader.model.course import Course
from grader.model.events import AnyEvent, Event
from grader.model.marks import Comment, Points

TABLES = (
    "entries attempts readings files marks secret evaluations findings charges rereadings".split()
)
Fields = dict[str, Any]


def copy_records(db: sqlite3.Connection, ledger: Ledger, course: Course) -> list[Grade]:
    """Events and attempts keep their numbers. Returns the grades, which need more than copying."""
    derived = "SELECT type, name FROM sqlite_master WHERE type != 'table' AND sql IS NOT NULL"
    for kind, name in db.execute(derived).fetchall():
        db.execute(f'DROP {kind} "{name}"')
    for table in TABLES:
        db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    create_tables(db)
    db.execute("INSERT INTO files SELECT * FROM old_files")
    for table in ("readings", "secret", "evaluations", "findings", "charges", "rereadings"):
        rows = db.execute(f"SELECT * FROM old_{table} ORDER BY rowid")
        while part := list(islice(rows, ROWS_AT_ONCE)):
            ledger.tables.put(table, part)
    entries: dict[int, Fields] = dict(_decoded(db, "SELECT id, body FROM old_entries ORDER BY id"))
    attempts = {
        number: _attempt(number, entry, fields, entries[entry])
        for number, entry, fields in _decoded(db, "SELECT id, entry, body FROM old_attempts")
    }
    attempts = with_places(attempts, course)
    ledger.tables.put("attempts", [attempt_row(attempt) for attempt in attempts.values()])
    said: dict[object, int] = {}  # the id of the comment that stands in each place
    undone = {fields.get("voids") for fields in entries.values()}
    for number, fields in entries.items():
        event = ledger.add_event(_event(fields, course))
        if event.id != number:
            raise Damaged(ledger.tables.path, f"event {event.id} is missing")
        for mark in fields.get("marks", ()):
            _copy_mark(
                ledger,
                event,
                mark,
                attempts[mark["attempt"]],
                dict(said) if event.id in undone else said,
            )
    grades = [grade for (grade,) in _decoded(db, "SELECT body FROM old_marks ORDER BY id")]
    for table in TABLES:
        db.execute(f"DROP TABLE old_{table}")
    return grades


def _decoded(db: sqlite3.Connection, query: str) -> Iterator[Row]:
    return ((*columns, msgspec.json.decode(body)) for *columns, body in db.execute(query))


def _attempt(number: int, entry: int, fields: Fields, event: Fields) -> Attempt:
    fields = {"format": 1, **fields, "id": number, "event": entry}
    fields["receipt"] = event["kind"] == "submit" and fields["format"] == 2
    return msgspec.convert(fields, Attempt)


def _event(old: Fields, course: Course) -> Event:
    """The types take the fields that are theirs, and ignore the rest."""
    student = old.get("student", "")
    if old["kind"] == "adjust" and student not in course.roster:
        student = old.get("sender") or student
    marks = old.get("marks", ())
    fields = {
        **old,
        "students": old.get("students") or ([student] if student else []),
        "to_several": bool(old.get("students")),
        "voids": [old.get("voids")],
        "attempts": list({mark["attempt"]: 0 for mark in marks}),
        "points": [(x["item"], x["points"]) for x in marks if x.get("points") is not None],
        "comments": sum(bool(mark.get("comment")) for mark in marks),
    }
    event: Event = msgspec.json.decode(as_json(fields), type=AnyEvent)
    return event


def _copy_mark(
    ledger: Ledger, event: Event, mark: Fields, attempt: Attempt, said: dict[object, int]
) -> None:
    """A comment replaced its author's own in the same place. Any other hidden one comes back."""
    item, file, line = mark.get("item", ""), mark.get("file", ""), mark.get("line", 0)
    if mark.get("points") is not None:
        ledger.add_marks(event, [Points(attempt.id, item, mark["points"], event.reason)])
    if text := mark.get("comment"):
        lines = text_lines(ledger.files(attempt.program).get(file, b""))
        quote = "".join(lines[line - 1 : line]).expandtabs(4)[:MAX_QUOTE]
        place = attempt.id, event.by, item, file, line
        comment = Comment(
            attempt.id, text, item, file, line, quote, event.reason, said.get(place, 0)
        )
        ledger.add_marks(event, [comment])
        said[place] = ledger.tables.last_id("comments")
