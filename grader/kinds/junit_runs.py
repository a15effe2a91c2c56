"""Run a JUnit class's cases, so that one which loops, exits or crashes fails alone.

Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

import base64
import hashlib
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from grader.judge.verdict import failure
from grader.kinds.base import run_inputs
from grader.languages.base import NO_MEMORY
from grader.languages.java import cause_of
from grader.languages.junit import CASES
from grader.model.runs import Execute, JudgedRun, Run, TestInput

SKIPPED, EXITED, LATE, ABSENT = "skipped", "exited", "late", "absent"
# JUnit's clock also runs while the machine is busy. A case that it stops is only delayed, until
# it has been seen to use that much time of its own.
DELAYED, TRIES_WHEN_DELAYED = "delayed", 4
TOO_BUSY = JudgedRun("grader-error", Run(), "the machine was too busy for JUnit's timeout")


class Event(NamedTuple):
    what: str  # entered, started, passed, skipped, failed, over, or broke for what holds cases
    id: str
    kind: str = ""  # of a failure: assertion, late, delayed, or the exception's class
    message: str = ""
    places: str = ""


class Cases(NamedTuple):
    execute: Execute
    files: Mapping[str, bytes]
    case: TestInput  # Its main file is the class.

    def as_they_come(self) -> dict[str, JudgedRun]:
        """Return every case's outcome from one run, by its id. Any of the whole class has none."""
        run, events = self.start(())
        outcomes = self._ended(events)
        broken = [self._outcome(one) for one in events if one.what == "broke"]
        if broken or failure(run, 0) or not any(one.what == "over" for one in events):
            outcomes[""] = broken[0] if broken else _of_the_process(run, events)
        return outcomes

    def run(self, ids: Sequence[str]) -> dict[str, JudgedRun]:
        """A process has one case's limits. Where it ends early, the next goes on from there."""
        run, events = self.start(())
        ended, every_outcome = self._of_these(ids, events), self._ended(events)
        # The program may cause cases that the reference does not. A sibling answers for those.
        for extra in (one.id for one in events if one.what == "started" and one.id not in ids):
            outcome = every_outcome.get(extra) or _of_the_process(run, events)
            siblings = [one for one in ended if _family(one) == _family(extra)]
            if outcome.verdict != "passed" and outcome.run.uncaught != SKIPPED:
                ended.update(dict.fromkeys(siblings[-1:], outcome))
        outcomes: dict[str, JudgedRun] = {}
        delays: Counter[str] = Counter()
        while True:
            for one, outcome in ended.items():
                delays[one] += outcome.message == DELAYED
                if outcome.message != DELAYED:
                    outcomes[one] = outcome
                elif delays[one] >= TRIES_WHEN_DELAYED:
                    outcomes[one] = TOO_BUSY
            if not (left := [one for one in ids if one not in outcomes]):
                return outcomes
            run, events = self.start(left)
            if not (ended := self._of_these(left, events)):
                begun = [f"{one.id}/" for one in events if one.what in ("entered", "started")]
                own = [one for one in left if f"{one}/".startswith(tuple(begun[-1:]))]
                ended = dict.fromkeys(own or left, _of_the_process(run, events))

    def _of_these(self, ids: Sequence[str], events: Sequence[Event]) -> dict[str, JudgedRun]:
        """Return the outcomes of those that have ended, or whose set-up has failed."""
        ended = {one: outcome for one, outcome in self._ended(events).items() if one in ids}
        for broke in (event for event in events if event.what == "broke"):
            for one in (one for one in ids if one.startswith(broke.id)):
                ended.setdefault(one, self._outcome(broke))
        return ended

    def start(self, ids: Collection[str], *arguments: str) -> tuple[Run, list[Event]]:
        files = (*self.case.files, (CASES, "\n".join(ids).encode()))
        case = self.case._replace(files=files, args=arguments)
        (run,) = run_inputs(self.execute, self.files, [case], retry=False)
        return run._replace(stdout=b""), _events(run.stdout)

    def _ended(self, events: Sequence[Event]) -> dict[str, JudgedRun]:
        """JUnit 4 says that a case has finished after it has failed too."""
        outcomes: dict[str, JudgedRun] = {}
        for event in (one for one in events if one.what in ("passed", "skipped", "failed")):
            if event.id not in outcomes or outcomes[event.id].verdict == "passed":
                outcomes[event.id] = self._outcome(event)
        return outcomes

    def _outcome(self, event: Event) -> JudgedRun:
        if event.what == "passed":
            return JudgedRun("passed", Run())
        if event.what == "skipped":
            return JudgedRun("wrong-output", Run(uncaught=SKIPPED))
        said = event.message.replace("\x1f", "\n").encode()
        own = {name.rpartition("/")[2] for name in self.files} - {self.case.main}
        place = next((x for x in event.places.split() if x.rpartition(":")[0] in own), "")
        if event.kind == "assertion":
            return JudgedRun("wrong-output", Run(stderr=said, crashed_at=place))
        if event.kind in (LATE, DELAYED):
            message = DELAYED if event.kind == DELAYED else ""
            return JudgedRun("time-limit", Run(uncaught=LATE), message)
        cause = cause_of(event.kind, event.message)
        run = Run(stderr=said, exit_status=1, uncaught=cause, crashed_at=place)
        return JudgedRun("memory-limit" if cause == NO_MEMORY else "runtime-error", run)


def _family(case_id: str) -> str:
    """Return what the cases of one method have in common."""
    return re.sub(r"(/\[[\w-]+:#\d+\])+$|\[\d+\]$", "", case_id)


def _of_the_process(run: Run, events: Sequence[Event]) -> JudgedRun:
    """Return the outcome of a case during which its process ended."""
    if run.exceeded or run.uncaught:
        return JudgedRun(failure(run, 0) or "runtime-error", run)
    is_over = any(event.what == "over" for event in events)
    return JudgedRun("runtime-error", run._replace(uncaught=ABSENT if is_over else EXITED))


def _events(printed: bytes) -> list[Event]:
    """Return those that languages/junit.py has sealed, up to the first that is missing."""
    key, *lines = printed.split(b"\n")
    events: list[Event] = []
    for seal, _, line in (one.partition(b" ") for one in lines):
        if seal == base64.b64encode(hashlib.sha256(line + key).digest()):
            number, *fields = line.decode().split("\t")
            events += [Event(*fields)] if int(number) == len(events) else []
    return events
