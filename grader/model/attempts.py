"""What students hand in, and whose it is."""

from datetime import datetime
from functools import cached_property
from hashlib import sha256
from typing import Literal

import msgspec
from msgspec import Struct

from grader.model.course import Files


def digest(*values: object) -> str:
    return sha256(msgspec.msgpack.encode(values, order="deterministic")).hexdigest()[:32]


def program_digest(files: Files, problem: str = "", remark: str = "") -> str:
    """Return the name that a program is stored by. Ledgers hold these, so it can never change."""
    return digest(files, problem, remark if problem else "")


class Submitter(Struct, frozen=True, omit_defaults=True):
    """A student as a folder or a platform names them, before the roster is consulted."""

    key: str
    platform: str = ""
    name: str = ""
    number: str = ""  # the platform's own
    login: str = ""
    email: str = ""


class Submission(Struct, frozen=True, dict=True):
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

    @cached_property
    def program(self) -> str:
        return program_digest(self.files, self.problem, self.remark)


class Attempt(Struct, frozen=True, omit_defaults=True):
    """A submission as the ledger keeps it. These field names are the ledger's format."""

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
    deadline: datetime | None = None  # the assignment's, when the platform marked it late
    receipt: bool = False  # it came by an upload or a submit, so it is owed a result of its own
    format: int = 0  # of the ledger that it was first recorded in, if that was an earlier one
    place: int = 0  # in the order of arrival, where that is not its id
    event: int = 0  # the import or the submit that brought it
    id: int = 0


class Match(Struct, frozen=True, omit_defaults=True):
    """Whom the roster took a sender for. A new namesake does not end it."""

    sender: str  # their key
    student: str
    by_alias: bool = False


class Team(Struct, frozen=True, omit_defaults=True):
    """Students who share their attempts at one assignment."""

    members: tuple[str, ...]
    source: Literal["roster", "sheet", "staff"]
    name: str = ""
    senders: tuple[str, ...] = ()  # the keys of what was handed in under that name
    stranger: bool = False  # its one member was not on the roster, and it holds once they are
