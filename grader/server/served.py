"""The course as the server holds it: the last version that worked, of each part."""

import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from grader.authoring.expected_outputs import load_and_verify
from grader.commands.workspace import Workspace
from grader.course.config import load_course
from grader.course.drafts import finish_any_edit
from grader.grading.runner import sandbox_for
from grader.languages.base import External
from grader.model.course import Course, LoadedAssignment
from grader.model.errors import GraderError, SandboxError
from grader.model.events import Marking
from grader.model.options import Options
from grader.model.runs import Run, TestInput
from grader.sandbox.contract import Item, Result, Sandbox, SandboxConfig

Value = TypeVar("Value")
RETRY_SECONDS = 5  # after a failure of the sandbox
RESTART = (
    "`url` was added or removed. Restart the server, which decides at its start whether to "
    "believe a proxy about each visitor's address."
)
QUICK_SECONDS = 0.1  # a page that takes longer may lag behind the uploads


class Slot(Sandbox):
    """One job's share of a sandbox that many use."""

    def __init__(self, shared: Sandbox, before_each_run: Callable[[], object]) -> None:
        self.name, self.python, self.jobs = shared.name, shared.python, 1
        self._shared, self._before = shared, before_each_run

    def run(
        self, files: Mapping[str, bytes], cases: Sequence[TestInput], prelude: str = ""
    ) -> list[Run]:
        self._before()
        return self._shared.run(files, cases, prelude)

    def compiler(self, language: External) -> str:
        return self._shared.compiler(language)

    def map(self, job: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        return map(job, items)

    def close(self) -> None:
        """The shared one stays."""

    _stop = close


class _Tried(NamedTuple):
    state: object  # of the files, when they were last read
    loaded: LoadedAssignment | None
    error: GraderError | None = None
    again_at: float = float("inf")


class _Made(NamedTuple):
    staff_work: object
    version: object
    serves_until: float
    value: object


class Served:
    def __init__(self, course: Course, options: Options) -> None:
        self.options, self._course = options, course
        self.problems: dict[str, str] = {}  # for the staff, by what they are about
        self.behind_proxy = bool(course.url)  # it is settled when the server starts
        self._sandboxes: dict[object, Sandbox] = {}
        self._opening, self._reading = threading.Lock(), threading.Lock()
        self._state: object = None
        self._tried: dict[str, _Tried] = {}
        self._locks: dict[str, threading.Lock] = {}
        self._made: dict[object, _Made] = {}
        self._own = threading.local()

    def course(self) -> Course:
        root = self._course.root
        with self._reading:
            with suppress(GraderError, OSError):  # which loading it below will tell of
                finish_any_edit(root)
            state = _state_of([self._course.config, *root.glob("[Rr][Oo][Ss][Tt][Ee][Rr].*")])
            state += sorted(root.glob("reference/*/[Mm]ain.*"))  # which set the default language
            if state != self._state:
                self._state = state
                try:
                    self._course = load_course(self._course.config)
                    self.tell("config", " ".join(self._course.warnings))
                    is_settled = bool(self._course.url) == self.behind_proxy
                    self.tell("url", "" if is_settled else RESTART)
                except (GraderError, OSError) as error:
                    self.tell("config", f"{error} The settings from before that edit stay in use.")
            return self._course

    def workspace(self) -> Workspace:
        """Each thread has its own. After an edit the old ones stay open, for any who hold them."""
        course, opened = self.course(), self._opened()
        if not opened or opened[-1].course is not course:
            opened.append(Workspace(course, self.options, self._slot))
        return opened[-1]

    def close_old_workspaces(self) -> None:
        """Each thread calls it between its requests or turns, when it holds none of them."""
        opened = self._opened()
        while opened[1:]:
            opened.pop(0).close()

    def _opened(self) -> list[Workspace]:
        return cast(list[Workspace], vars(self._own).setdefault("workspaces", []))

    def before_each_run(self, wait: Callable[[], object]) -> None:
        """From now on, this thread calls `wait` before it runs a program."""
        self._own.wait = wait

    def _slot(self, options: Options, setup: SandboxConfig) -> Sandbox:
        key = setup[:-1]
        with self._opening:
            if key not in self._sandboxes:
                self._sandboxes[key] = sandbox_for(options, setup)
        return Slot(self._sandboxes[key], getattr(self._own, "wait", lambda: None))

    def assignment(self, name: str, *, afresh: bool = False) -> LoadedAssignment | None:
        """None if it has never worked. Unless `afresh`, an edit of its files may not show yet."""
        while True:
            config = _state_of([self._course.config])
            loaded = self._assignment(name, afresh=afresh)
            finish_any_edit(self._course.root)
            if _state_of([self._course.config]) == config:  # or it may be of half an edit
                return loaded
            afresh = True

    def _assignment(self, name: str, *, afresh: bool) -> LoadedAssignment | None:
        workspace, before = self.workspace(), self._tried.get(name)
        settings, root = workspace.course.assignments.get(name), workspace.course.root
        if not settings or (
            before and before.loaded and not afresh and before.loaded.assignment == settings
        ):
            return before.loaded if before and settings else None
        with self._locks.setdefault(name, threading.Lock()):
            before = self._tried.get(name, _Tried(None, None))
            state = settings, _state_of([root / "suites" / name, root / "reference" / name])
            if state != before.state or time.monotonic() > before.again_at:
                try:
                    self._tried[name] = _Tried(state, load_and_verify(workspace.runner, name))
                    self.tell(name, "")
                except (GraderError, OSError) as error:
                    failure = error if isinstance(error, GraderError) else GraderError(error)
                    wait = RETRY_SECONDS if isinstance(error, SandboxError) else float("inf")
                    again_at = time.monotonic() + wait
                    self._tried[name] = _Tried(state, before.loaded, failure, again_at)
                    meanwhile = (
                        "It is graded as before that edit."
                        if before.loaded
                        else "Its attempts are kept, and wait."
                    )
                    self.tell(name, f"{name}: {error} {meanwhile}")
            return self._tried[name].loaded

    def verified(self, name: str) -> LoadedAssignment:
        """Return the assignment as it last worked. If it never has, raise why."""
        if loaded := self.assignment(name, afresh=True):
            return loaded
        error = self._tried.get(name, _Tried(None, None)).error
        raise type(error)(error) if error else GraderError(f"There is no assignment {name}.")

    def shared(self, key: object, make: Callable[[], Value], also: object = None) -> Value:
        """Return what concerns the whole class, which is slow to make.

        It always shows the staff's edits and decisions. In a rush it may lag behind the uploads,
        so that however many ask, it takes a tenth of the time at most. It is made again when `also`
        changes.
        """
        workspace, now = self.workspace(), time.monotonic()
        ledger = workspace.term.ledger
        staff_work = workspace.course, ledger.last_decision(), ledger.last_of(Marking)
        version = ledger.version(), ledger.tables.last_id("findings"), now // 10, also
        with self._locks.setdefault(repr(key), threading.Lock()):
            made = self._made.get(key)
            serves = made and (made.version == version or now < made.serves_until)
            if made and serves and made.staff_work == staff_work:
                return cast(Value, made.value)
            value = make()
            cost = time.monotonic() - now
            serves_until = now + 10 * cost if cost > QUICK_SECONDS else now
            self._made[key] = _Made(staff_work, version, serves_until, value)
            return value

    def tell(self, topic: str, problem: str) -> None:
        """With no problem, the one before has ended."""
        if problem and problem != self.problems.get(topic):
            self.options.listener.warn(problem)
        self.problems = {key: one for key, one in {**self.problems, topic: problem}.items() if one}

    def close(self) -> None:
        for sandbox in list(self._sandboxes.values()):
            sandbox.close()


def _state_of(paths: Iterable[Path]) -> list[object]:
    state: list[object] = []
    for top in paths:
        inside = (os.path.join(folder, name) for folder, _, names in os.walk(top) for name in names)
        for path in (str(top), *inside):
            with suppress(OSError):
                status = os.stat(path)
                state.append((path, status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    return state
