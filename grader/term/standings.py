"""Where each student stands in an assignment: their history, results and recorded grade."""

from collections import defaultdict
from collections.abc import Container, Mapping
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

from grader.model.course import Assignment
from grader.model.events import PlatformExtension
from grader.model.results import GradeRecord, NumberedAttempt, Result
from grader.scoring.adjustments import fold
from grader.scoring.attempts import AttemptHistory, days_after
from grader.term.decisions import decisions_in
from grader.term.histories import Students, histories
from grader.term.term import Term

ALWAYS = datetime.min.replace(tzinfo=UTC)


class Grade(NamedTuple):
    """A recorded grade as it is shown today."""

    status: str
    earned: float | None
    counted: NumberedAttempt | None = None
    waiting: tuple[NumberedAttempt, ...] = ()


class Standing(NamedTuple):
    history: AttemptHistory
    records: list[GradeRecord]  # the latest under each id that the student has had
    results: Mapping[int, Result]  # by attempt; of a whole class, only those that can count
    queued: set[int]  # the attempts that are owed a result
    missing_after: datetime | None  # from then on, to have handed in nothing is a zero

    @property
    def record(self) -> GradeRecord | None:
        return self.records[-1] if self.records else None

    @property
    def counted(self) -> NumberedAttempt | None:
        return self.history.with_id(self.record.attempt) if self.record else None

    def grade(self, assignment: Assignment, now: datetime) -> Grade:
        """Nothing is scored here, so no edit of the course can move what was recorded."""
        history, record, counted, waiting = self.history, self.record, self.counted, self._waiting()
        is_decided = history.adjustments.set_grade or history.adjustments.excused
        if (waiting or is_decided) and not counted and not (is_decided and record):
            return Grade("queued", None, None, waiting)
        status, earned = (record.status, record.earned) if record else ("missing", 0.0)
        if status in ("missing", "queued"):
            status = history.attempts[-1].state if history.attempts else "missing"
        if status in ("missing", "draft") and not is_past(self.missing_after, now):
            return Grade("not-due", None)
        if earned and record and record.max_grade != assignment.max_grade:
            earned *= assignment.max_grade / record.max_grade
        return Grade(status, earned, counted, waiting)

    def _waiting(self) -> tuple[NumberedAttempt, ...]:
        seen, waited = (self.record.last_attempt, self.record.waiting) if self.record else (0, ())
        return tuple(
            [
                numbered
                for numbered in self.history.to_grade
                if (attempt := numbered.attempt.id) > seen
                or attempt in waited
                or attempt in self.queued
            ]
        )


def standings(term: Term, name: str, students: Students) -> dict[str, Standing]:
    """Return them by student, in natural order. The class's last one is kept until a change."""
    with term.ledger.reading():
        if students is not None:
            return _read(term, name, students)
        version = name, term.ledger.version()
        return term.ledger.remember("standings", version, lambda: _read(term, name, None))


def latest_records(
    term: Term, name: str, students: Students, but: Container[str] = ()
) -> dict[str, GradeRecord]:
    """Return them by the id that each was recorded under, which the roster may have corrected."""
    identities = term.identities()
    if students is None:
        keys = term.ledger.graded_names(name)
    else:
        keys = {key for student in students for key in identities.keys_of(student)}
        keys = {key for key in keys if identities.current(key) in students}
    records = term.ledger.latest_grades(name, [key for key in keys if key not in but])
    return {record.student: record for record in records if record.status != "withdrawn"}


class Closing:
    """Tells when to have handed in nothing becomes a zero. No classmate's upload brings that on."""

    def __init__(self, term: Term, name: str) -> None:
        self._zone = term.course.timezone
        self._has_been_run = term.ledger.has_been_run(name)
        self._first = None if self._has_been_run else term.ledger.first_time(name)

    @property
    def state(self) -> object:
        return self._has_been_run, self._first

    def after(self, due: datetime | None, slip_days: int) -> datetime | None:
        end = due and days_after(due, slip_days, self._zone)
        if self._has_been_run:
            return end or ALWAYS
        return end if end and self._first and self._first <= end else None


def is_past(time: datetime | None, now: datetime) -> bool:
    return time is not None and time < now


def held_until(term: Term, name: str, due: datetime | None = None) -> datetime | None:
    """While closed results are held, return until when. `due` is one student's own deadline."""
    release = release_of(term, name, due)
    return release if release and datetime.now(UTC) <= release else None


def release_of(term: Term, name: str, due: datetime | None) -> datetime | None:
    assignment = term.course.assignments[name]
    if assignment.closed_results != "after-deadline" or not assignment.deadline:
        return None
    last = max(_last_deadline(term, name, assignment.deadline), due or ALWAYS)
    return days_after(last, assignment.slip_days, term.course.timezone)


def _last_deadline(term: Term, name: str, deadline: datetime) -> datetime:
    """Return the one that the class waits for. Once it has its results, none takes them back."""
    ledger, slip_days = term.ledger, term.course.assignments[name].slip_days
    decided, first = decisions_in(term, name), ledger.first_event(name)

    def work_out() -> datetime:
        timed = [
            (event, student)
            for student, own in decided.by_student.items()
            for event in own.events
            if isinstance(event, PlatformExtension) or getattr(event, "deadline", None)
        ]
        last, so_far, extensions = deadline, defaultdict(list), {}
        for event, pairs in groupby(sorted(timed, key=lambda x: x[0].id), lambda x: x[0]):
            has_results = first is not None and first < event.id
            if has_results and event.at > days_after(last, slip_days, term.course.timezone):
                break
            for _, student in pairs:
                so_far[student].append(event)
                extensions[student] = fold(so_far[student]).extension or deadline
            last = max(deadline, *extensions.values())
        return last

    return ledger.remember(("last deadline", name), (ledger.last_decision(), first), work_out)


def _read(term: Term, name: str, students: Students) -> dict[str, Standing]:
    ledger, theirs = term.ledger, histories(term, name, students)
    records = _by_present_id(term, latest_records(term, name, students), theirs)
    every = [numbered.attempt.id for own in theirs.values() for numbered in own.attempts]
    wanted = every
    if students is None:
        wanted = [numbered.attempt.id for own in theirs.values() for numbered in own.to_grade]
        wanted += [own[-1].attempt for own in records.values() if own[-1].attempt]
        wanted = list(set(wanted))
    results, queued, closing = ledger.results(wanted), ledger.queued(every), Closing(term, name)
    if any(result.beaten_by for result in results.values()):
        rivals = {0, *(x.attempt.id for own in theirs.values() for x in own.to_grade)}
        results = {attempt: its for attempt, its in results.items() if its.beaten_by in rivals}
    return {
        student: Standing(
            history,
            records.get(student, []),
            results,
            queued,
            closing.after(history.due, history.slip_days),
        )
        for student, history in theirs.items()
    }


def _by_present_id(
    term: Term, records: Mapping[str, GradeRecord], theirs: Mapping[str, AttemptHistory]
) -> dict[str, list[GradeRecord]]:
    """Where a corrected roster has joined several rows, the student's own graded one comes last."""
    identities, found = term.identities(), defaultdict(list)
    for key, record in records.items():
        student = identities.current(key)
        if student not in theirs:  # the roster now knows the sender of that work by another id
            owners = (who for who, history in theirs.items() if history.with_id(record.attempt))
            student = next(owners, student) if record.attempt else student
        found[student].append(record)
    for student, own in found.items():
        if len(own) > 1:
            own.sort(key=lambda record: (bool(record.attempt), record.student == student))
    return found
