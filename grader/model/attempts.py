"""What students hand in, and what the instructor decides about it."""

from datetime import datetime
from hashlib import sha256

import msgspec
from msgspec import Struct

from grader.model.course import Files


def digest(*values: object) -> str:
    return sha256(msgspec.msgpack.encode(values, order="deterministic")).hexdigest()[:32]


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

    @property
    def program(self) -> str:
        return digest(self.files, self.problem, self.remark if self.problem else "")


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


class Event(Struct, frozen=True):
    """One act in the ledger: an import, a submit, a decision, or the undoing of one."""

    kind: str  # import, reading, submit, fraud, clear, adjust or undo
    at: datetime
    assignment: str = ""
    student: str = ""
    reason: str = ""
    program: str = ""  # the program that a review looked at
    sender: str = ""  # who sent it, so that the review follows if the roster is corrected
    deadline: datetime | None = None
    extra_submissions: int | None = None
    grade: float | None = None
    max_grade: float | None = None  # the scale on which the grade was set
    voids: int | None = None
    id: int = 0


# The names under which these were first released.
Sender, Upload, Entry = Submitter, Submission, Event
