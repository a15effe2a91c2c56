"""Format 1 kept verdicts only inside its grades, under digests of the structs of its day.

Those verdicts are adopted as they stand, so that an upgrade runs nothing again.
"""

import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from grader.ledger import records
from grader.ledger.digests import settings_digest, settings_facts, test_digests, test_facts
from grader.model.attempts import digest
from grader.model.course import Assignment, LoadedAssignment
from grader.model.results import Feedback, GradeRecord
from grader.model.runs import JudgedRun, Limits, Run

_LIMITS = ("cpu_seconds", "memory_mb", "output_mb", "wall_seconds", "disk_mb", "threads")
_SETTINGS = (
    *("id", "title", "weight", "deadline", "late_penalty", "max_submissions", "counts", "compare"),
    *("tolerance", "limits", "max_grade", "max_size_mb", "python", "packages"),
)
# A test or an assignment with any other fact cannot be one that format 1 knew.
_FACTS = {
    *("label", "stdin", "args", "first_lines", "expected", "exit_status", "checker"),
    *("takes_late_work", *_LIMITS, *_SETTINGS),
}
MAX_RESCUED_BYTES = 1 << 16  # of one failure's output


def old_test_digests(loaded: LoadedAssignment) -> dict[str, str]:
    """By label."""
    rules = loaded.rules.compare, loaded.rules.tolerance, loaded.rules.checker
    found = {}
    for test in loaded.tests:
        if test_facts(loaded, test).keys() <= _FACTS:
            case = test.case.stdin, test.case.args, _limits(test.case.limits), test.case.first_lines
            fields = test.suite, test.name, (*case, ""), test.expected, test.exit_status
            found[test.label] = digest(fields, rules, loaded.assignment.packages)[:8]
    return found


def old_settings_digest(assignment: Assignment) -> str | None:
    if not settings_facts(assignment).keys() <= _FACTS:
        return None
    values = {name: getattr(assignment, name) for name in _SETTINGS}
    values.update(title="", weight=0, limits=_limits(assignment.limits))
    return digest(msgspec.defstruct("Settings", _SETTINGS)(**values))


def renamed_digests(assignment: Assignment, loaded: LoadedAssignment | None) -> dict[str, str]:
    """From the old digests of today's tests and settings to their new ones."""
    names = {old_settings_digest(assignment) or "": settings_digest(assignment)}
    if loaded:
        new = test_digests(loaded)
        names |= {old: new[label] for label, old in old_test_digests(loaded).items()}
    return names


def with_new_digests(record: GradeRecord, names: Mapping[str, str]) -> GradeRecord:
    tests = {
        label: (names.get(old, old), verdict) for label, (old, verdict) in record.tests.items()
    }
    return replace(record, tests=tests, settings=names.get(record.settings, record.settings))


def adopt_verdicts(db: sqlite3.Connection, cache: Path) -> None:
    """Fill `evaluations` from the grades, with the details that the old cache still has."""
    verdicts = {}
    for program, body in db.execute(
        "SELECT json_extract(attempts.body, '$.program'), marks.body "
        "FROM marks JOIN attempts ON attempts.id = marks.attempt ORDER BY marks.id"
    ):
        record = records.read_grade(body)
        for test, verdict in record.tests.values():
            verdicts[record.assignment, program, test] = verdict
    details = _cached_details(cache)
    blank = 0.0, "", "", None
    db.executemany(
        "INSERT INTO evaluations VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, '', '', NULL, ?)",
        (
            (assignment, program, test, verdict, *details.get((program, test, verdict), blank))
            for (assignment, program, test), verdict in verdicts.items()
        ),
    )


def drop_old_cache(cache: Path) -> None:
    with suppress(OSError):
        cache.unlink()


def _cached_details(cache: Path) -> dict[tuple[str, str, str], tuple[Any, ...]]:
    """A program's results were kept under two digests, the second being the program's."""
    details: dict[tuple[str, str, str], tuple[Any, ...]] = {}
    if not cache.exists():
        return details
    with suppress(sqlite3.Error, ValueError), closing(sqlite3.connect(cache)) as db:
        for key, value in db.execute("SELECT key, value FROM kept WHERE length(key) = 64"):
            for test, one in msgspec.msgpack.decode(value).items():
                row = db.execute("SELECT value FROM kept WHERE key = ?", (one["key"],)).fetchone()
                feedback = _feedback(*msgspec.msgpack.decode(row[0])) if row else None
                found = one["cpu_seconds"], one["cause"], one["output"], feedback
                details[key[32:], test[:8], one["verdict"]] = found
    return details


def _feedback(verdict: Any, run: list[Any], message: str) -> bytes | None:
    if len(run[0]) > MAX_RESCUED_BYTES:
        return None
    return records.write_feedback(Feedback(JudgedRun(verdict, Run(*run), message)))


def _limits(limits: Limits) -> list[object]:
    return [getattr(limits, name) for name in _LIMITS]
