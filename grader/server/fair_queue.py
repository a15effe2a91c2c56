"""Whose turn it is. The student who has had the least of the graders' time goes first."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

SLOW_SECONDS = 1.0  # had by one student, after which theirs may not take the last free grader

Job = tuple[str, str]  # an assignment and a student


class FairQueue:
    def __init__(self, graders: int, trials: int) -> None:
        self._room_for_trials = trials
        self._trials: deque[object] = deque()  # that wait for a turn, oldest first
        self._slow_at_once = max(1, graders - 2)
        self._changed = threading.Condition()
        self._waiting: dict[Job, float] = {}  # each with the time before which it must not start
        self._running: set[str] = set()
        self._had: dict[str, float] = {}  # seconds, since the student last had nothing waiting
        self._visits = 0  # requests that are being answered
        self._last_busy = 0.0

    def __len__(self) -> int:
        return len(self._waiting) + len(self._running)

    def put(self, job: Job, delay: float = 0) -> None:
        with self._changed:
            start = time.monotonic() + delay
            self._waiting[job] = min(start, self._waiting.get(job, start))
            self._changed.notify_all()

    @contextmanager
    def turn(self) -> Iterator[tuple[Job, bool]]:
        """Waits for a job, and tells if its student is slow. Put back one that is not finished."""
        with self._changed:
            while (job := self._next()) is None:
                self._changed.wait(0.5)
            del self._waiting[job]
            self._running.add(student := job[1])
        start = time.monotonic()
        try:
            yield job, self._is_slow(student)
        finally:
            with self._changed:
                self._running.remove(student)
                self._last_busy = time.monotonic()
                self._had[student] = self._had.get(student, 0) + self._last_busy - start
                if all(who != student for _, who in self._waiting):
                    del self._had[student]
                self._changed.notify_all()

    @contextmanager
    def turn_for_a_trial(self) -> Iterator[None]:
        """Wait until no attempt is running or waiting, and the earlier trials have begun."""
        place = object()
        with self._changed:
            self._trials.append(place)
            while self._trials[0] is not place or not self._has_room_for_a_trial():
                self._changed.wait(0.5)
            self._trials.popleft()
            self._room_for_trials -= 1
            self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                self._room_for_trials += 1
                self._changed.notify_all()

    def _has_room_for_a_trial(self) -> bool:
        return self._room_for_trials > 0 and not self._running and not self._next()

    def count_visits(self, change: int) -> None:
        """Work that can wait gives way to pages too, as they share one interpreter."""
        with self._changed:
            self._visits += change
            self._last_busy = time.monotonic()

    def wait_for_quiet(self, seconds: float) -> None:
        """Wait until there has been no job and no visit for that long."""
        while True:
            with self._changed:
                if (
                    not self._running
                    and not self._visits
                    and not self._next()
                    and time.monotonic() - self._last_busy >= seconds
                ):
                    return
            time.sleep(seconds / 4)

    def _next(self) -> Job | None:
        now, room = time.monotonic(), sum(map(self._is_slow, self._running)) < self._slow_at_once
        ready = (
            job
            for job, start in self._waiting.items()
            if start <= now and job[1] not in self._running and (room or not self._is_slow(job[1]))
        )
        return min(ready, key=lambda job: self._had.get(job[1], 0), default=None)

    def _is_slow(self, student: str) -> bool:
        return self._had.get(student, 0) > SLOW_SECONDS
