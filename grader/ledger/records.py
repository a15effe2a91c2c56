"""The forms in which the ledger keeps values, as JSON.

These field names are the ledger's format. A field may be added with a default, and none may be
renamed or removed. The model's values are free to change: only this file translates.
"""

import zlib
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from grader.model.attempts import Attempt, Event, KeptGrade, PlatformNote, RubricMark, Submitter
from grader.model.copying import Pair
from grader.model.findings import Integrity
from grader.model.results import Feedback, GradeRecord
from grader.model.runs import JudgedRun, Run, Verdict


class _Submitter(Struct):
    key: str
    platform: str = ""
    name: str = ""
    number: str = ""
    login: str = ""
    email: str = ""


class _Attempt(Struct, omit_defaults=True):
    assignment: str
    sender: _Submitter
    program: str
    problem: str = ""
    remark: str = ""
    time: datetime | None = None
    marked_late: bool = False
    number: int | None = None
    left_out: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    format: int = 1
    deadline: datetime | None = None


class _Event(Struct, omit_defaults=True):
    kind: str
    at: datetime
    assignment: str = ""
    student: str = ""
    reason: str = ""
    program: str = ""
    sender: str = ""
    deadline: datetime | None = None
    extra_submissions: int | None = None
    grade: float | None = None
    max_grade: float | None = None
    voids: int | None = None
    key: str = ""
    finding: Integrity | None = None
    by: str = ""
    students: tuple[str, ...] = ()
    add: float | None = None
    excuses: bool = False
    lifts: bool = False
    marks: tuple[RubricMark, ...] = ()
    kept: tuple[KeptGrade, ...] = ()
    notes: tuple[PlatformNote, ...] = ()
    teams: tuple[tuple[str, str], ...] = ()
    links: tuple[tuple[str, str], ...] = ()
    copying: str = ""
    pairs: tuple[Pair, ...] = ()
    sources: dict[str, dict[str, bytes]] = {}


class _Grade(Struct, omit_defaults=True):
    assignment: str
    student: str
    status: str
    attempt: int | None
    earned: float | None
    max_grade: float
    tests: dict[str, tuple[str, str]]
    python: str
    settings: str
    decisions: tuple[int, ...]
    at: datetime | None = None
    cause: str = ""
    last_attempt: int | None = None
    waiting: tuple[int, ...] = ()
    points: tuple[float, float] | None = None


class _Feedback(Struct, omit_defaults=True):
    verdict: Verdict
    message: str
    run: dict[str, Any]
    brief: dict[str, list[str]] = {}
    whole: dict[str, list[str]] = {}


_RUN = ("stdout", "stderr", "exit_status", "cpu_seconds", "exceeded", "notes")


def read_submitter(text: str) -> Submitter:
    return Submitter(**asdict(msgspec.json.decode(text, type=_Submitter)))


def read_attempt(number: int, text: str) -> Attempt:
    fields = asdict(msgspec.json.decode(text, type=_Attempt))
    return Attempt(number, sender=Submitter(**asdict(fields.pop("sender"))), **fields)


def write_attempt(attempt: Attempt) -> str:
    fields = _without_id(attempt)
    return _json(_Attempt(sender=_Submitter(**asdict(fields.pop("sender"))), **fields))


def read_event(number: int, text: str) -> Event:
    return Event(id=number, **asdict(msgspec.json.decode(text, type=_Event)))


def write_event(event: Event) -> str:
    return _json(_Event(**_without_id(event)))


def read_grade(text: str) -> GradeRecord:
    return GradeRecord(**asdict(msgspec.json.decode(text, type=_Grade)))


def write_grade(record: GradeRecord) -> str:
    return _json(_Grade(**asdict(record)))


def read_finding(text: str) -> Integrity:
    return msgspec.json.decode(text, type=Integrity)


def write_finding(finding: Integrity) -> str:
    return _json(finding)


def read_feedback(data: bytes) -> Feedback:
    stored = msgspec.msgpack.decode(zlib.decompress(data), type=_Feedback)
    outcome = JudgedRun(stored.verdict, Run(**stored.run), stored.message)
    return Feedback(outcome, stored.brief, stored.whole)


def write_feedback(feedback: Feedback) -> bytes:
    """As compressed MessagePack, since a program's output need not be text."""
    outcome = feedback.outcome
    run = {name: getattr(outcome.run, name) for name in _RUN}
    stored = _Feedback(outcome.verdict, outcome.message, run, feedback.brief, feedback.whole)
    return zlib.compress(msgspec.msgpack.encode(stored))


def _without_id(value: Struct) -> dict[str, Any]:
    fields = asdict(value)
    del fields["id"]
    return fields


def _json(value: Struct) -> str:
    return msgspec.json.encode(value).decode()
