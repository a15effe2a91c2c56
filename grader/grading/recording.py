"""Score students from their recorded results, and record the grades that changed.

It runs nothing, so it shares one transaction with whatever moved the grade.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import UTC, datetime

from msgspec.structs import replace

from grader.ledger.digests import settings_digest
from grader.model.course import Assignment
from grader.model.results import GradeChange, GradeRecord
from grader.scoring.changes import cause_of
from grader.scoring.grades import EPSILON, Score, score
from grader.term.histories import Students, late_students, sharing_slip_days
from grader.term.standings import Standing, is_past, latest_records, standings
from grader.term.teams import teams_in
from grader.term.term import Term


class Update:
    """What a command has done to grades so far, and what it has yet to grade."""

    def __init__(self) -> None:
        self.changes: list[GradeChange] = []
        self.scored: dict[str, set[str]] = defaultdict(set)  # students, by assignment
        self.queued: dict[str, set[str]] = defaultdict(set)  # those with an attempt to run
        self.first_results: set[int] = set()  # the attempts that had none before

    @property
    def students(self) -> set[str]:
        return set().union(*self.scored.values())

    def changes_in(self, name: str) -> list[GradeChange]:
        return [change for change in self.changes if change.assignment == name]


def update_grades(
    term: Term, name: str, students: Students, update: Update, suites: str | None = None
) -> None:
    """Take in their teammates, and the later assignments that get what slip days are left.

    Call it while writing to the ledger. `suites` is the digest of today's tests, if it is known.
    """
    if students is not None:
        students = teams_in(term, name).with_teammates(students)
    _record(term, name, students, update, suites)
    order = sharing_slip_days(term)
    if name not in order:
        return
    for later in order[order.index(name) + 1 :]:
        if late := late_students(term, later, students):
            moved = [
                student
                for student, standing in standings(term, later, late).items()
                if standing.record
                and standing.record.slip_days != standing.history.slip_days_needed
            ]
            if moved:
                _record(term, later, moved, update, None)


def _record(term: Term, name: str, students: Students, update: Update, suites: str | None) -> None:
    assignment, now = term.course.assignments[name], datetime.now(UTC)
    settings, theirs = settings_digest(assignment), standings(term, name, students)
    new, outlasted = [], []
    update.scored[name].update(theirs if students is None else students)
    receipts = [
        x.attempt.id for own in theirs.values() for x in own.history.eligible if x.attempt.receipt
    ]
    owed = term.ledger.never_queued(receipts)
    for student, standing in theirs.items():
        history, before = standing.history, standing.record
        if owed and any(numbered.attempt.id in owed for numbered in history.eligible):
            update.queued[name].add(student)
        scored = score(assignment, history, standing.results)
        if lacking := _to_run_first(standing, scored, suites):
            owed |= lacking - standing.queued
            update.queued[name].add(student)
            if not (history.adjustments.set_grade or history.adjustments.excused):
                continue
        record = _as_record(assignment, settings, student, standing, scored)
        if before is None:
            new.append(replace(record, at=now, cause="first graded"))
            update.changes += _gain(standing, new[-1], update)
        elif replace(before, at=None, cause="") != record:
            new.append(replace(record, at=now, cause=cause_of(before, record)))
            if before.is_blank and not record.fraud and (record.is_blank or record.last_attempt):
                update.changes += _gain(standing, new[-1], update)
            else:
                update.changes += _change(assignment, standing, before, new[-1])
            if _outlasts_an_attempt(standing, before, record):
                outlasted.append(student)
    new += _withdrawn(term, name, students, theirs, {record.student for record in new}, update)
    term.ledger.add_grades(new)
    term.ledger.queue(sorted(owed))
    if outlasted:
        term.warn(
            f"{name}: {', '.join(outlasted)} handed in again after you set or added to the "
            "grade. That still stands. To lift it, use `grader adjust --grade none`, or "
            "`grader undo` with its number from `grader log`."
        )


def _to_run_first(standing: Standing, scored: Score, suites: str | None) -> set[int]:
    """Return the attempts that are newly admitted, and one that comes to count on older tests."""
    to_grade = {numbered.attempt.id for numbered in standing.history.to_grade}
    lacking = {x for x in to_grade if x not in standing.results and x not in standing.queued}
    if scored.work and scored.work.result.suites != suites:
        counted = scored.work.attempt.attempt.id
        if counted in to_grade and counted not in [record.attempt for record in standing.records]:
            lacking.add(counted)
    return lacking


def _as_record(
    assignment: Assignment, settings: str, student: str, standing: Standing, scored: Score
) -> GradeRecord:
    history, work = standing.history, scored.work
    return GradeRecord(
        assignment.id,
        student,
        scored.status,
        attempt=work.attempt.attempt.id if work else None,
        earned=scored.earned,
        max_grade=assignment.max_grade,
        tests={x.label: (x.digest, x.verdict) for x in work.result.checks} if work else {},
        settings=settings,
        decisions=history.decision_ids,
        last_attempt=history.last_id,
        waiting=tuple([numbered.attempt.id for numbered in scored.waiting]),
        points=(work.result.points, work.result.max_points) if work else None,
        slip_days=history.slip_days_needed if assignment.slip_days else None,
        fraud=history.adjustments.fraud,
    )


def _gain(standing: Standing, after: GradeRecord, update: Update) -> list[GradeChange]:
    """Return the move of a student who had no work. An attempt's first result is no move."""
    was = 0.0 if is_past(standing.missing_after, datetime.now(UTC)) else None
    if not after.attempt or after.attempt in update.first_results or after.grade == was:
        return []
    return [GradeChange(after.assignment, after.student, was, after.grade, "gained an attempt")]


def _change(
    assignment: Assignment, standing: Standing, before: GradeRecord, after: GradeRecord
) -> list[GradeChange]:
    """Return the move to be listed, if there is one."""
    was, grade = before.grade, after.grade
    if after.status == "missing" and not after.fraud:
        grade = standing._replace(records=[after]).grade(assignment, datetime.now(UTC)).earned
    if was == grade or (was is not None and grade is not None and abs(was - grade) < EPSILON):
        return []
    return [GradeChange(assignment.id, after.student, was, grade, after.cause)]


def _outlasts_an_attempt(standing: Standing, before: GradeRecord, after: GradeRecord) -> bool:
    """A set grade or an addition now meets an attempt that is newer than it."""
    adjustments = standing.history.adjustments
    decisions = [*adjustments.additions, *filter(None, [adjustments.set_grade])]
    return after.last_attempt > before.last_attempt and any(
        event.id in before.decisions
        for event in decisions
        for numbered in standing.history.to_grade
        if numbered.attempt.id > before.last_attempt
    )


def _withdrawn(
    term: Term,
    name: str,
    students: Students,
    theirs: Mapping[str, Standing],
    recorded_now: Collection[str],
    update: Update,
) -> list[GradeRecord]:
    """End the rows of those whose work was undone, or whom the roster knows by another id now."""
    successor = {x.student: student for student, own in theirs.items() for x in own.records}
    gone = []
    for key, record in latest_records(term, name, students, but=theirs).items():
        student = successor.get(key)
        if student in update.queued.get(name, ()) and student not in recorded_now:
            continue  # it is the only one that they have until their attempt is run
        ended = replace(record, status="withdrawn", earned=None, tests={}, last_attempt=0)
        gone.append(replace(ended, at=datetime.now(UTC), cause="no attempt stands"))
        if student is None and record.earned:
            update.changes.append(GradeChange(name, key, record.earned, None, gone[-1].cause))
    return gone
