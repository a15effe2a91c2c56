"""The threads behind the pages. The ledger says what is left to do, so a restart loses nothing."""

import logging
import time
from collections import Counter
from collections.abc import Callable
from itertools import groupby, islice
from queue import SimpleQueue
from threading import Thread

from msgspec.structs import replace

from grader.grading.decisions import all_affected
from grader.grading.evaluate import evaluate
from grader.grading.histories import histories, last_attempt_seen, latest_records
from grader.grading.queries import recorded_grades
from grader.grading.regrade import check_for_hardcoding, evaluate_attempts, record_grades
from grader.grading.workspace import Workspace
from grader.ledger.digests import test_digests
from grader.model.course import LoadedAssignment
from grader.model.errors import SandboxError
from grader.model.findings import Integrity
from grader.scoring.attempts import AttemptHistory
from grader.scoring.grades import met_error
from grader.server.fair_queue import FairQueue, Job
from grader.server.served import RETRY_SECONDS, Served

FIRST_TESTS, MORE_TESTS = 2, 12  # in one turn: the first show whether a program is slow
SANDBOX_TRIES = 3
QUIET_SECONDS = 0.5
WATCH_SECONDS = 1.0


class Graders:
    def __init__(self, served: Served, count: int) -> None:
        self._served, self._count = served, count
        self.queue = FairQueue(count)
        self._to_check: SimpleQueue[Job] = SimpleQueue()
        self._failures: Counter[Job] = Counter()

    def start(self) -> None:
        for work in (*[self._grade] * self._count, self._check, self._watch, self._resume):
            Thread(target=work, daemon=True).start()

    def _resume(self) -> None:
        while not self._guarded("start", self._queue_what_was_left):
            time.sleep(RETRY_SECONDS)

    def _queue_what_was_left(self) -> None:
        workspace = self._served.workspace()
        for name, key in workspace.ledger.ungraded():
            self.queue.put((name, workspace.identities().current(key)))
        for name in workspace.assignments_with_attempts():
            self.queue.wait_for_quiet(QUIET_SECONDS)
            workspace, loaded = self._served.workspace(), self._served.assignment(name)
            for one in recorded_grades(workspace, loaded, quietly=True).results if loaded else ():
                if one.counted and one.integrity == Integrity():
                    self._to_check.put((name, one.student))

    def _watch(self) -> None:
        while True:
            for name in self._served.course().assignments:
                self._guarded("watch", lambda: self._served.assignment(name, afresh=True))  # noqa: B023
            time.sleep(WATCH_SECONDS)

    def _grade(self) -> None:
        while True:
            with self.queue.turn() as (job, slow):
                if not self._guarded("grading", lambda: self._take_a_turn(job, slow)):
                    self.queue.put(job, RETRY_SECONDS)

    def _take_a_turn(self, job: Job, slow: bool) -> None:
        name, student = job
        workspace, loaded = self._served.workspace(), self._served.assignment(name, afresh=True)
        if loaded is None:
            self.queue.put(job, WATCH_SECONDS if name in workspace.course.assignments else 60)
            return
        also: list[int] = []
        program, part, is_last = _next_tests(workspace, loaded, student, slow)
        if program:
            verdicts, sandbox_failed = evaluate(workspace, part, [program])
            if met_error(verdicts[program]):  # a checker that failed would only fail again
                self._failures[job] += 1 if sandbox_failed else SANDBOX_TRIES
                if self._failures[job] < SANDBOX_TRIES:
                    raise SandboxError(f"{name}: the sandbox failed. It will be tried again.")
                own = histories(workspace, name, [student])[student]
                seen = _last_seen(workspace, name, student, own)
                also = [one.attempt.id for one in own.attempts if one.attempt.id > seen]
        if not is_last and not also:
            self.queue.put(job)
            return
        del self._failures[job]
        for other, students in all_affected(workspace, {name: [student]}).items():
            if its := self._served.assignment(other):
                record_grades(workspace, evaluate_attempts(workspace, its, students, also))
        self._to_check.put(job)

    def _check(self) -> None:
        def check(name: str, student: str) -> None:
            workspace, loaded = self._served.workspace(), self._served.assignment(name)
            workspace.before_each_run = lambda: self.queue.wait_for_quiet(QUIET_SECONDS)
            if loaded:
                check_for_hardcoding(workspace, loaded, student)

        while True:
            job = self._to_check.get()
            self.queue.wait_for_quiet(QUIET_SECONDS)
            self._guarded("check", lambda: check(*job))  # noqa: B023

    def _guarded(self, topic: str, work: Callable[[], object]) -> bool:
        """No failure may end a thread. Returns whether it went well."""
        try:
            work()
        except Exception as error:
            logging.getLogger(__name__).debug(topic, exc_info=True)
            self._served.tell(topic, f"The server's {topic} met a failure, and goes on: {error}")
            return False
        self._served.tell(topic, "")
        return True


def _last_seen(workspace: Workspace, name: str, student: str, history: AttemptHistory) -> int:
    records = latest_records(workspace, name, [student]).values()
    return max((last_attempt_seen(one, history) for one in records), default=0)


def _next_tests(
    workspace: Workspace, loaded: LoadedAssignment, student: str, slow: bool
) -> tuple[str, LoadedAssignment, bool]:
    """The oldest program that waits, some tests that it lacks, and whether those are the last."""
    name, digests = loaded.assignment.id, test_digests(loaded)
    if not (history := histories(workspace, name, [student]).get(student)):
        return "", loaded, True
    seen = _last_seen(workspace, name, student, history)
    eligible = [one.attempt for one in history.attempts if one.state == "eligible"]
    known = workspace.ledger.evaluations(name, {one.program for one in eligible})
    lacking = {}
    for one in eligible:
        by_hand = one.time and not one.sender.platform
        if one.id > seen or (by_hand and not known[one.program]):
            done = {x for x, found in known[one.program].items() if found.verdict != "grader-error"}
            if tests := [test for test in loaded.checks if digests[test.label] not in done]:
                lacking[one.program] = tests
    if not lacking:
        return "", loaded, True
    program, tests = next(iter(lacking.items()))
    # The cases of a pytest file are run together.
    files = (list(same) for _, same in groupby(tests, lambda test: (test.suite, test.stem)))
    count = 1 if slow else FIRST_TESTS if len(tests) == len(loaded.checks) else MORE_TESTS
    part = tuple(test for same in islice(files, count) for test in same)
    return (
        program,
        replace(loaded, tests=part, rule_check=None),
        len(lacking) == 1 and len(part) == len(tests),
    )
