"""Long work that an instructor starts in the browser. It goes on when the tab is closed."""

import logging
import secrets
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from grader.ledger.lock import state_folder
from grader.model.errors import GraderError
from grader.model.options import Listener

KEPT = 30  # of those that have ended
PREFIX = "job-"


class Download(NamedTuple):
    name: str
    content: bytes | Path  # A secret stays in memory.


class Step(NamedTuple):
    """What the instructor may do next, once they have read a preview."""

    button: str
    work: Callable[["Job", bool], None]  # It is told whether the choice was ticked.
    choice: str = ""


class Job(Listener):
    """Its work fills it in, and its page shows it."""

    def __init__(self, title: str, by: str, folder: Path) -> None:
        self.id, self.title, self.by, self.folder = secrets.token_hex(8), title, by, folder
        self.at = datetime.now(UTC)
        self.state = "waiting"  # then running, and at last done or failed
        self.stage, self.steps_done, self.steps = "", 0, 0
        self.outcome = ""
        self.warnings: list[str] = []
        self.lines: list[str] = []
        self.download: Download | None = None
        self.next: Step | None = None
        self.followed_by = ""  # the job that its step started

    @property
    def has_ended(self) -> bool:
        return self.state in ("done", "failed")

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Callable[[], None]]:
        def advance() -> None:
            self.steps_done += 1

        self.stage, self.steps_done, self.steps = label, 0, total
        try:
            yield advance
        finally:
            self.stage, self.steps = "", 0


class Jobs:
    """Those that run programs take turns, so that students' attempts still find a core."""

    def __init__(self, root: Path) -> None:
        self._root, self._turn, self._lock = root, threading.Lock(), threading.Lock()
        self._jobs: dict[str, Job] = {}

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix=PREFIX, dir=state_folder(self._root)))

    def start(self, job: Job, work: Callable[[Job], None], *, runs_programs: bool) -> None:
        with self._lock:
            self._jobs[job.id] = job
            for old in [one for one in self._jobs.values() if one.has_ended][:-KEPT]:
                del self._jobs[old.id]
                if all(one.folder != old.folder for one in self._jobs.values()):
                    shutil.rmtree(old.folder, ignore_errors=True)
        threading.Thread(target=self._do, args=(job, work, runs_programs), daemon=True).start()

    def of(self, name: str) -> dict[str, Job]:
        """Return that person's, by id, the latest first."""
        with self._lock:
            return {job.id: job for job in reversed(self._jobs.values()) if job.by == name}

    def _do(self, job: Job, work: Callable[[Job], None], runs_programs: bool) -> None:
        with self._turn if runs_programs else nullcontext():
            job.state = "running"
            try:
                work(job)
                job.state = "done"
            except Exception as error:
                if not isinstance(error, GraderError | OSError | sqlite3.Error):
                    logging.getLogger(__name__).exception(job.title)
                job.outcome = str(error) or type(error).__name__
                job.state = "failed"


def remove_leftovers(root: Path) -> None:
    """Call it only while no other server runs."""
    for pattern in (f"{PREFIX}*", "draft-*"):
        for folder in state_folder(root).glob(pattern):
            shutil.rmtree(folder, ignore_errors=True)
