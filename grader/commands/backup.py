"""`grader backup` and `grader restore`: sound copies of the ledger and the accounts."""

import shutil
import tempfile
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from grader.commands.concluding import report_classes
from grader.commands.workspace import open_workspace, upgrade
from grader.course.roster import roster_files
from grader.files import write_whole
from grader.grading.recording import Update
from grader.ledger.accounts import VERSION as ACCOUNTS_VERSION
from grader.ledger.accounts import Accounts
from grader.ledger.cache import CACHE
from grader.ledger.database import connect, explained, journal_of, version_of
from grader.ledger.lock import is_being_served, locked
from grader.ledger.opening import open_a_copy
from grader.ledger.schema import ACCOUNTS, APPLICATION_ID, LEDGER, VERSION
from grader.ledger.seals import Damaged
from grader.ledger.store import Ledger
from grader.model.course import Course
from grader.model.errors import GraderError, UsageError
from grader.model.events import Event
from grader.model.options import DEFAULTS, Options
from grader.model.results import GradeChange
from grader.report.writing import write_gradebook
from grader.term.decisions import begun
from grader.term.standings import standings
from grader.term.term import Term

FORMATS = {LEDGER: (APPLICATION_ID, VERSION), ACCOUNTS: (0, ACCOUNTS_VERSION)}


class Restored(NamedTuple):
    backup: Path
    last_event: Event | None  # that the backup holds
    replaced: Path | None  # the folder that keeps what was in its place
    moves: list[list[GradeChange]]  # of each assignment that has any
    later_events: int  # that are not in the backup


def backup(course: Course, folder: Path) -> Path:
    """Copy them into a new folder inside this one, even while the server writes. Returns it."""
    if not (course.root / LEDGER).exists():
        raise UsageError("Nothing has been handed in yet, so there is no ledger to back up.")
    target = folder / _now()
    unfinished = target.with_name(f"{target.name}.partial")
    unfinished.mkdir(mode=0o700, parents=True)
    try:
        _copy_and_check(course, course.root, unfinished)
    except BaseException:
        shutil.rmtree(unfinished)
        raise
    return unfinished.rename(target)


def packed_course(course: Course, folder: Path) -> Path:
    """Return a zip, made in that folder, of a backup together with the instructor's files."""
    copies, root = backup(course, folder), course.root
    path = folder / f"backup-{copies.name.partition('.')[0]}.zip"
    own = [
        course.config,
        *roster_files(root),
        *root.glob("reference/**/*"),
        *root.glob("suites/**/*"),
    ]
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for copy in copies.iterdir():
            archive.write(copy, copy.name)
        for file in own:
            archive.write(file, file.relative_to(root))
    shutil.rmtree(copies)
    return path


def restore(course: Course, folder: Path, options: Options = DEFAULTS) -> Restored:
    """Take one backup's folder, or the folder of them all for the latest."""
    chosen, before, events = _chosen(course, folder), {}, 0
    if (course.root / LEDGER).exists() and not is_being_served(course.root):
        with (
            suppress(GraderError),
            open_workspace(course, options) as workspace,
        ):  # or it is damaged
            before, events = (
                _grades(workspace.term),
                workspace.term.ledger.tables.last_id("entries"),
            )
    with locked(course.root, "ledger"), tempfile.TemporaryDirectory() as temporary:
        if is_being_served(course.root):
            raise GraderError("Stop `grader serve` first. Nothing was restored.")
        last_event = _copy_and_check(course, chosen, Path(temporary))
        replaced = course.root / f"replaced-{_now()}"
        for copy in sorted(Path(temporary).glob("*.sqlite3")):
            _put_in_place(copy, course.root / copy.name, replaced)
    (course.reports / CACHE).unlink(missing_ok=True)
    with open_workspace(course, options) as workspace:
        try:
            names = {*begun(workspace.term), *(path.name for path in course.reports.glob("*"))}
            report_classes(workspace, names, Update())
            write_gradebook(workspace.term, None)
        except (GraderError, OSError) as error:
            workspace.warn(f"The reports could not be updated, which `grader run` will do: {error}")
        after = _grades(workspace.term)
    moves = [_moves(name, before[name], after[name]) for name in before]
    later = max(0, events - (last_event.id if last_event else 0))
    kept = replaced if replaced.exists() else None
    return Restored(chosen, last_event, kept, list(filter(None, moves)), later)


def _grades(term: Term) -> dict[str, dict[str, float | None]]:
    """Return them by assignment and student."""
    now = datetime.now(UTC)
    return {
        name: {
            who: own.grade(assignment, now).earned
            for who, own in standings(term, name, None).items()
        }
        for name, assignment in term.course.assignments.items()
    }


def _moves(
    name: str, before: Mapping[str, float | None], after: Mapping[str, float | None]
) -> list[GradeChange]:
    return [
        GradeChange(name, student, before.get(student), after.get(student), "restored")
        for student in {**before, **after}
        if before.get(student) != after.get(student)
    ]


def _chosen(course: Course, folder: Path) -> Path:
    if folder.resolve() == course.root:
        raise UsageError(f"{folder} is the course itself. Give a folder that `grader backup` made.")
    if folder.is_file():
        raise UsageError(f"{folder} is a file. Unpack a backup's zip, and give its folder.")
    ledgers = [*folder.glob(LEDGER), *sorted(folder.glob(f"*[0-9]/{LEDGER}"), reverse=True)]
    if not ledgers:
        raise UsageError(f"{folder} holds no {LEDGER}. Give a folder that `grader backup` made.")
    return ledgers[0].parent


def _copy_and_check(course: Course, source: Path, target: Path) -> Event | None:
    """Check every record of the copies, which holds up no writer. Returns the last event."""
    for name in (name for name in FORMATS if (source / name).exists()):
        with explained(source / name), closing(connect(source / name)) as original:
            version_of(original, source / name, *FORMATS[name])
            with closing(connect(target / name)) as copy:
                original.backup(copy)
    try:
        if (target / ACCOUNTS).exists():
            Accounts(target / ACCOUNTS).verify()
        with (
            explained(target / LEDGER),
            closing(open_a_copy(target / LEDGER, partial(upgrade, course))) as db,
        ):
            ledger = Ledger(db, target / LEDGER)
            ledger.verify()
            return ledger.event(ledger.tables.last_id("entries"))
    except Damaged as error:
        raise Damaged(source / error.path.name, error.cause) from error


def _put_in_place(copy: Path, path: Path, replaced: Path) -> None:
    """The old file's journal goes with it, or it would be played into the new one."""
    for old in filter(Path.exists, (path, journal_of(path))):
        replaced.mkdir(mode=0o700, exist_ok=True)
        write_whole(replaced / old.name, old.read_bytes(), durable=True)
    new = path.with_name(f"{path.name}.restored")
    mode = 0o600 if path.name == ACCOUNTS else 0o666
    write_whole(new, copy.read_bytes(), durable=True, mode=mode)
    journal_of(path).unlink(missing_ok=True)
    new.replace(path)


def _now() -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}"
