"""Put the new attempts of a delivery in the ledger."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from msgspec.structs import replace

from grader.intake.delivery import Delivery
from grader.intake.identity import Identities
from grader.intake.novelty import Known, same_program, select_new
from grader.intake.program import Policy, unwrap
from grader.model.attempts import Attempt, Entry, Upload
from grader.model.course import Task
from grader.model.errors import UsageError
from grader.model.runs import MEGABYTE
from grader.scoring.attempts import in_order
from grader.workflows.desk import Desk

MOST_DELIVERY_MB = 1024


def policy_of(task: Task) -> Policy:
    return Policy(task.assignment.max_size_mb, {test.name for test in task.open_tests})


def record(desk: Desk, deliveries: Sequence[tuple[Delivery, Task]], source: str) -> int:
    """Record everything as one import, or nothing. Returns the number of new attempts."""
    ledger = desk.ledger
    unwrapped = [(delivery, _unwrap_all(delivery, task)) for delivery, task in deliveries]
    with ledger.writing():
        attempts = ledger.attempts()
        seen = [(attempt.assignment, attempt.sender) for attempt in attempts]
        seen += [(one.assignment, up.sender) for one, uploads in unwrapped for up in uploads]
        identities = Identities(desk.course.roster, seen)
        news, readings = [], []
        for delivery, uploads in unwrapped:
            known = _known(desk, delivery, attempts, identities)
            pairs = []
            for upload in uploads:
                student = identities.of(upload.sender)
                pairs.append((student, _as_recorded(desk, upload, known[student].attempts)))
            new, read = select_new(pairs, known, delivery.live, desk.warn)
            news += [(delivery.assignment, upload) for upload in new]
            readings += [(delivery.assignment, delivery.origin, upload) for upload in read]
        if news or readings:
            kind = "import" if news else "reading"
            entry = ledger.add_entry(Entry(kind, datetime.now(UTC), reason=source))
            for assignment, upload in news:
                ledger.add_attempt(entry, assignment, upload)
            for reading in readings:
                ledger.add_reading(entry, *reading)
    return len(news)


def _as_recorded(desk: Desk, upload: Upload, attempts: Sequence[Attempt]) -> Upload:
    """The upload, with the files of an earlier attempt that differs only in idle ones."""
    programs = [
        attempt.program
        for attempt in reversed(attempts)
        if not attempt.problem
        and upload.time in (None, attempt.time)
        and upload.number in (None, attempt.number)
    ]
    if upload.problem or upload.program in programs:
        return upload
    twins = (one for one in map(desk.ledger.files, programs) if same_program(one, upload.files))
    return replace(upload, files=next(twins, upload.files))


def _unwrap_all(delivery: Delivery, task: Task) -> list[Upload]:
    uploads, size, policy = [], 0, policy_of(task)
    for parcel in delivery.parcels:
        uploads.append(unwrap(parcel, policy))
        size += sum(map(len, uploads[-1].files.values()))
        if size > MOST_DELIVERY_MB * MEGABYTE:
            raise UsageError(
                f"The submissions come to more than {MOST_DELIVERY_MB} MB. "
                "Nothing was recorded. Give them in parts."
            )
    return uploads


def _known(
    desk: Desk, delivery: Delivery, attempts: Sequence[Attempt], identities: Identities
) -> dict[str, Known]:
    theirs = defaultdict(list)
    for attempt in attempts:
        if attempt.assignment == delivery.assignment:
            theirs[identities.of(attempt.sender)].append(attempt)
    here, anywhere = {}, {}
    for sender, origin, program in desk.ledger.readings(delivery.assignment):
        student = identities.current(sender)
        anywhere[student] = program
        if origin == delivery.origin:
            here[student] = program
    known: dict[str, Known] = defaultdict(lambda: Known([], None, None))
    for student, own in theirs.items():
        known[student] = Known(in_order(own), here.get(student), anywhere.get(student))
    return known
