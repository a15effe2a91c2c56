"""A course together with its ledger."""

import getpass
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from grader.ledger.cache import Cache
from grader.ledger.store import Ledger
from grader.model.attempts import Submitter, digest
from grader.model.course import Course
from grader.model.events import Event, Import, PlatformDetails, Undo
from grader.model.options import Warn
from grader.term.identity import Identities, Matching

Kind = TypeVar("Kind", bound=Event)


class Term:
    """All that is needed to read the record or add to it. It runs no program."""

    def __init__(
        self, course: Course, ledger: Ledger, cache: Cache, warn: Warn, author: str = ""
    ) -> None:
        self.course, self.ledger, self.cache, self.warn = course, ledger, cache, warn
        self._author = author.strip()

    @property
    def author(self) -> str:
        try:
            return self._author or getpass.getuser()
        except (KeyError, OSError, ImportError):  # an account with no name, as in a container
            return "unknown"

    def signed(self, author: str) -> "Term":
        """Return the same term, in which this person is the author of what is recorded."""
        return Term(self.course, self.ledger, self.cache, self.warn, author)

    def verify(self) -> None:
        """Check the whole ledger, unless every byte of it is as when it was last found sound."""
        checksum = self.ledger.checksum()
        if checksum != self.cache.get("sound ledger", str):
            self.ledger.verify()
            self.cache.put([("sound ledger", checksum)])

    def record(self, event: Kind) -> Kind:
        """Return it with its author and its number. Call it while writing to the ledger."""
        return self.ledger.add_event(replace(event, by=event.by or self.author))

    def identities(self, arriving: Sequence[tuple[str, Submitter]] = ()) -> Identities:
        """`arriving` holds (assignment, sender) for submissions that are not yet recorded."""
        ledger = self.ledger
        if new := [(name, sender) for name, sender in arriving if sender.platform]:
            return self._matched(new)

        def last_change() -> object:
            event = ledger.last_of(Import, PlatformDetails, Undo)
            return event and (event.id, event.at)

        change = ledger.remember("last change of senders", ledger.last_decision(), last_change)
        version = change, ledger.tables.last_id("matches")
        return ledger.remember("identities", version, lambda: self._kept_or_matched(version))

    def record_matches(self) -> None:
        """Note whom the roster takes each sender for. Call it while writing to the ledger."""
        ledger, identities = self.ledger, self.identities()
        senders = {Submitter(key): event for key, event in ledger.plain_senders().items()}
        for attempt in ledger.attempts_from_platforms():
            senders.setdefault(attempt.sender, attempt.event)
        now = {
            match.sender: (event, match)
            for sender, event in senders.items()
            if (match := identities.match_of(sender))
        }
        known = {match.sender: match for match in ledger.matches()}
        ledger.add_matches(pair for key, pair in now.items() if pair[1] != known.get(key))

    def _kept_or_matched(self, version: tuple[object, int]) -> Identities:
        if not any(version):
            return self._matched([])
        key = digest("identities", version, list(self.course.roster.values()))
        if kept := self.cache.get(key, Matching):
            return Identities(self.course.roster, kept, self._has_sent)
        with self.ledger.reading():
            identities = self._matched([])
            latest = self.ledger.last_of(Import, PlatformDetails, Undo)
        if (latest and (latest.id, latest.at)) == version[0]:  # nobody has imported meanwhile
            self.cache.put([(key, identities.matching)])
        return identities

    def _matched(self, arriving: list[tuple[str, Submitter]]) -> Identities:
        ledger = self.ledger
        seen = [(x.assignment, x.sender) for x in ledger.attempts_from_platforms()]
        links = [link for event in ledger.events(PlatformDetails) for link in event.links]
        roster = self.course.roster
        return Identities(roster, seen + arriving, self._has_sent, links, ledger.matches())

    def _has_sent(self, key: str) -> bool:
        return bool(self.ledger.attempts_from([key]))
