"""Everything that one student, or one team, handed in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grader.copying.fingerprints import Fingerprints
from grader.model.copying import Version
from grader.model.course import Files


class Work(NamedTuple):
    students: tuple[str, ...]
    attempts: Sequence[tuple[Version, Files]]  # oldest first
    wrong_outputs: Mapping[str, set[tuple[str, str]]] = {}  # by program: tests and digests
    outside: bool = False  # from an earlier term or the web: no two such are compared


class Known(NamedTuple):
    """What the instructor wrote."""

    given: Sequence[
        Files
    ] = ()  # students have these: the starter, given files, the statement's code
    solutions: Sequence[Files] = ()
    statements: Mapping[str, bytes] = {}


class Program(NamedTuple):
    """One attempt, as it is compared."""

    version: Version
    files: Files
    read: Fingerprints
    own: frozenset[int]  # its fingerprints, but for those that were given
