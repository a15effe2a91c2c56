"""What students hand in, and what the instructor decides about it."""

from datetime import datetime
from hashlib import sha256

import msgspec
from msgspec import Struct

from grader.model.copying import Pair
from grader.model.course import Files
from grader.model.findings import Integrity


def digest(*values: object) -> str:
    return sha256(msgspec.msgpack.encode(values, order="deterministic")).hexdigest()[:32]


def program_digest(files: Files, problem: str = "", remark: str = "") -> str:
    """The name under which a program is stored. Ledgers hold these, so it can never change."""
    return digest(files, problem, remark if problem else "")


class Submitter(Struct, frozen=True):
    """A student as a folder or a platform names them, before the roster is consulted."""

    key: str
    platform: str = ""
    name: str = ""
    number: str = ""  # the platform's own
    login: str = ""
    email: str = ""


class Submission(Struct, frozen=True):
    """A program as read from a folder, an archive or a download."""

    sender: Submitter
    files: Files
    problem: str = ""  # a status such as no-main-file, if there is nothing to run
    remark: str = ""
    time: datetime | None = None
    marked_late: bool = False
    number: int | None = None  # a numbered folder, or the platform's rising upload number
    left_out: tuple[str, ...] = ()  # files that were sent and could not be used
    ignored: tuple[str, ...] = ()  # files that are no part of any program

    @property
    def program(self) -> str:
        return program_digest(self.files, self.problem, self.remark)


class Attempt(Struct, frozen=True):
    id: int
    assignment: str
    sender: Submitter
    program: str
    problem: str = ""
    remark: str = ""
    time: datetime | None = None
    marked_late: bool = False
    number: int | None = None
    left_out: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    format: int = 2  # of the ledger when it was recorded
    deadline: datetime | None = None  # the assignment's, when the platform marked it late


# The fields of the next three are in the ledger, so none may be renamed or removed.


class RubricMark(Struct, frozen=True, omit_defaults=True):
    """A person's points for an item of the rubric, or their comment, on one attempt."""

    attempt: int  # its id
    item: str = ""
    points: float | None = None
    comment: str = ""
    file: str = ""
    line: int = 0


class KeptGrade(Struct, frozen=True, omit_defaults=True):
    """What a regrade would have lowered."""

    attempt: int  # the id of the one that counted
    share: float = 0  # of the tests' points, after any broken rule
    student: str = ""  # where a changed setting would have lowered them too
    grade: float = 0  # theirs before any addition, as a share of the maximum


class PlatformNote(Struct, frozen=True, omit_defaults=True):
    """What a platform says of an attempt, apart from its files."""

    attempt: int  # its id
    time: datetime | None = None
    problem: str = ""  # draft or not-active, if the platform does not count it
    unmarked: bool = False  # it is no longer marked late


class Event(Struct, frozen=True):
    """One act in the ledger: an import, a submit, a decision, or the undoing of one."""

    kind: str  # import, reading, platform, submit, fraud, clear, adjust, mark, keep or undo
    at: datetime
    assignment: str = ""
    student: str = ""
    reason: str = ""
    program: str = ""  # the program that a review looked at
    sender: str = ""  # whose attempt it concerns, so that it follows if the roster is corrected
    deadline: datetime | None = None
    extra_submissions: int | None = None
    grade: float | None = None
    max_grade: float | None = None  # the scale on which the grade was set
    voids: int | None = None
    id: int = 0
    key: str = ""  # a submit with the same key is the same attempt
    finding: Integrity | None = None  # the evidence that a review had before it
    by: str = ""
    students: tuple[str, ...] = ()  # in place of `student`, where it concerns several
    add: float | None = None
    excuses: bool = False
    lifts: bool = False  # a set grade
    marks: tuple[RubricMark, ...] = ()
    kept: tuple[KeptGrade, ...] = ()
    notes: tuple[PlatformNote, ...] = ()
    teams: tuple[tuple[str, str], ...] = ()  # each student with their team
    links: tuple[tuple[str, str], ...] = ()  # each sender's key with their id on the roster
    copying: str = ""  # in a review of copying, with whom; empty for one of hard-coding
    pairs: tuple[Pair, ...] = ()  # the evidence that it had before it
    sources: dict[str, dict[str, bytes]] = {}  # of those pairs' programs, where no attempt has them

    @property
    def attempts(self) -> set[int]:
        """The ids of those that it speaks of."""
        return {one.attempt for part in (self.marks, self.kept, self.notes) for one in part}
