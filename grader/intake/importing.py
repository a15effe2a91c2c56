"""Put the new attempts of a folder or a download in the ledger."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.identity import Identities
from grader.grading.histories import notes_by_attempt
from grader.grading.workspace import Workspace
from grader.intake.batch import ImportBatch
from grader.intake.deduplicate import Known, novelty
from grader.intake.submission import read_submission
from grader.model.attempts import Attempt, Event, Submission
from grader.model.errors import UsageError
from grader.model.raw import RawSubmission
from grader.model.runs import MEGABYTE
from grader.platforms.notes import Arrived, Worksheet, record_notes
from grader.report.text import listed
from grader.scoring.attempts import in_order_of_time, with_notes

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
    workspace: Workspace,
    batches: Sequence[ImportBatch],
    source: str,
    take: Collection[str] = (),
    worksheet: Worksheet | None = None,
) -> int:
    """Record everything as one import, or nothing. Returns the number of new attempts.

    The programs of the students in `take` are new attempts even if they were sent before.
    """
    ledger = workspace.ledger
    read = [(batch, _read_all(workspace, batch)) for batch in batches]
    with ledger.writing():
        arriving = [(batch.assignment, one.sender) for batch, found in read for one in found]
        identities = workspace.identities(arriving)
        taken = {identities.current(student) for student in take}
        if absent := taken - {identities.of(sender) for _, sender in arriving}:
            raise UsageError(
                f"--take: {min(absent)} has nothing in {source}. Nothing was recorded."
            )
        plans = [(one, _sort(workspace, one, found, identities, taken)) for one, found in read]
        count, now = sum(len(plan.new) for _, plan in plans), datetime.now(UTC)
        if count or any(plan.readings for _, plan in plans):
            kind = "import" if count else "reading"
            event = workspace.record(Event(kind, now, reason=source)).id
            for batch, plan in plans:
                for submission, misread in plan.new:
                    deadline = workspace.course.assignments[batch.assignment].deadline
                    marked = deadline if submission.marked_late else None
                    attempt = ledger.add_attempt(event, batch.assignment, submission, marked)
                    if misread:  # between them, they spend what the old one did
                        free = attempt if misread.problem else misread.id
                        ledger.add_charge(free, "excused", "an earlier release misread it")
                for submission in plan.readings:
                    ledger.add_reading(event, batch.assignment, batch.origin, submission)
        for batch, found in read:
            if any(one.sender.platform for one in found):
                arrived = _arrived(workspace, batch, found)
                record_notes(workspace, batch.assignment, arrived, worksheet, source, now)
                _warn_of_gaps(workspace, batch.assignment, arrived)
    for batch, plan in plans:
        for warning, students in plan.notices.items():
            example = f'"{students[0]}"' if " " in students[0] else students[0]
            names = {"students": ", ".join(students), "take": f"`--take {example}`"}
            workspace.warn(WARNINGS[warning].format(assignment=batch.assignment, **names))
    return count


def _arrived(
    workspace: Workspace, batch: ImportBatch, found: Sequence[Submission]
) -> list[Arrived]:
    identities, attempts = workspace.identities(), defaultdict(list)
    for attempt in workspace.ledger.attempts(batch.assignment):
        attempts[identities.of(attempt.sender)].append(attempt)
    pairs = zip(batch.submissions, found, strict=True)
    return [Arrived(raw, one, attempts[identities.of(one.sender)]) for raw, one in pairs]


def _warn_of_gaps(workspace: Workspace, name: str, arrived: Sequence[Arrived]) -> None:
    """Of what the download cannot tell, and a grade depends on."""
    deadline = workspace.course.assignments[name].deadline
    notes, gaps = notes_by_attempt(workspace, name), defaultdict(list)
    for one in arrived:
        if not one.attempt:
            continue
        known, sent = with_notes(one.attempt, notes[one.attempt.id], deadline), one.submission
        counting = [x for x in one.attempts if not any(n.problem for n in notes[x.id][-1:])]
        student = workspace.identities().of(sent.sender)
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
        workspace.warn(WARNINGS[gap].format(assignment=name, students=listed(students)))


def _read_all(workspace: Workspace, batch: ImportBatch) -> list[Submission]:
    submissions, size, limits = [], 0, workspace.submission_limits(batch.assignment)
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
    workspace: Workspace,
    batch: ImportBatch,
    submissions: Sequence[Submission],
    identities: Identities,
    taken: Collection[str],
) -> _Sorted:
    attempts = defaultdict(list)
    for attempt in workspace.ledger.attempts(batch.assignment):
        attempts[identities.of(attempt.sender)].append(attempt)
    students = [identities.of(submission.sender) for submission in submissions]
    rereadings = workspace.ledger.rereadings()
    for student, raw, submission in zip(students, batch.submissions, submissions, strict=True):
        unread = [one for one in attempts[student] if one.format == 1 and one.id not in rereadings]
        for attempt in _unchanged_since_format_1(workspace, raw, unread):
            workspace.ledger.add_rereading(attempt.id, submission.program)
            rereadings[attempt.id] = submission.program
    known_of = _known(workspace, batch, identities, rereadings)
    last = dict(zip(students, submissions, strict=True))
    plan = _Sorted([], [], defaultdict(list))
    for student, submission in zip(students, submissions, strict=True):
        theirs = in_order_of_time(attempts[student])
        known = known_of(student, theirs)
        kind = novelty(submission, known, live=batch.live)
        differs = bool(theirs) and theirs[-1].program != submission.program
        misread = differs and rereadings.get(theirs[-1].id) == submission.program
        if kind == "new":
            plan.new.append((submission, None))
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


def _unchanged_since_format_1(
    workspace: Workspace, raw: RawSubmission, attempts: Sequence[Attempt]
) -> list[Attempt]:
    if not attempts:
        return []
    from grader.intake.format1 import recogniser

    limits = workspace.submission_limits(attempts[0].assignment)
    # Where attempts have times or numbers, each is compared with its own submission.
    own = [one for one in attempts if (one.time, one.number) == (raw.time, raw.number)]
    return list(filter(recogniser(raw, limits, workspace.ledger.files), own or attempts))


def _known(
    workspace: Workspace, batch: ImportBatch, identities: Identities, rereadings: dict[int, str]
) -> Callable[[str, Sequence[Attempt]], Known]:
    here, anywhere = {}, {}
    for sender, origin, program in workspace.ledger.readings(batch.assignment):
        student = identities.current(sender)
        anywhere[student] = program
        if origin == batch.origin:
            here[student] = program

    def known(student: str, attempts: Sequence[Attempt]) -> Known:
        """With the programs of format 1 named as they are read today."""
        today: dict[str | None, str] = {
            one.program: rereadings[one.id] for one in attempts if one.id in rereadings
        }
        last_read = (today.get(one, one) for one in (here.get(student), anywhere.get(student)))
        renamed = [replace(one, program=rereadings.get(one.id, one.program)) for one in attempts]
        return Known(renamed, *last_read)

    return known
