"""An open course: its ledger, cache and sandbox, for the length of one command."""

import getpass
import re
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from grader.course.identity import Identities, Matches
from grader.course.suites import load_assignment, program_names
from grader.intake.submission import SubmissionLimits
from grader.kinds.suite_files import BadTest, read_folder
from grader.languages.registry import COMPILED
from grader.ledger.cache import Cache, Value
from grader.ledger.location import hazard
from grader.ledger.opening import BUSY_SECONDS, Damaged, connect
from grader.ledger.store import Ledger
from grader.model.attempts import Event, Submitter, digest
from grader.model.course import Course, LoadedAssignment
from grader.model.errors import GraderError, UsageError
from grader.model.runs import Test
from grader.sandbox.choose import open_sandbox
from grader.sandbox.contract import Sandbox, SandboxConfig

LEDGER, ACCOUNTS = "ledger.sqlite3", "accounts.sqlite3"
PRIVATE = (
    "suites",
    "reference",
    "submissions",
    "reports",
    "roster.csv",
    ".grader",
    LEDGER,
    ACCOUNTS,
)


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
    by: str = ""  # the author of what is recorded; by default, the user's login name


DEFAULTS = Options()


class Workspace:
    """Each part is opened when it is first used."""

    def __init__(
        self, course: Course, options: Options, stack: ExitStack, starts_ledger: bool
    ) -> None:
        self.course, self.options = course, options
        self.warn = options.listener.warn
        self._stack, self._starts_ledger = stack, starts_ledger
        self._sandbox: tuple[SandboxConfig, Sandbox] | None = None
        self._identities: tuple[tuple[int, str] | None, Identities] | None = None
        self._worked_out: dict[str, tuple[int, Any]] = {}
        self._cache_file = course.reports / ".cache.sqlite3"
        stack.callback(self._close_sandbox)

    @cached_property
    def ledger(self) -> Ledger:
        path = self.course.root / LEDGER
        missing = f"{path} is missing, though this course has been graded before."
        way_back = "To keep its attempts and decisions, put your backup in its place."
        if not path.exists() and (self.course.reports / "gradebook.csv").exists():
            if not self._starts_ledger:
                raise GraderError(f"{missing} {way_back}")
            self.warn(f"{missing} A new one is started. {way_back}")
        if warning := hazard(path):
            self.warn(warning)
        db = connect(path, self._cache_file, self.warn, scratch=self.options.dry_run)
        return self._stack.enter_context(closing(Ledger(db, path)))

    @cached_property
    def cache(self) -> Cache:
        path = None if self.options.dry_run else self._cache_file
        return self._stack.enter_context(closing(Cache(path)))

    @property
    def has_ledger(self) -> bool:
        return (self.course.root / LEDGER).exists()

    @cached_property
    def author(self) -> str:
        try:
            return self.options.by.strip() or getpass.getuser()
        except (KeyError, OSError, ImportError):  # an account with no name, as in a container
            return "unknown"

    def record(self, event: Event) -> Event:
        """With its author and its number. Call it while writing to the ledger."""
        event = replace(event, by=event.by or self.author)
        return replace(event, id=self.ledger.add_event(event))

    def until_next_event(self, key: str, work_out: Callable[[], Value]) -> Value:
        last = self.ledger.last_event()
        if self._worked_out.get(key, (-1,))[0] != last:
            self._worked_out[key] = last, work_out()
        return cast(Value, self._worked_out[key][1])

    def from_platforms(self, assignment: str | None = None) -> list[Event]:
        """What platforms have said apart from the files: times, drafts, teams, and who is who."""
        events = self.until_next_event("platforms", self.ledger.from_platforms)
        return [event for event in events if assignment in (None, event.assignment)]

    def cached(self, key: str, kind: type[Value]) -> Value | None:
        """What an earlier command worked out, unless this one was told to start afresh."""
        return self.cache.get(key, kind) if self.options.cache else None

    def load(self, assignment: str, answered: Mapping[str, Test] | None = None) -> LoadedAssignment:
        return load_assignment(self.course.root, self.course.assignments[assignment], answered)

    def submission_limits(self, assignment: str) -> SubmissionLimits:
        """These need no test to be loaded, so a broken suite cannot refuse a submission."""
        open_tests = {
            path.stem for path in (self.course.root / "suites" / assignment).glob("open/*")
        }
        settings = self.course.assignments[assignment]
        starter = {}
        with suppress(BadTest, OSError):
            if settings.languages[1:]:
                starter = read_folder(self.course.root / "reference" / assignment / "starter")
        names = program_names(self.course.root, settings)
        return SubmissionLimits(
            settings.max_size_mb, open_tests, names, settings.languages, starter
        )

    def identities(self, arriving: Sequence[tuple[str, Submitter]] = ()) -> Identities:
        """`arriving` holds (assignment, sender) for submissions that are not yet recorded."""
        ledger, roster = self.ledger, self.course.roster

        def has_sent(key: str) -> bool:
            return bool(ledger.attempts_from([key]))

        def known(seen: list[tuple[str, Submitter]] | Matches) -> Identities:
            links = (link for event in self.from_platforms() for link in event.links)
            return Identities(roster, seen, has_sent, links)

        if new := [pair for pair in arriving if pair[1].platform]:
            return known(ledger.platform_senders() + new)
        version = ledger.last_import_or_undo()
        if self._identities is None or self._identities[0] != version:
            key = digest("identities", version, list(roster.values()))
            kept = self.cache.get(key, Matches) if version else None
            self._identities = version, known(kept or ledger.platform_senders())
            if version and not kept and ledger.last_import_or_undo() == version:
                self.cache.put([(key, self._identities[1].matches)])
        return self._identities[1]

    def assignments_with_attempts(self, only: str | None = None) -> list[str]:
        """In the course's order."""
        return list(filter(self.ledger.has_attempts, select_assignments(self.course, only)))

    @property
    def sandbox_name(self) -> str:
        """Of the one that this command has used, if any."""
        return self._sandbox[1].name if self._sandbox else ""

    def sandbox(self, loaded: LoadedAssignment) -> Sandbox:
        setup = SandboxConfig(
            loaded.assignment.python,
            loaded.assignment.packages,
            tuple(str(self.course.root / name) for name in PRIVATE),
            self.course.image,
            max((test.case.limits.memory_mb for test in loaded.checks), default=256),
            bool(loaded.assignment.tests_of_student)
            or any(one.kind == "pytest" for one in loaded.tests),
            tuple(name for name in COMPILED if name in loaded.languages),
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
def open_workspace(
    course: Course, options: Options, *, starts_ledger: bool = False
) -> Iterator[Workspace]:
    """Unless `starts_ledger`, a ledger that has gone missing is an error."""
    if course.timezone_assumed and any(one.deadline for one in course.assignments.values()):
        options.listener.warn(
            f"{course.config.name} has a deadline and no timezone, so it is read in UTC. "
            "Add yours, such as `timezone: America/Sao_Paulo`."
        )
    try:
        with ExitStack() as stack:
            yield Workspace(course, options, stack, starts_ledger)
    except sqlite3.Error as error:
        raise in_words(error, course.root / LEDGER) from error


def in_words(error: sqlite3.Error, ledger: Path) -> GraderError:
    kind = getattr(error, "sqlite_errorname", "")
    if kind.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or re.search("JSON|UTF-8", str(error)):
        return Damaged(ledger, str(error))
    if kind.startswith("SQLITE_BUSY"):
        return GraderError(
            f"{ledger} was still locked after {BUSY_SECONDS} s. Close any program that has it "
            "open. On a network drive a lock can last for ever: move the course to a local disk."
        )
    return GraderError(
        f"Could not use {ledger}: {error}. What was recorded before is unchanged. "
        "Check the disk's space and permissions, then run the command again."
    )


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
