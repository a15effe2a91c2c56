"""Limits on how fast one may guess a password, try a program or hand in."""

import ipaddress
import threading
import time
from contextlib import suppress
from functools import lru_cache

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

UPLOADS = parse("30 per 5 minutes")
TRIALS = parse("30 per 5 minutes")
FREE_GUESSES = parse("5 per minute")
LATER_GUESSES = parse("1 per second")
WAITING_AT_ONCE = 4  # so that guesses cannot take every thread


class Throttle:
    """Guesses are counted by account and place together, so nobody locks out another place."""

    def __init__(self) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._waiting = threading.BoundedSemaphore(WAITING_AT_ONCE)

    def may_upload(self, student: str) -> bool:
        return self._limiter.hit(UPLOADS, student)

    def may_try(self, student: str) -> bool:
        return self._limiter.hit(TRIALS, "trial", student)

    def has_guessed(self, account: str, place: str) -> bool:
        return not self._limiter.test(FREE_GUESSES, account, place)

    def wrong_guess(self, account: str, place: str) -> None:
        self._limiter.hit(FREE_GUESSES, account, place)

    def wait_to_guess(self, account: str, place: str) -> bool:
        """For up to a second. False if there is still no turn."""
        if self._limiter.hit(LATER_GUESSES, account, place):
            return True
        if not self._waiting.acquire(blocking=False):
            return False
        try:
            turn = self._limiter.get_window_stats(LATER_GUESSES, account, place).reset_time
            time.sleep(min(1.0, max(0.0, turn - time.time())) + 0.01)
        finally:
            self._waiting.release()
        return self._limiter.hit(LATER_GUESSES, account, place)


@lru_cache(1 << 12)
def place_of(address: str) -> str:
    """One computer has a whole network of IPv6 addresses."""
    with suppress(ValueError):
        found = ipaddress.IPv6Address(address)
        return str(found.ipv4_mapped or ipaddress.ip_network((found, 64), strict=False))
    return address
