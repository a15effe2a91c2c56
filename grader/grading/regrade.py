"""Bring students' grades up to date: evaluate their attempts, then record what changed."""

from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from grader.grading.evaluate import Verdicts, evaluate
from grader.grading.first_appearance import attempts_around
from grader.grading.histories import (
    Students,
    by_present_id,
    histories,
    last_attempt_seen,
    latest_records,
)
from grader.grading.queries import verdicts_of
from grader.grading.workspace import Workspace
from grader.ledger.digests import settings_digest, test_digests
from grader.ledger.format1 import renamed_digests, with_new_digests
from grader.model.attempts import digest
from grader.model.course import LoadedAssignment
from grader.model.results import GradeChange, GradeRecord, NumberedAttempt
from grader.scoring.attempts import AttemptHistory
from grader.scoring.changes import cause_of, is_blank
from grader.scoring.grades import (
    EPSILON,
    additions,
    is_fraud,
    met_error,
    recorded_points,
    score,
    set_grade,
)


class Evaluated(NamedTuple):
    loaded: LoadedAssignment
    students: Students
    verdicts: Verdicts


class _Standing(NamedTuple):
    history: AttemptHistory
    records: list[GradeRecord]  # the latest under each name that the student has had

    @property
    def record(self) -> GradeRecord | None:
        return self.records[-1] if self.records else None


def evaluate_attempts(
    workspace: Workspace,
    loaded: LoadedAssignment,
    students: Students = None,
    also: Collection[int] = (),
) -> Evaluated:
    """Those that can count, and those whose ids are in `also`. No grade changes yet."""
    verdicts: Verdicts = {}
    sandbox_failed: set[str] = set()
    again = True
    while again:  # an attempt that is excused can make room for a later one
        standings, charges = standings_of(workspace, loaded, students), workspace.ledger.charges()
        wanted = [
            (one, standing)
            for standing in standings.values()
            for one in standing.history.attempts
            if one in standing.history.to_grade
            or (one.state == "eligible" and one.attempt.id in also)
            or charges.get(one.attempt.id) == "held"
        ]
        programs = {
            one.attempt.program: 0 for one, _ in wanted if one.attempt.program not in verdicts
        }
        found, failed = evaluate(workspace, loaded, programs)
        verdicts |= found
        sandbox_failed |= failed
        again = _charge(workspace, loaded, wanted, verdicts, sandbox_failed)
    if workspace.options.integrity:
        _check_hardcoding(workspace, loaded, standings, verdicts)
    return Evaluated(loaded, students, verdicts)


def record_grades(workspace: Workspace, evaluated: Evaluated) -> list[GradeChange]:
    """Returns the grades that moved. The caller must show them."""
    loaded, students, verdicts = evaluated
    assignment, now = loaded.assignment, datetime.now(UTC)
    digests, settings = test_digests(loaded), settings_digest(assignment)
    new, changes, outlasting = [], [], []
    with workspace.ledger.writing():
        recorded = latest_records(workspace, assignment.id, students)
        names = set(recorded)
        succeeded = set()
        for student, standing in standings_of(workspace, loaded, students).items():
            history, before = standing.history, standing.record
            succeeded |= {record.student for record in standing.records}
            names.discard(student)
            if any(one.attempt.program not in verdicts for one in history.to_grade):
                names -= workspace.identities().keys_of(student)
                continue  # it came meanwhile, and the command that took it grades it
            status, counted, earned, waiting = score(loaded, history, verdicts)
            tests = verdicts[counted.attempt.program] if counted else ()
            record = GradeRecord(
                *(assignment.id, student, status, counted.attempt.id if counted else None),
                *(earned, assignment.max_grade),
                tests={test.label: (digests[test.label], test.verdict) for test in tests},
                python="",
                settings=settings,
                decisions=tuple(event.id for event in history.decisions),
                last_attempt=history.last_id,
                points=recorded_points(loaded, tests),
                waiting=tuple(one.attempt.id for one in waiting),
            )
            if before is None or replace(before, at=None, cause="", python="") != record:
                cause = cause_of(before, record) if before else "first graded"
                new.append(replace(record, at=now, cause=cause))
                was = _grade(workspace, before) if before else None
                grade = 0.0 if is_fraud(history.decisions) else earned
                if before and _outlasts(history, before):
                    outlasting.append(student)
                first = (
                    before
                    and is_blank(before)
                    and history.last_id
                    and not is_fraud(history.decisions)
                )
                if before and not first and not _same(was, grade):
                    changes.append(GradeChange(assignment.id, student, was, grade, cause))
        # These have left the table: their import was undone, or the roster now knows them by an id.
        gone = {"status": "withdrawn", "at": now, "cause": "no attempt stands"}
        new += [
            replace(recorded[name], **gone, earned=None, tests={}, last_attempt=0)
            for name in names
            if recorded[name].status != "withdrawn"
        ]
        changes += [
            GradeChange(assignment.id, name, recorded[name].earned, None, "no attempt stands")
            for name in sorted(names - succeeded)
            if recorded[name].earned
        ]
        workspace.ledger.add_grades(new)
    if outlasting:
        workspace.warn(
            f"{assignment.id}: {', '.join(outlasting)} handed in again after you set or added to "
            "the grade. That still stands. To lift it, use `grader adjust --grade none`, or "
            "`grader undo` with its number from `grader log`."
        )
    return changes


def check_for_hardcoding(workspace: Workspace, loaded: LoadedAssignment, student: str) -> None:
    """Apart from grading, in the attempts that have their verdicts."""
    standings = standings_of(workspace, loaded, [student])
    attempts = [one for own in standings.values() for one in own.history.to_grade]
    results = verdicts_of(workspace, loaded, attempts)
    if all(results):
        verdicts = {one.attempt.program: its for one, its in zip(attempts, results, strict=True)}
        _check_hardcoding(workspace, loaded, standings, verdicts)


def _check_hardcoding(
    workspace: Workspace,
    loaded: LoadedAssignment,
    standings: Mapping[str, _Standing],
    verdicts: Verdicts,
) -> None:
    from grader.hardcoding.check import check_hardcoding

    scores = [
        (one.history, score(loaded, one.history, verdicts).counted) for one in standings.values()
    ]
    programs = {one.attempt.program: verdicts[one.attempt.program] for _, one in scores if one}
    findings = check_hardcoding(workspace, loaded, programs)
    # So that the reports can tell in which attempt the test began to pass.
    earlier = {
        one.attempt.program
        for history, counted in scores
        if counted
        for evidence in findings[counted.attempt.program].evidence
        for one in attempts_around(workspace, history.attempts, counted, evidence) or ()
    }
    evaluate(workspace, loaded, earlier - verdicts.keys())


def _outlasts(history: AttemptHistory, before: GradeRecord) -> bool:
    """Does a set grade or an addition now meet an attempt that is newer than it?"""
    seen = last_attempt_seen(before, history)
    standing = [*additions(history.decisions), *filter(None, [set_grade(history.decisions)])]
    newer = any(one.attempt.id > seen for one in history.to_grade)
    return newer and any(event.id in before.decisions for event in standing)


def _same(one: float | None, other: float | None) -> bool:
    return one == other or (one is not None and other is not None and abs(one - other) < EPSILON)


def _grade(workspace: Workspace, record: GradeRecord) -> float | None:
    fraud = record.decisions and is_fraud(workspace.ledger.events(record.decisions))
    return 0.0 if fraud else record.earned


def standings_of(
    workspace: Workspace, loaded: LoadedAssignment, students: Students
) -> dict[str, _Standing]:
    name = loaded.assignment.id
    theirs = histories(workspace, name, students)
    records = by_present_id(workspace, latest_records(workspace, name, students), theirs)
    standings = {who: _Standing(history, records.get(who, [])) for who, history in theirs.items()}
    old = {
        who: one for who, one in standings.items() if one.record and one.record.last_attempt is None
    }
    return standings | _from_format_1(workspace, loaded, old) if old else standings


def _from_format_1(
    workspace: Workspace,
    loaded: LoadedAssignment,
    standings: Mapping[str, _Standing],
) -> dict[str, _Standing]:
    """That format kept verdicts only for the best attempt. Those that it beat stay beaten."""
    assignment, found = loaded.assignment, {}
    names, digests = renamed_digests(assignment, loaded), test_digests(loaded)
    seen = workspace.ledger.graded_in_format_1(assignment.id) if workspace.options.cache else set()
    for student, (history, (*others, record)) in standings.items():
        record = replace(
            with_new_digests(record, names), last_attempt=last_attempt_seen(record, history)
        )
        if (
            record.status == "graded"
            and not others
            and record.attempt in {one.attempt.id for one in history.to_grade}
            and {label: one for label, (one, _) in record.tests.items()} == digests
            and record.settings == settings_digest(assignment)
            and record.decisions == tuple(event.id for event in history.decisions)
        ):
            beaten = seen - {record.attempt} if record.attempt in seen else set()
            rest = tuple(one for one in history.to_grade if one.attempt.id not in beaten)
            history = history._replace(to_grade=rest)
        found[student] = _Standing(history, [*others, record])
    return found


def _charge(
    workspace: Workspace,
    loaded: LoadedAssignment,
    evaluated: Collection[tuple[NumberedAttempt, _Standing]],
    verdicts: Verdicts,
    sandbox_failed: Collection[str],
) -> bool:
    """An attempt that we fail to grade is not spent. Returns whether any was excused.

    A student can provoke a checker's failure, and so would have free tries at the closed tests.
    Such an attempt keeps its place under the limit until the checker is mended.
    """
    ledger, new = workspace.ledger, []
    charges = ledger.charges()
    this_checker = f"checker {digest(loaded.rules.checker)[:8]} failed"
    for one, standing in evaluated:
        attempt, failed = one.attempt, met_error(verdicts[one.attempt.program])
        first_time = attempt.id > last_attempt_seen(standing.record, standing.history)
        if charges.get(attempt.id) == "held" and not failed:
            mended = ledger.cause_of_charge(attempt.id) != this_checker
            state = ("excused", "the checker was mended") if mended else ("spent", "it ran well")
            new.append((attempt.id, *state))
        elif failed and first_time and attempt.id not in charges:
            ours = attempt.program in sandbox_failed
            state = ("excused", "the sandbox failed") if ours else ("held", this_checker)
            new.append((attempt.id, *state))
    if new:
        with ledger.writing():
            for charge in new:
                ledger.add_charge(*charge)
    return any(state == "excused" for _, state, _ in new)
