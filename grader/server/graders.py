"""The threads behind the pages. The ledger says what is left to do, so a restart loses nothing."""

import logging
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import groupby, islice
from queue import SimpleQueue
from threading import Thread

from msgspec.structs import replace

from grader.grading.evaluate import evaluate
from grader.grading.grade_attempts import grade_attempts, queued_attempts
from grader.grading.recording import Update
from grader.hardcoding.check import check_students
from grader.ledger.digests import test_digests
from grader.ledger.store import Ledger
from grader.model.course import LoadedAssignment
from grader.model.errors import GraderError, SandboxError
from grader.model.runs import Test
from grader.server.fair_queue import FairQueue, Job
from grader.server.served import RETRY_SECONDS, Served
from grader.term.decisions import begun
from grader.term.standings import standings
from grader.term.teams import teams_in
from grader.views.grades import UNCHECKED, recorded_grades

FIRST_TESTS, MORE_TESTS = 2, 12  # in one turn: the first show whether a program is slow
SANDBOX_TRIES = 3
QUIET_SECONDS = 0.5
WATCH_SECONDS = 1.0
GONE_SECONDS = 60  # until an assignment that has left the config is looked for again


class Graders:
    def __init__(self, served: Served, count: int, trials: int) -> None:
        self._served, self._count = served, count
        self.queue = FairQueue(count, trials)
        self._to_check: SimpleQueue[Job] = SimpleQueue()
        self._failures: Counter[Job] = Counter()
        self._queued_until = 0  # the last row of the ledger's queue that has been taken up

    def start(self) -> None:
        for work in (*[self._grade] * self._count, self._check, self._watch, self._resume):
            Thread(target=work, daemon=True).start()

    def _resume(self) -> None:
        while not self._guarded("start", self._find_the_unchecked):
            time.sleep(RETRY_SECONDS)

    def _find_the_unchecked(self) -> None:
        for name in begun(self._served.workspace().term):
            self.queue.wait_for_quiet(QUIET_SECONDS)
            if loaded := self._served.assignment(name):
                term = self._served.workspace().term
                for result in recorded_grades(term, loaded, quietly=True).results:
                    if result.counted and result.integrity == UNCHECKED:
                        self._to_check.put((name, result.student))

    def _watch(self) -> None:
        delay = 0
        while True:
            self._guarded("queue", partial(self._take_up_the_queue, delay))
            delay = RETRY_SECONDS  # the command that queued an attempt will most likely grade it
            for name in self._served.course().assignments:
                self._guarded("watch", partial(self._served.assignment, name, afresh=True))
            time.sleep(WATCH_SECONDS)

    def _take_up_the_queue(self, delay: float) -> None:
        """Find what was left at the last stop, or by a command that was cut short."""
        term = self._served.workspace().term
        last = term.ledger.tables.last_id("results")
        for attempt in term.ledger.queued_since(self._queued_until):
            if attempt.assignment in term.course.assignments:
                owners = teams_in(term, attempt.assignment).owners(attempt.sender)
                self.queue.put((attempt.assignment, owners[0]), delay)
        self._queued_until = last

    def _grade(self) -> None:
        while True:
            with self.queue.turn() as (job, slow):
                if not self._guarded("grading", partial(self._take_a_turn, job, slow)):
                    self.queue.put(job, RETRY_SECONDS)

    def _take_a_turn(self, job: Job, slow: bool) -> None:
        """Run a few tests of the student's oldest queued attempt. After its last, grade it."""
        (name, student), workspace = job, self._served.workspace()
        term, runner, update = workspace.term, workspace.runner, Update()
        if name not in term.course.assignments:
            self.queue.put(job, GONE_SECONDS)
            return
        queued = list(queued_attempts(standings(term, name, [student]).values()).values())
        if not queued:
            return
        if loaded := self._served.assignment(name, afresh=True):
            program = queued[0].program
            tests, is_last = _next_tests(term.ledger, loaded, program, slow)
            part = replace(loaded, tests=tests, rule_check=None)
            results, sandbox_failed = evaluate(term.ledger, runner, part, [program])
            self._failures[job] += len(sandbox_failed)
            if sandbox_failed and self._failures[job] < SANDBOX_TRIES:
                raise SandboxError(f"{name}: the sandbox failed. It will be tried again.")
            if not is_last and not results[program].met_error:
                self.queue.put(job)
                return
            del self._failures[job]
        try:
            grade_attempts(term, runner, self._served.verified, queued[:1], update)
        except GraderError:
            if loaded:
                raise
            self.queue.put(job, WATCH_SECONDS)  # the staff have been told why
            return
        if queued[1:]:
            self.queue.put(job)
        for other, students in update.queued.items():
            for waiting in students:
                self.queue.put((other, waiting))
        self._to_check.put(job)

    def _check(self) -> None:
        def check(name: str, student: str) -> None:
            workspace = self._served.workspace()
            if loaded := self._served.assignment(name):
                check_students(workspace.term, workspace.runner, loaded, [student])

        self._served.before_each_run(partial(self.queue.wait_for_quiet, QUIET_SECONDS))
        while True:
            job = self._to_check.get()
            self.queue.wait_for_quiet(QUIET_SECONDS)
            self._guarded("check", partial(check, *job))

    def _guarded(self, topic: str, work: Callable[[], object]) -> bool:
        """No failure may end a thread. Returns whether it went well."""
        try:
            self._served.close_old_workspaces()
            work()
        except Exception as error:
            logging.getLogger(__name__).debug(topic, exc_info=True)
            self._served.tell(topic, f"The server's {topic} met a failure, and goes on: {error}")
            return False
        self._served.tell(topic, "")
        return True


def _next_tests(
    ledger: Ledger, loaded: LoadedAssignment, program: str, slow: bool
) -> tuple[tuple[Test, ...], bool]:
    """Return some tests that the program has no verdict on, and whether those are the last."""
    known, digests = (
        ledger.verdicts.of(loaded.assignment.id, [program])[program],
        test_digests(loaded),
    )
    done = {test for test, evaluation in known.items() if evaluation.verdict != "grader-error"}
    lacking = [test for test in loaded.checks if digests[test.label] not in done]
    count = FIRST_TESTS if len(lacking) == len(loaded.checks) else MORE_TESTS
    # The cases of a pytest file are run together.
    files = (list(same) for _, same in groupby(lacking, lambda test: (test.suite, test.stem)))
    tests = tuple(test for same in islice(files, 1 if slow else count) for test in same)
    return tests, len(tests) == len(lacking)
