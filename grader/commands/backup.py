"""`grader backup`: sound copies of the ledger and the accounts, even while the server writes."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from grader.grading.workspace import ACCOUNTS, LEDGER, in_words
from grader.ledger.opening import BUSY_SECONDS, check_pages
from grader.model.course import Course
from grader.model.errors import UsageError


def backup(course: Course, folder: Path) -> Path:
    """Into a new folder inside this one, named by the time. Returns it."""
    if not (course.root / LEDGER).exists():
        raise UsageError("Nothing has been handed in yet, so there is no ledger to back up.")
    target = folder / f"{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}"
    partial = target.with_name(f"{target.name}.partial")
    partial.mkdir(mode=0o700, parents=True)
    for path in filter(Path.exists, (course.root / LEDGER, course.root / ACCOUNTS)):
        try:
            with (
                closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as original,
                closing(sqlite3.connect(partial / path.name)) as copy,
            ):
                original.backup(copy)
                check_pages(copy, path)
        except sqlite3.Error as error:
            raise in_words(error, path) from error
    return partial.rename(target)
