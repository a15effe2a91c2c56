"""The thread that empties the outbox. It gives way to hand-ins, and outlasts any failure."""

import logging
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime

from grader.ledger.accounts import Accounts
from grader.ledger.lock import Locked, locked
from grader.ledger.platform import PlatformRecords
from grader.lti.client import Client
from grader.lti.outbox import Entry, Outbox, outbox
from grader.lti.sending import send
from grader.lti.tool import our_key
from grader.lti.web import PlatformError
from grader.server.served import Served
from grader.term.term import Term

LOOK_SECONDS = 1.0
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 300.0  # after a failure, and doubled with each one more
COLUMNS_SECONDS = 60  # between two looks for new columns
NEW_LINK_SECONDS = 5  # that the platform is given to make the columns of links just picked
GIVES_WAY_SECONDS = 300  # at most, in one round
REST = 10  # times as long as working an outbox out took


class Sender:
    def __init__(self, served: Served, accounts: Accounts) -> None:
        self._served, self._accounts = served, accounts
        self._last_attempt = 0
        self._woken = threading.Event()
        self._client: Client | None = None
        self._empty: dict[str, tuple[object, datetime | None]] = {}  # as of what, and until when
        self._columns_at = float("-inf")
        self._failures, self._rest = 0, 0.0

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def wake(self) -> None:
        """Look at everything again now, even while it waits after a failure."""
        self._empty = {}
        self._columns_at = time.monotonic() - COLUMNS_SECONDS + NEW_LINK_SECONDS
        self._woken.set()

    def _run(self) -> None:
        while True:
            self._woken.clear()
            self._rest = 0.0
            try:
                with suppress(Locked):  # Another server of this course is sending.
                    self._send_what_is_owed()
                self._served.tell("outbox", "")
                self._failures, pause = 0, max(LOOK_SECONDS, self._rest)
            except Exception as error:
                logging.getLogger(__name__).debug("outbox", exc_info=True)
                pause = min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** min(self._failures, 20))
                pause = max(pause, error.wait_seconds if isinstance(error, PlatformError) else 0)
                self._failures += 1
                if pause > LOOK_SECONDS:
                    self._served.tell("outbox", f"Grades wait to go to the platform. {error}")
            self._woken.wait(pause)

    def _send_what_is_owed(self) -> None:
        course = self._served.course()
        if not course.lti or not course.lti.context_id:
            return
        give_up = time.monotonic() + GIVES_WAY_SECONDS
        self._give_way(give_up)
        if not self._client or self._client.platform != course.lti:
            self._client = Client(course.lti, our_key(self._accounts))
        with locked(course.root, "outbox", seconds=0):
            owed = [entry for name in course.assignments for entry in self._owed(name)]
            # One that keeps failing goes last, and so holds up no other.
            owed.sort(key=lambda x: x.deliveries[-1].at.timestamp() if x.deliveries else 0)
            for entry in owed:
                self._give_way(give_up)
                self._send(entry)
            if time.monotonic() > self._columns_at + COLUMNS_SECONDS:
                self._look_for_columns()

    def _give_way(self, give_up: float) -> None:
        """Wait for a lull in the hand-ins, which write to the same ledger."""
        self._served.close_old_workspaces()
        tables = self._served.workspace().term.ledger.tables
        while self._last_attempt != (last := tables.last_id("attempts")):
            self._last_attempt = last
            if time.monotonic() < give_up:
                time.sleep(LOOK_SECONDS)

    def _open(self) -> tuple[Term, PlatformRecords, Client]:
        self._served.close_old_workspaces()
        term = self._served.workspace().term
        if not self._client or term.course.lti != self._client.platform:
            raise Locked("The registration has changed, so this round ends.")
        return term, PlatformRecords(term.ledger.tables, self._client.platform), self._client

    def _owed(self, name: str) -> list[Entry]:
        term, records, _ = self._open()
        ledger, course, began = term.ledger, term.course, time.monotonic()
        version = course, ledger.last_grade(name), ledger.last_decision()
        state = version, ledger.tables.last_id("platform"), ledger.has_been_run(name)
        empty = self._empty  # Should it be woken meanwhile, what is found now is forgotten.
        known, until = empty.get(name, (None, None))
        if name not in course.assignments or (
            known == state and not (until and until < datetime.now(UTC))
        ):
            return []
        entries, until = outbox(term, records, name)
        self._rest += REST * (time.monotonic() - began)
        if not (owed := [entry for entry in entries if entry.state == "owed"]):
            empty[name] = state, until
        return owed

    def _send(self, planned: Entry) -> None:
        """The grade is read again, as much may have been decided while others were sent."""
        term, records, client = self._open()
        is_there = planned.assignment in term.course.assignments
        now = outbox(term, records, planned.assignment, planned) if is_there else Outbox([], None)
        for entry in (entry for entry in now.entries if entry.state == "owed"):
            send(term, records, client, entry)
            self._failures = 0

    def _look_for_columns(self) -> None:
        """A platform that will not list them still names each one in the launches of its link."""
        term, records, client = self._open()
        if not (services := records.services.get("")) or not services.columns:
            return
        self._columns_at = time.monotonic()
        known = records.assignments.all()
        with suppress(PlatformError):
            listed = client.columns(services.columns)
            new = {column: name for column, name in listed.items() if name and column not in known}
            remade = (x for x, name in known.items() if x not in listed and name in new.values())
            if new:
                with term.ledger.writing():
                    records.assignments.put({**dict.fromkeys(remade), **new})
