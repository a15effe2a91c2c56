"""Which attempt each marker has open, so that no two are handed the same one."""

import threading
import time
from collections.abc import Iterable
from typing import NamedTuple

from grader.ledger.cache import Cache

IDLE_SECONDS = 10 * 60  # A screen that is in use renews its claim every minute.


class Claim(NamedTuple):
    marker: str
    session: str  # since assistants sometimes share an account
    attempt: int
    at: float


class Claims:
    """A session has one claim in an assignment. They are cached, and so outlast a restart."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_assignment: dict[str, list[Claim]] = {}

    def take(
        self, cache: Cache, name: str, marker: str, session: str, attempts: Iterable[int]
    ) -> tuple[int | None, dict[int, str]]:
        """Claim the first of these that is free. Return it, and who has each of the others."""
        key, now = f"{name}/claims", time.time()
        with self._lock:
            before = self._by_assignment.get(name) or cache.get(key, list[Claim]) or []
            claims = [x for x in before if x.session != session and now - x.at < IDLE_SECONDS]
            others = {claim.attempt: claim.marker for claim in claims}
            free = next((attempt for attempt in attempts if attempt not in others), None)
            claims += [Claim(marker, session, free, now)] if free else []
            self._by_assignment[name] = claims
            cache.put([(key, claims)])
        return free, others
