"""The grader's side of the supervisors: a worker per job, each replaced if it fails."""

from __future__ import annotations

import marshal
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import LifoQueue
from types import CodeType
from typing import IO, Any

from grader.languages.base import External
from grader.languages.registry import external
from grader.model.errors import CompilerError, SandboxError, UsageError
from grader.model.runs import Run, TestInput
from grader.sandbox.builds import Builds
from grader.sandbox.contract import Sandbox, SandboxConfig
from grader.sandbox.encodings import in_utf8
from grader.sandbox.exchange import SIDE, Side, run_exchange
from grader.sandbox.inside.wire import pack, unpack
from grader.sandbox.lent_pytest import pytest_files
from grader.sandbox.orders import watch_orders
from grader.sandbox.sources import FOR_COMPILING, compiled_module, drivers, inside_module, module
from grader.sandbox.subprocess_runner import ENVIRONMENT
from grader.sandbox.toolchain import Built

TRIES = 4
SUPERVISOR = (
    *("wire", "kernel", "refusals", "landlock", "seccomp", "reports"),
    *("scratch", "file_requests", "typist", "watch", "company", "relay", "libraries", "supervisor"),
)
ZYGOTE = ("kernel", "refusals", "reports", "launch", "libraries", "stand_ins", "zygote")


class Worker(ABC):
    """A connection to one supervisor."""

    replies: IO[bytes]
    has_our_python = False  # If so, it is spared the compiling of our modules.
    _hello: dict[str, Any] | None = None

    @abstractmethod
    def send(self, data: bytes) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """End the supervisor and all below it. May be called twice, and from another thread."""

    def last_words(self) -> str:
        return ""

    def begin(self, setup: SandboxConfig, home: str, *, landlock: bool) -> None:
        orders = {
            "home": home,
            "landlock": landlock,
            "hidden": list(setup.hidden),
            "packages": list(setup.packages),
            "environment": ENVIRONMENT,
            "locator": inside_module("packages")[1],
            "pytest": setup.pytest,
            "shortcuts": setup.shortcuts,
            "drivers": drivers(),
            "zygote": self._modules(f"sandbox.inside.{name}" for name in ZYGOTE),
        }
        supervisor = self._modules(f"sandbox.inside.{name}" for name in SUPERVISOR)
        self.send(self._packed(supervisor) + self._packed(orders))

    def _modules(self, names: Iterable[str]) -> list[tuple[str, str | CodeType]]:
        return [compiled_module(name) if self.has_our_python else module(name) for name in names]

    def _packed(self, message: object) -> bytes:
        return pack(message, marshal.version) if self.has_our_python else pack(message)

    def hello(self) -> dict[str, Any]:
        self._hello = self._hello or self.receive()
        return self._hello

    def _next_reply(self) -> Any:
        try:
            return unpack(self.replies)
        except (EOFError, OSError, ValueError, OverflowError, MemoryError) as error:
            raise SandboxError(self.last_words() or "the supervisor ended") from error

    def _relay(self, side: Side) -> tuple[str, Any]:
        """Pass messages both ways until its process is over, and return the reply that follows."""

        def deliver() -> None:
            word = ""
            while word != "bye":
                word, value = side.inbox.get()
                self.send(pack((word, value)))

        delivering = threading.Thread(target=deliver, daemon=True)
        delivering.start()
        try:
            kind, report = "relay", ("ready", None)
            while kind == "relay" and report[0] != "over":
                side.report(*report)
                kind, report = self._next_reply()
        finally:
            side.inbox.put(("bye", None))
        delivering.join()
        return self._next_reply() if kind == "relay" else (kind, report)

    def receive(self) -> Any:
        kind, value = self._next_reply()
        if kind == "relay":
            kind, value = self._relay(SIDE.get())
        if kind == "borrow":
            self.send(pack(pytest_files(value)))
            return self.receive()
        if kind == "compiling":
            self.send(self._packed(self._modules(FOR_COMPILING)))
            return self.receive()
        if kind == "broken":
            raise CompilerError(value)
        if kind == "missing":
            raise UsageError(f"config.yaml: {value}. Install it there, or change `packages`.")
        if kind != "ok":
            raise SandboxError(value)
        return value


class Supervised(Sandbox):
    def __init__(self, name: str, connect: Callable[[], Worker], jobs: int) -> None:
        super().__init__(jobs)
        self.name = name
        self._connect = connect
        self._lock = threading.Lock()
        self._closed = False
        self._builds = Builds()
        self._open: set[Worker] = set()
        self._idle: LifoQueue[Worker | None] = LifoQueue()
        # Interactors have workers to themselves, so that no program is ever beside their files.
        self._for_interactors: LifoQueue[Worker | None] = LifoQueue()
        self._interactors = ThreadPoolExecutor(jobs, "interactor")
        self._exchanges = threading.Semaphore(jobs)
        for _ in range(jobs):
            self._for_interactors.put(None)
        try:
            # Two start side by side, and the rest only when there is work for them.
            first = [self._new_worker() for _ in range(min(jobs, 2))]
            for worker in [None] * (jobs - len(first)) + first[::-1]:
                self._idle.put(worker)
            hello = first[0].hello()
        except BaseException:
            self.close()
            raise
        self.python = hello["python"]
        self.landlock_abi: int = hello["landlock"]

    def run(
        self, files: Mapping[str, bytes], cases: Sequence[TestInput], prelude: str = ""
    ) -> list[Run]:
        if cases and cases[0].interactor:
            return [self._exchange(files, x, x.interactor, prelude) for x in cases if x.interactor]
        runs = self._run(files, cases, prelude) if cases else []
        for at, run in enumerate(runs):
            # Killed, and not by us: perhaps by the kernel, short of memory for another's sake.
            if run.exit_status == -9 and not run.exceeded:
                (runs[at],) = self._run(files, [cases[at]], prelude)
        return runs

    def _exchange(
        self, files: Mapping[str, bytes], case: TestInput, interactor: TestInput, prelude: str
    ) -> Run:
        """Should either worker fail, both begin again."""

        if self._closed:
            raise SandboxError("it was closed")

        def run(own: Mapping[str, bytes], one: TestInput) -> Run:
            return self._run(own, [one], prelude if one.role == "program" else "")[0]

        with self._exchanges:
            for _ in range(TRIES - 1):
                with suppress(SandboxError):
                    return run_exchange(run, self._interactors, files, case, interactor)
            return run_exchange(run, self._interactors, files, case, interactor)

    def _run(
        self, files: Mapping[str, bytes], cases: Sequence[TestInput], prelude: str
    ) -> list[Run]:
        files = in_utf8(cases[0].main, files)
        if not (language := external(cases[0].main)):
            orders = list(map(watch_orders, cases))
            return _runs(self._ask("python", files, prelude, cases[0].driver, orders))

        def build(flags: Sequence[str], given: Mapping[str, bytes], names: Sequence[str]) -> Built:
            built, failure = self._ask("build", tuple(language.entry), flags, given, names)
            return Built(built, failure and Run(**failure))

        def start(
            flags: Sequence[str], built: Mapping[str, bytes], own: Sequence[TestInput]
        ) -> list[Run]:
            plain = list(map(_plain, own))
            return _runs(self._ask("run", tuple(language.entry), flags, built, dict(files), plain))

        return self._builds.run(language, files, cases, build, start)

    def compiler(self, language: External) -> str:
        return str(self._ask("version", tuple(language.entry), language.flags))

    def _ask(self, *details: object) -> Any:
        order, side = pack(details), SIDE.get(None)
        idle = self._for_interactors if side and not side.is_the_program else self._idle
        worker = idle.get()
        try:
            for _ in range(1 if side else TRIES):
                try:
                    worker = worker or self._new_worker()
                    worker.hello()
                    worker.send(order)
                    return worker.receive()
                except CompilerError:
                    raise
                except SandboxError as error:
                    cause = error
                    if worker:
                        worker.close()
                        self._open.discard(worker)
                    worker = None
            raise SandboxError(f"the {self.name} sandbox failed: {cause}")
        finally:
            idle.put(worker)

    def _new_worker(self) -> Worker:
        with self._lock:
            if self._closed:
                raise SandboxError("it was closed")
            worker = self._connect()
            self._open.add(worker)
            return worker

    def _stop(self) -> None:
        with self._lock:
            self._closed = True
        self._interactors.shutdown(wait=False)
        for worker in list(self._open):
            worker.close()


def _runs(facts: list[dict[str, Any]]) -> list[Run]:
    return [Run(**one) for one in facts]


def _plain(case: TestInput) -> dict[str, Any]:
    return {**case._asdict(), "limits": case.limits._asdict(), "files": ()}
