"""An open course: its ledger, cache and sandboxes, for the length of one command."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from typing import NamedTuple

from grader.course.identity import Identities
from grader.course.suites import load_assignment
from grader.ledger.cache import Cache, Value
from grader.ledger.lock import exclusive
from grader.ledger.store import Ledger
from grader.model.attempts import Attempt
from grader.model.course import Course, LoadedAssignment
from grader.model.errors import GraderError, UsageError
from grader.sandbox.choose import open_sandbox
from grader.sandbox.contract import Sandbox, SandboxConfig

LEDGER = "ledger.sqlite3"
PRIVATE = ("suites", "reference", "submissions", "reports", "roster.csv", LEDGER)


class Listener:
    """Hears of warnings and progress. This one keeps quiet."""

    def warn(self, message: str) -> None:
        """Something that the instructor should know, and that does not stop the command."""

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Callable[[], None]]:
        """Yields a function to call as each of `total` steps is done."""
        yield lambda: None


class Options(NamedTuple):
    jobs: int | None = None
    sandbox: str = "auto"
    scheduler: str | None = None
    integrity: bool = True
    cache: bool = True
    dry_run: bool = False
    listener: Listener = Listener()


DEFAULTS = Options()


class Workspace:
    def __init__(self, course: Course, options: Options, stack: ExitStack) -> None:
        self.course, self.options = course, options
        self.warn = options.listener.warn
        self._stack = stack
        self._sandbox: tuple[SandboxConfig, Sandbox] | None = None
        self._identities: tuple[list[Attempt], Identities] | None = None
        stack.callback(self._close_sandbox)

    @cached_property
    def ledger(self) -> Ledger:
        ledger = Ledger(self.course.root / LEDGER, scratch=self.options.dry_run)
        return self._stack.enter_context(closing(ledger))

    @cached_property
    def cache(self) -> Cache:
        path = None if self.options.dry_run else self.course.reports / ".cache.sqlite3"
        return self._stack.enter_context(closing(Cache(path)))

    def recall(self, key: str, kind: type[Value]) -> Value | None:
        """What an earlier command worked out, unless this one was told to start afresh."""
        return self.cache.get(key, kind) if self.options.cache else None

    def load(self, assignment: str) -> LoadedAssignment:
        return load_assignment(self.course.root, self.course.assignments[assignment])

    def identities(self) -> Identities:
        attempts = self.ledger.attempts()
        if self._identities is None or self._identities[0] is not attempts:
            seen = ((attempt.assignment, attempt.sender) for attempt in attempts)
            self._identities = attempts, Identities(self.course.roster, seen)
        return self._identities[1]

    def begun(self, only: str | None = None) -> list[str]:
        """The assignments that have any attempt, in the course's order."""
        recorded = {attempt.assignment for attempt in self.ledger.attempts()}
        return [name for name in select_assignments(self.course, only) if name in recorded]

    def sandbox(self, loaded: LoadedAssignment) -> Sandbox:
        setup = SandboxConfig(
            loaded.assignment.python,
            loaded.assignment.packages,
            tuple(str(self.course.root / name) for name in PRIVATE),
            self.course.image,
            max(test.case.limits.memory_mb for test in loaded.tests),
            self.warn,
        )
        if self._sandbox is None or self._sandbox[0] != setup:
            self._close_sandbox()
            self._sandbox = setup, self._open(setup)
        return self._sandbox[1]

    def _open(self, setup: SandboxConfig) -> Sandbox:
        options = self.options
        if options.sandbox == "none":
            self.warn("Programs are running with no sandbox: they can read and change your files.")
        if not options.scheduler:
            return open_sandbox(options.sandbox, setup, options.jobs)
        from grader.sandbox.cluster import Cluster

        return Cluster(options.scheduler, options.sandbox, setup, options.jobs)

    def _close_sandbox(self) -> None:
        if self._sandbox:
            self._sandbox[1].close()
            self._sandbox = None


@contextmanager
def open_workspace(course: Course, options: Options) -> Iterator[Workspace]:
    def waiting() -> None:
        options.listener.warn("Waiting for another command on this course to finish.")

    if course.timezone_assumed and any(one.deadline for one in course.assignments.values()):
        options.listener.warn(
            f"{course.config.name} has a deadline and no timezone, so it is read in UTC. "
            "Add yours, such as `timezone: America/Sao_Paulo`."
        )
    try:
        with ExitStack() as stack:
            if not options.dry_run:
                course.reports.mkdir(exist_ok=True)
                stack.enter_context(exclusive(course.reports / ".lock", waiting))
            yield Workspace(course, options, stack)
    except sqlite3.Error as error:
        raise GraderError(
            f"Could not use {LEDGER} or the cache in reports/: {error}. What was recorded before "
            "is unchanged. Check the disk's space and permissions, then run the command again."
        ) from error


def select_assignments(course: Course, assignment: str | None) -> list[str]:
    """The assignment that was named, or else all."""
    if assignment is not None and assignment not in course.assignments:
        raise UsageError(
            f"There is no assignment {assignment}. Use: {', '.join(course.assignments)}."
        )
    return [assignment] if assignment else list(course.assignments)


def require_one_assignment(course: Course, assignment: str | None) -> str:
    """`default` is not consulted: a wrong guess would spend an attempt, or zero a grade."""
    names = select_assignments(course, assignment)
    if len(names) > 1:
        raise UsageError(f"Which assignment? Give --assignment, one of: {', '.join(names)}.")
    return names[0]
