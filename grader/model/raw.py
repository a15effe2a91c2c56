"""What students sent, before it is read: folders and archives seen as one kind of tree."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import NamedTuple

from grader.model.attempts import Submitter
from grader.model.program_files import is_litter


class Node(NamedTuple):
    kind: str  # file, folder, or link for anything else
    size: int = 0
    read: Callable[[], bytes] = bytes
    entries: Callable[[], dict[str, Node]] = dict

    def children(self) -> dict[str, Node]:
        """The entries that could be a student, an attempt or an assignment."""
        return {name: node for name, node in self.entries().items() if not is_litter(name)}


class RawSubmission(NamedTuple):
    """What one student sent at one time."""

    sender: Submitter
    contents: Mapping[str, Node]
    time: datetime | None = None
    marked_late: bool = False
    number: int | None = None
    passed_over: tuple[datetime, ...] = ()  # the times of newer uploads that it counts in place of
