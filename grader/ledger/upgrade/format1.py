"""Format 1 kept verdicts only inside its grades, under digests of the structs of its day.

Those verdicts are adopted as they stand, so that an upgrade runs nothing again.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from grader.grading.feedback import feedback_for
from grader.ledger.digests import settings_digest, settings_facts, test_digests, test_facts
from grader.ledger.feedback import pack_feedback, stored_run
from grader.ledger.store import Ledger
from grader.ledger.verdicts import NewEvaluation
from grader.model.attempts import Attempt, digest
from grader.model.course import Assignment, Course, LoadedAssignment
from grader.model.results import Feedback
from grader.model.runs import JudgedRun, Limits
from grader.scoring.attempts import in_order_of_time
from grader.term.histories import histories
from grader.term.identity import Identities
from grader.term.term import Term

Grade = dict[str, Any]  # a row of `marks`, as formats 1 and 2 stored it

_RUN = ("stdout", "stderr", "exit_status", "cpu_seconds", "exceeded", "notes")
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


def _old_test_digests(loaded: LoadedAssignment) -> dict[str, str]:
    """Return them by label."""
    rules = loaded.rules.compare, loaded.rules.tolerance, loaded.rules.checker
    found = {}
    for test in loaded.tests:
        if test_facts(loaded, test).keys() <= _FACTS:
            case = test.case.stdin, test.case.args, _limits(test.case.limits), test.case.first_lines
            fields = test.suite, test.name, (*case, ""), test.expected, test.exit_status
            found[test.label] = digest(fields, rules, loaded.assignment.packages)[:8]
    return found


def _old_settings_digest(assignment: Assignment) -> str | None:
    if not settings_facts(assignment).keys() <= _FACTS:
        return None
    values = {name: getattr(assignment, name) for name in _SETTINGS}
    values.update(title="", weight=0, limits=_limits(assignment.limits))
    return digest(msgspec.defstruct("Settings", _SETTINGS)(**values))


def to_format_2(db: sqlite3.Connection, cache: Path) -> None:
    """Fill `evaluations` from the grades, with the details that the old cache still has."""
    db.execute(
        "CREATE TABLE evaluations (id INTEGER PRIMARY KEY, assignment, program, test, verdict, "
        "cpu_seconds, cause, output, sandbox, python, at, feedback)"
    )
    db.execute("CREATE TABLE findings (id, assignment, program, body)")
    db.execute("CREATE TABLE rereadings (attempt, program)")
    db.execute("CREATE TABLE charges (id INTEGER PRIMARY KEY, attempt, state, cause)")
    db.execute(
        "INSERT INTO charges SELECT NULL, attempt, 'excused', 'a grader-error' FROM marks "
        "WHERE status = 'grader-error' AND id IN (SELECT min(id) FROM marks GROUP BY attempt)"
    )
    verdicts = {}
    for program, assignment, body in db.execute(
        "SELECT json_extract(attempts.body, '$.program'), assignment, marks.body "
        "FROM marks JOIN attempts ON attempts.id = marks.attempt ORDER BY marks.id"
    ):
        for test, verdict in msgspec.json.decode(body)["tests"].values():
            verdicts[assignment, program, test] = verdict
    details, blank = _cached_details(cache), (0.0, "", "", None)
    db.executemany(
        "INSERT INTO evaluations VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, '', '', NULL, ?)",
        (
            (assignment, program, test, verdict, *details.get((program, test, verdict), blank))
            for (assignment, program, test), verdict in verdicts.items()
        ),
    )


def with_places(attempts: Mapping[int, Attempt], course: Course) -> dict[int, Attempt]:
    """That format numbered a student's attempts by their times, and those numbers stand."""
    old = [attempt for attempt in attempts.values() if attempt.format == 1]
    seen = [(attempt.assignment, attempt.sender) for attempt in old if attempt.sender.platform]
    identities, theirs = Identities(course.roster, seen, lambda _: True), defaultdict(list)
    for attempt in old:
        theirs[attempt.assignment, identities.of(attempt.sender)].append(attempt)
    placed = dict(attempts)
    for own in theirs.values():
        for place, attempt in zip(own, in_order_of_time(own), strict=True):
            placed[attempt.id] = replace(attempt, place=place.id)
    return placed


def note_last_attempts(term: Term, grades: Sequence[Grade]) -> set[int]:
    """Its grades did not say which attempts they had seen. Returns those that surely were not."""
    unseen, times = set[int](), {event.id: event.at for event in term.ledger.log()}
    for name in term.course.assignments:
        own = [x for x in grades if x["assignment"] == name and "last_attempt" not in x]
        if not own:
            continue
        theirs, current = histories(term, name, None), term.identities().current
        for grade in (grade for grade in own if grade["status"] not in ("missing", "withdrawn")):
            history = theirs.get(current(grade["student"]))
            old = (
                [x.attempt.id for x in history.attempts if x.attempt.format == 1] if history else []
            )
            grade["last_attempt"] = max(old, default=0)
        last_graded = max(datetime.fromisoformat(grade["at"]) for grade in own)
        attempts = term.ledger.attempts(name)
        unseen |= {x.id for x in attempts if x.format == 1 and times[x.event] > last_graded}
    return unseen


def adopt(ledger: Ledger, loaded: LoadedAssignment, grades: list[Grade]) -> None:
    """File its grades and verdicts under today's digests, for all that has not changed since."""
    assignment, new, old = loaded.assignment, test_digests(loaded), _old_test_digests(loaded)
    own = [grade for grade in grades if "last_attempt" not in grade]
    settings = _old_settings_digest(assignment)
    # Its tests' digests left out the `python` setting, which only its grades' settings held.
    if assignment.python and settings not in {grade["settings"] for grade in own}:
        old = {}
    names = {old[label]: new[label] for label in old} | {settings: settings_digest(assignment)}
    for grade in own:
        grade["settings"] = names.get(grade["settings"], grade["settings"])
        grade["tests"] = {
            label: (names.get(test, test), verdict)
            for label, (test, verdict) in grade["tests"].items()
        }
    if own:
        _adopt_verdicts(ledger, loaded, old)


def _adopt_verdicts(ledger: Ledger, loaded: LoadedAssignment, old: Mapping[str, str]) -> None:
    """That format kept a failure's output and no explanation, so each is explained now."""
    name, new, adopted = loaded.assignment.id, test_digests(loaded), []
    programs = {attempt.program for attempt in ledger.attempts(name)}
    for program, known in ledger.verdicts.of(name, programs).items():
        for test in loaded.tests:
            today = known.get(new[test.label])
            evaluation = today or known.get(old.get(test.label, ""))
            if evaluation is None:
                continue
            feedback = ledger.verdicts.feedback(evaluation.id)
            if feedback and not feedback.brief:
                feedback = feedback_for(loaded, test, feedback.outcome, ledger.files(program))
            elif today:
                continue
            adopted.append(NewEvaluation(program, new[test.label], evaluation, feedback))
    ledger.verdicts.add(name, "", adopted)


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
    fields = dict(zip(_RUN, run, strict=False))
    return pack_feedback(Feedback(JudgedRun(verdict, stored_run(fields), message)))


def _limits(limits: Limits) -> list[object]:
    return [getattr(limits, name) for name in _LIMITS]
