"""Put the new attempts of a folder or a download in the ledger."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from grader.intake.batch import ImportBatch
from grader.intake.deduplicate import Known, novelty
from grader.intake.submission import read_submission
from grader.intake.uploads import submission_limits
from grader.judge.excerpt import listed
from grader.ledger.upgrade.rereading import todays_programs
from grader.model.attempts import Attempt, Submission
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.events import Import, Reading
from grader.model.runs import MEGABYTE
from grader.platforms.notes import Arrived, Worksheet, record_notes
from grader.scoring.attempts import in_order_of_time, with_notes
from grader.term.decisions import decisions_in
from grader.term.identity import Identities
from grader.term.teams import record_teams
from grader.term.term import Term

MAX_BATCH_MB = 1024
WARNINGS = {
    "earlier": "{assignment}: {students} sent this very program before, and other work since. That "
    "newer work stands, in case this is an old download. If they did go back to it, run this "
    "again with {take}.",
    "read anew": "{assignment}: the files of {students} have not changed, but an earlier release "
    "of grader left some of them out or refused them. Those grades stand. To grade the files as "
    "they are read now, which spends no attempt, run this again with {take}.",
    "unmarked": "The platform marked {students} late before, and here does not. The mark stands. "
    "To lift it, move the deadline in config.yaml too, or use `grader adjust --deadline`.",
    "no times": "{assignment}: a Moodle download has no times, so the deadline and any late "
    "penalty were not applied to {students}. Run this again with `--sheet` and Moodle's grading "
    "worksheet.",
    "anonymous": "{assignment}: Canvas's anonymous grading hides who {students} are, so they are "
    "graded under those codes. Once the names are shown, undo this import and download again.",
    "older": "{assignment}: for {students}, this download holds an older upload than the one that "
    "counts. If it is a fresh download, hand that program in with `grader submit`.",
}


class _Sorted(NamedTuple):
    """What becomes of one batch."""

    new: list[tuple[Submission, Attempt | None]]  # each with the misread attempt that it replaces
    readings: list[Submission]  # those that the next batch from this place is compared with
    notices: dict[str, list[str]]  # students, by the warning that names them


def import_submissions(
    term: Term,
    names: Collection[str],
    batches: Sequence[ImportBatch],
    source: str,
    take: Collection[str] = (),
    worksheet: Worksheet | None = None,
) -> int:
    """Record everything as one import, or nothing. Returns the number of new attempts.

    Who is who, and the teams of the assignments in `names`, are recorded with it.
    The programs of the students in `take` are new attempts even if they were sent before.
    """
    ledger = term.ledger
    read = [(batch, _read_all(term.course, batch)) for batch in batches]
    with ledger.writing():
        arriving = [(batch.assignment, one.sender) for batch, found in read for one in found]
        identities = term.identities(arriving)
        taken = {identities.current(student) for student in take}
        if absent := taken - {identities.of(sender) for _, sender in arriving}:
            raise UsageError(
                f"--take: {min(absent)} has nothing in {source}. Nothing was recorded."
            )
        plans = [(one, _sort(term, one, found, identities, taken)) for one, found in read]
        count, now = sum(len(plan.new) for _, plan in plans), datetime.now(UTC)
        if count or any(plan.readings for _, plan in plans):
            event = term.record((Import if count else Reading)(at=now, reason=source))
            for batch, plan in plans:
                for submission, misread in plan.new:
                    deadline = term.course.assignments[batch.assignment].deadline
                    marked = deadline if submission.marked_late else None
                    attempt = ledger.add_attempt(event, batch.assignment, submission, marked)
                    if misread:  # between them, they spend what the old one did
                        free = attempt.id if misread.problem else misread.id
                        ledger.add_charge(free, "excused", "an earlier release misread it")
                for submission in plan.readings:
                    ledger.add_reading(event.id, batch.assignment, batch.origin, submission)
        for batch, found in read:
            if any(one.sender.platform for one in found):
                arrived = _arrived(term, batch, found)
                record_notes(term, batch.assignment, arrived, worksheet, source, now)
                _warn_of_gaps(term, batch.assignment, arrived)
        term.record_matches()
        for name in names:
            if term.course.assignments[name].teams:
                record_teams(term, name, ledger.attempts(name))
    for batch, plan in plans:
        for warning, students in plan.notices.items():
            example = f'"{students[0]}"' if " " in students[0] else students[0]
            names = {"students": ", ".join(students), "take": f"`--take {example}`"}
            term.warn(WARNINGS[warning].format(assignment=batch.assignment, **names))
    return count


def _arrived(term: Term, batch: ImportBatch, found: Sequence[Submission]) -> list[Arrived]:
    identities, attempts = term.identities(), defaultdict(list)
    for attempt in term.ledger.attempts(batch.assignment):
        attempts[identities.of(attempt.sender)].append(attempt)
    pairs = zip(batch.submissions, found, strict=True)
    return [Arrived(raw, one, attempts[identities.of(one.sender)]) for raw, one in pairs]


def _warn_of_gaps(term: Term, name: str, arrived: Sequence[Arrived]) -> None:
    """Warn of what the download cannot tell, and a grade depends on."""
    deadline = term.course.assignments[name].deadline
    notes = defaultdict(list, decisions_in(term, name).notes)
    identities, gaps = term.identities(), defaultdict(list)
    for one in arrived:
        if not one.attempt:
            continue
        known, sent = with_notes(one.attempt, notes[one.attempt.id], deadline), one.submission
        counting = [x for x in one.attempts if not any(n.problem for n in notes[x.id][-1:])]
        student = identities.of(sent.sender)
        if sent.sender.platform == "moodle" and deadline and not known.time:
            gaps["no times"].append(student)
        elif sent.sender.platform == "canvas" and not sent.sender.name:
            gaps["anonymous"].append(student)
        if known.marked_late and not sent.marked_late and known.number == sent.number:
            gaps["unmarked"].append(student)
        if sent.sender.platform in ("canvas", "gradescope") and any(
            x.sender.platform == sent.sender.platform and x.program != sent.program
            for x in in_order_of_time(counting)[-1:]
        ):
            gaps["older"].append(student)
    for gap, students in gaps.items():
        term.warn(WARNINGS[gap].format(assignment=name, students=listed(students)))


def _read_all(course: Course, batch: ImportBatch) -> list[Submission]:
    submissions, size, limits = [], 0, submission_limits(course, batch.assignment)
    for raw in batch.submissions:
        submissions.append(read_submission(raw, limits))
        size += sum(map(len, submissions[-1].files.values()))
        if size > MAX_BATCH_MB * MEGABYTE:
            raise UsageError(
                f"The submissions come to more than {MAX_BATCH_MB} MB. "
                "Nothing was recorded. Give them in parts."
            )
    return submissions


def _sort(
    term: Term,
    batch: ImportBatch,
    submissions: Sequence[Submission],
    identities: Identities,
    taken: Collection[str],
) -> _Sorted:
    attempts = defaultdict(list)
    for attempt in term.ledger.attempts(batch.assignment):
        attempts[identities.of(attempt.sender)].append(attempt)
    students = [identities.of(submission.sender) for submission in submissions]
    earlier = [attempts[student] for student in students]
    arrived = map(Arrived, batch.submissions, submissions, earlier)
    rereadings = todays_programs(
        term.ledger, submission_limits(term.course, batch.assignment), arrived
    )
    known_of = _known(term, batch, identities, rereadings)
    last = dict(zip(students, submissions, strict=True))
    plan = _Sorted([], [], defaultdict(list))
    for student, submission in zip(students, submissions, strict=True):
        theirs = in_order_of_time(attempts[student])
        known = known_of(student, theirs)
        kind = novelty(submission, known, live=batch.live)
        differs = bool(theirs) and theirs[-1].program != submission.program
        misread = differs and rereadings.get(theirs[-1].id) == submission.program
        if kind == "new":
            plan.new.append((submission, _same_upload(submission, theirs)))
        elif differs and student in taken and submission is last[student]:
            if not misread and (submission.time or submission.number is not None):
                raise UsageError(
                    f"--take: this program of {student} is older than their latest, by its time "
                    "or number. Nothing was recorded. To make it count, use `grader submit`."
                )
            plan.new.append((submission, theirs[-1] if misread else None))
        elif kind == "earlier":
            plan.notices["earlier"].append(student)
            continue
        elif misread and not submission.problem:
            plan.notices["read anew"].append(student)
        if submission.number is None and known.read_here != submission.program:
            plan.readings.append(submission)
    return plan


def _same_upload(submission: Submission, attempts: Sequence[Attempt]) -> Attempt | None:
    """A platform's number names one upload, so a change under it is only in how it is read."""
    if not submission.sender.platform or submission.number is None or not attempts:
        return None
    latest = attempts[-1]
    is_same = (latest.sender, latest.number) == (submission.sender, submission.number)
    return latest if is_same else None


def _known(
    term: Term, batch: ImportBatch, identities: Identities, rereadings: dict[int, str]
) -> Callable[[str, Sequence[Attempt]], Known]:
    here, anywhere = {}, {}
    for sender, origin, program in term.ledger.readings(batch.assignment):
        student = identities.current(sender)
        anywhere[student] = program
        if origin == batch.origin:
            here[student] = program

    def known(student: str, attempts: Sequence[Attempt]) -> Known:
        """Name the programs that an earlier release stored as they are read today."""
        today: dict[str | None, str] = {
            one.program: rereadings[one.id] for one in attempts if one.id in rereadings
        }
        last_read = (today.get(one, one) for one in (here.get(student), anywhere.get(student)))
        renamed = [
            replace(x, program=rereadings[x.id]) if x.id in rereadings else x for x in attempts
        ]
        return Known(renamed, *last_read)

    return known
