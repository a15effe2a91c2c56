"""Copies of some of a course's files, which are changed apart and then put in place together.

A draft that is ready moves to one known folder. Whoever finds that folder finishes the moves, so
a crash leaves no course half edited.
"""

import json
import shutil
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path

from grader.files import write_whole
from grader.ledger.lock import locked
from grader.model.attempts import digest

READY = ".grader/ready"
BEING_WRITTEN = ".*.partial"  # by write_whole()
PLAN = ".plan.json"
REPLACED = "replaced"  # the folder that keeps what each edit replaced


def state_of(root: Path, paths: Iterable[str]) -> str:
    """Return a digest of all that these files and folders hold."""
    files = (x for path in sorted(paths) for x in (root / path, *sorted((root / path).rglob("*"))))
    files = (file for file in files if not file.match(BEING_WRITTEN))
    return digest(
        [(str(x.relative_to(root)), digest(x.read_bytes())) for x in files if x.is_file()]
    )


def copy_into(draft: Path, root: Path, paths: Iterable[str]) -> None:
    for path in paths:
        if (root / path).is_dir():
            shutil.copytree(root / path, draft / path, ignore=shutil.ignore_patterns(BEING_WRITTEN))
        elif (root / path).exists():
            shutil.copy(root / path, draft / path)


def make_ready(draft: Path, root: Path, before: Mapping[str, str], *, keeps_the_old: bool) -> None:
    """`before` holds the state of each path to replace. Call it while holding the lock `edit`."""
    kept = f"{REPLACED}/{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}" if keeps_the_old else ""
    gone = [path for path in before if not (draft / path).exists()]
    plan = {"kept": kept, "before": before, "gone": gone}
    write_whole(draft / PLAN, json.dumps(plan), durable=True)
    draft.rename(root / READY)


def finish_any_edit(root: Path) -> None:
    if (root / READY).exists():
        with locked(root, "edit"):
            put_in_place(root)


def put_in_place(root: Path) -> None:
    """Each step can be done again. Call it while holding the lock `edit`."""
    ready = root / READY
    if (ready / PLAN).exists():
        plan = json.loads((ready / PLAN).read_text("utf-8"))
        kept = root / plan["kept"] if plan["kept"] else ready / REPLACED
        left = [x for x in plan["before"] if (ready / x).exists() or x in plan["gone"]]
        # After a crash, somebody may have changed a file that the edit had yet to reach.
        changed = [
            x for x in left if (root / x).exists() and state_of(root, [x]) != plan["before"][x]
        ]
        is_given_up = changed and len(left) == len(plan["before"])
        for path in left:
            if not is_given_up and path not in changed:
                _replace(root / path, ready / path, kept / path)
        (ready / PLAN).unlink()
    if ready.exists():
        shutil.rmtree(ready)


def _replace(live: Path, new: Path, kept: Path) -> None:
    """A file that stays is never absent, and reaches the disk before it takes the place."""
    if live.is_file() and new.is_file():
        if live.read_bytes() != new.read_bytes():
            write_whole(kept, live.read_bytes())
    elif live.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        live.rename(kept)
    if new.is_file():
        write_whole(live, new.read_bytes(), durable=True, mode=new.stat().st_mode & 0o777)
        new.unlink()
    elif new.exists():
        live.parent.mkdir(exist_ok=True)
        new.rename(live)
