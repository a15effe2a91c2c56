"""What the search for copies found. A pair's fields are in its JSON and in the ledger."""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal

from msgspec import Struct

from grader.model.course import Files


class Region(Struct, frozen=True, gc=False):
    file: str
    line: int
    end_line: int


class Match(Struct, frozen=True, gc=False):
    a: Region
    b: Region


class Version(Struct, frozen=True):
    """Which of a student's attempts is meant."""

    program: str  # its digest
    attempt: int | None = None  # its number, if it is in the ledger
    time: datetime | None = None


class Pair(Struct, frozen=True):
    assignment: str
    a: str
    b: str
    score: float  # from 0 to 1: how much of what is unusual in them they share
    level: Literal["flagged", "suspect", "clear"]
    matches: tuple[Match, ...]
    versions: tuple[Version, Version]  # a's and b's that are most alike
    first: str | None = None  # who had the shared code first, if the times tell
    reasons: tuple[str, ...] = ()


class Copies(Struct, frozen=True):
    """One assignment's comparison."""

    assignment: str
    at: datetime
    students: int
    pairs: tuple[Pair, ...]  # most alike first
    sources: Mapping[str, Files]  # of the pairs' versions, by digest
    roster: str = ""  # its digest: another may know these students by other ids
    remarks: tuple[str, ...] = ()
    against: tuple[str, ...] = ()  # the folders that were compared too
    outside: tuple[str, ...] = ()  # who came from those
