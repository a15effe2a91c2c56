"""What running programs takes: a sandbox, and the cache of work that was done before."""

from collections.abc import Callable, Iterable

from grader.kinds.registry import kind_of
from grader.languages.registry import EXTERNAL
from grader.ledger.cache import Cache, Value
from grader.ledger.schema import ACCOUNTS, LEDGER
from grader.model.course import Course, LoadedAssignment
from grader.model.options import Options
from grader.sandbox.choose import open_sandbox
from grader.sandbox.contract import Sandbox, SandboxConfig

PRIVATE = (
    "suites",
    "reference",
    "submissions",
    "reports",
    ".grader",
    "replaced",
    LEDGER,
    ACCOUNTS,
    "roster.csv",
    "roster.xlsx",
)


def sandbox_for(options: Options, setup: SandboxConfig) -> Sandbox:
    if options.sandbox == "none":
        setup.tell("Programs are running with no sandbox: they can read and change your files.")
    if not options.scheduler:
        return open_sandbox(options.sandbox, setup, options.jobs)
    from grader.sandbox.cluster import Cluster

    return Cluster(options.scheduler, options.sandbox, setup, options.jobs)


class Runner:
    """Its sandbox is opened when it is first used, and again for an assignment with other needs."""

    def __init__(
        self,
        course: Course,
        options: Options,
        cache: Cache,
        open_one: Callable[[Options, SandboxConfig], Sandbox] = sandbox_for,
    ) -> None:
        self.course, self.options, self.cache = course, options, cache
        self.warn, self.progress = options.listener.warn, options.listener.progress
        self._open_one = open_one
        self._open: tuple[SandboxConfig, Sandbox] | None = None

    @property
    def sandbox_name(self) -> str:
        """It is empty until one has been used."""
        return self._open[1].name if self._open else ""

    def sandbox(self, loaded: LoadedAssignment) -> Sandbox:
        assignment = loaded.assignment
        setup = SandboxConfig(
            assignment.python,
            assignment.packages,
            tuple(str(self.course.root / name) for name in PRIVATE),
            self.course.image,
            max((test.case.limits.memory_mb for test in loaded.checks), default=256),
            bool(assignment.tests_of_student) or any(kind_of(x).needs_pytest for x in loaded.tests),
            tuple(one.entry for one in EXTERNAL.values() if one.name in loaded.languages),
            tell=self.warn,
        )
        if self._open is None or self._open[0] != setup:
            self.close()
            self._open = setup, self._open_one(self.options, setup)
        return self._open[1]

    def cached(self, key: str, kind: type[Value]) -> Value | None:
        return self.all_cached([key], kind).get(key)

    def all_cached(self, keys: Iterable[str], kind: type[Value]) -> dict[str, Value]:
        """Return what earlier commands worked out, unless this one was told to start afresh."""
        return self.cache.get_many(keys, kind) if self.options.cache else {}

    def close(self) -> None:
        if self._open:
            self._open[1].close()
            self._open = None
