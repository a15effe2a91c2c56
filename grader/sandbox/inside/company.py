"""The processes of one test: its own, a partner on a channel, and any that a pytest case starts."""

from __future__ import annotations

import os
from _socket import MSG_DONTWAIT, socket, socketpair
from _thread import allocate_lock, start_new_thread

from grader.sandbox.inside.kernel import SIGKILL
from grader.sandbox.inside.watch import Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from grader.sandbox.inside.scratch import Scratch
    from grader.sandbox.inside.supervisor import Zygote

MAX_STARTED = 8  # at a time. One more ends the oldest, which an earlier case may have left.


class Meanwhile:
    """Does a job in a thread of its own."""

    def __init__(self, job: Callable[[], None]) -> None:
        self.is_done = False
        self._error: BaseException | None = None
        self._working = allocate_lock()
        self._working.acquire()
        start_new_thread(self._do, (job,))

    def wait(self) -> None:
        with self._working:
            if self._error:
                raise self._error

    def _do(self, job: Callable[[], None]) -> None:
        try:
            job()
        except BaseException as error:
            self._error = error
        finally:
            self.is_done = True
            self._working.release()


class Started(Watch):
    """A program that a pytest case has started, with a line between the two."""

    line: socket  # Signals come in on it, and the exit status goes out.

    def follow_for(self, test: Watch, streams: list[int]) -> None:
        try:
            self.follow(streams)
            status, cpu, exceeded = self.ending()
            test.company.remove(self)
            test.started_cpu = max(test.started_cpu, cpu)
            if exceeded:
                test.exceeded = test.exceeded or exceeded
                test.signal(SIGKILL)
            self.line.send(b"%d" % status, MSG_DONTWAIT)
        except (BrokenPipeError, ConnectionError, BlockingIOError):
            pass  # The case did not wait for it.

    def look(self, elapsed: float) -> None:
        super().look(elapsed)
        try:
            numbers = self.line.recv(64, MSG_DONTWAIT) if self.pid else b""
        except OSError:
            return
        for number in numbers:
            self.signal(min(number, 64))


class PytestWatch(Watch):
    """A test whose cases may start Python. Each such process has a program's limits."""

    def __init__(
        self,
        control: socket,
        scratch: Scratch,
        case: dict[str, Any],
        prepared: Callable[[int, dict[str, Any]], Zygote],
    ) -> None:
        """`prepared` gives the zygote of that number, ready to fork a process with those orders."""
        super().__init__(control, scratch, case)
        self._orders, self._prepared = case["started"], prepared
        self._started: dict[int, tuple[Started, Meanwhile, Zygote]] = {}  # the oldest first

    def start(self, command: bytes, descriptors: list[int]) -> None:
        try:
            line, stdin, stdout, stderr = descriptors
            end = socket(fileno=line)
        except (ValueError, OSError):
            super().start(command, descriptors)
            return
        for number, (_, following, _) in list(self._started.items()):
            if following.is_done or len(self._started) == MAX_STARTED:
                self._end(number)
        number = min(set(range(MAX_STARTED)) - set(self._started))
        orders = {**self._orders, "test": {**self._orders["test"], "script": command}}
        zygote = self._prepared(number, orders)
        started = Started(zygote.control, self.scratch, orders)
        started.line, started.company = end, self.company
        self.company.append(started)
        following = Meanwhile(lambda: started.follow_for(self, [stdin, stdout, stderr]))
        self._started[number] = started, following, zygote

    def look(self, elapsed: float) -> None:
        super().look(elapsed)
        if self.ended:  # They may hold its output open.
            self._end_all()

    def follow(self, channels: list[int]) -> None:
        super().follow(channels)
        self._end_all()

    def _end_all(self) -> None:
        for number in list(self._started):
            self._end(number)

    def _end(self, number: int) -> None:
        started, following, zygote = self._started.pop(number)
        started.signal(SIGKILL)
        following.wait()
        os.close(started.line.detach())
        zygote.hear()


def run_joined(test: Watch, program: Watch) -> dict[str, Any]:
    """Run two processes with a channel between them. Only the test's reports and output count."""
    program.partner, program.company = test, test.company
    test.company.append(program)
    ours, theirs = (end.detach() for end in socketpair())
    following = Meanwhile(lambda: program.follow([theirs]))
    test.follow([ours])
    following.wait()
    tests, programs = test.facts(), program.facts()
    return {
        **tests,
        "stderr": tests["stderr"] + programs["stderr"],
        "exit_status": programs["exit_status"] or tests["exit_status"],
        "cpu_seconds": max(programs["cpu_seconds"], test.started_cpu),
        "exceeded": programs["exceeded"] or tests["exceeded"],
    }
