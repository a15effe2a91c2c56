"""Why the latest people could not sign in through the provider or the platform."""

import threading
from datetime import UTC, datetime

from grader.judge.excerpt import visible
from grader.model.options import Warn

KEPT, MAX_CAUSE = 50, 1000


class TurnedAway:
    def __init__(self, warn: Warn) -> None:
        self._warn, self._lock = warn, threading.Lock()
        self._times: dict[str, datetime] = {}  # by cause

    def add(self, cause: str) -> None:
        cause = visible(cause[:MAX_CAUSE])
        self._warn(cause)
        with self._lock:
            self._times.pop(cause, None)
            self._times = dict([*self._times.items(), (cause, datetime.now(UTC))][-KEPT:])

    def latest(self) -> list[tuple[datetime, str]]:
        with self._lock:
            return [(time, cause) for cause, time in reversed(self._times.items())]
