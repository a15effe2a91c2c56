"""Whether the disk takes uploads, found by writing to it."""

import sqlite3
import threading
import time

from grader.ledger.store import Ledger

REST = 10  # times as long as a probe took, so that asking often cannot keep uploads from the ledger


class Health:
    def __init__(self) -> None:
        self._probing = threading.Lock()
        self._rest_until = 0.0
        self._problem = ""

    def problem(self, ledger: Ledger) -> str:
        """Whoever asks while another's probe is under way gets the last answer."""
        if self._probing.acquire(blocking=False):
            try:
                time.sleep(min(1.0, max(0.0, self._rest_until - time.monotonic())))
                start = time.monotonic()
                self._problem = _probe(ledger)
                self._rest_until = time.monotonic() + REST * (time.monotonic() - start)
            finally:
                self._probing.release()
        return self._problem


def _probe(ledger: Ledger) -> str:
    try:
        ledger.try_a_write()
    except sqlite3.Error as error:
        return f"The ledger cannot be written, so uploads are refused: {error}"
    return ""
