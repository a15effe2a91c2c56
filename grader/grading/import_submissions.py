"""Put the new attempts of a delivery in the ledger."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from msgspec.structs import replace

from grader.course.identity import Identities
from grader.grading.workspace import Workspace
from grader.intake.batch import ImportBatch
from grader.intake.deduplicate import Known, same_program, select_new
from grader.intake.submission import SubmissionLimits, read_submission
from grader.model.attempts import Attempt, Event, Submission
from grader.model.course import LoadedAssignment
from grader.model.errors import UsageError
from grader.model.runs import MEGABYTE
from grader.scoring.attempts import in_order

MAX_DELIVERY_MB = 1024


def policy_of(loaded: LoadedAssignment) -> SubmissionLimits:
    return SubmissionLimits(
        loaded.assignment.max_size_mb, {test.name for test in loaded.open_tests}
    )


def record(
    workspace: Workspace, batches: Sequence[tuple[ImportBatch, LoadedAssignment]], source: str
) -> int:
    """Record everything as one import, or nothing. Returns the number of new attempts."""
    ledger = workspace.ledger
    unwrapped = [(batch, _unwrap_all(batch, loaded)) for batch, loaded in batches]
    with ledger.writing():
        attempts = ledger.attempts()
        seen = [(attempt.assignment, attempt.sender) for attempt in attempts]
        seen += [
            (one.assignment, up.sender) for one, submissions in unwrapped for up in submissions
        ]
        identities = Identities(workspace.course.roster, seen)
        news, readings = [], []
        for batch, submissions in unwrapped:
            known = _known(workspace, batch, attempts, identities)
            pairs = []
            for submission in submissions:
                student = identities.of(submission.sender)
                pairs.append(
                    (student, _as_recorded(workspace, submission, known[student].attempts))
                )
            new, read = select_new(pairs, known, batch.live, workspace.warn)
            news += [(batch.assignment, submission) for submission in new]
            readings += [(batch.assignment, batch.origin, submission) for submission in read]
        if news or readings:
            kind = "import" if news else "reading"
            entry = ledger.add_entry(Event(kind, datetime.now(UTC), reason=source))
            for assignment, submission in news:
                ledger.add_attempt(entry, assignment, submission)
            for reading in readings:
                ledger.add_reading(entry, *reading)
    return len(news)


def _as_recorded(
    workspace: Workspace, submission: Submission, attempts: Sequence[Attempt]
) -> Submission:
    """The upload, with the files of an earlier attempt that differs only in idle ones."""
    programs = [
        attempt.program
        for attempt in reversed(attempts)
        if not attempt.problem
        and submission.time in (None, attempt.time)
        and submission.number in (None, attempt.number)
    ]
    if submission.problem or submission.program in programs:
        return submission
    twins = (
        one for one in map(workspace.ledger.files, programs) if same_program(one, submission.files)
    )
    return replace(submission, files=next(twins, submission.files))


def _unwrap_all(batch: ImportBatch, loaded: LoadedAssignment) -> list[Submission]:
    submissions, size, policy = [], 0, policy_of(loaded)
    for raw in batch.submissions:
        submissions.append(read_submission(raw, policy))
        size += sum(map(len, submissions[-1].files.values()))
        if size > MAX_DELIVERY_MB * MEGABYTE:
            raise UsageError(
                f"The submissions come to more than {MAX_DELIVERY_MB} MB. "
                "Nothing was recorded. Give them in parts."
            )
    return submissions


def _known(
    workspace: Workspace, batch: ImportBatch, attempts: Sequence[Attempt], identities: Identities
) -> dict[str, Known]:
    theirs = defaultdict(list)
    for attempt in attempts:
        if attempt.assignment == batch.assignment:
            theirs[identities.of(attempt.sender)].append(attempt)
    here, anywhere = {}, {}
    for sender, origin, program in workspace.ledger.readings(batch.assignment):
        student = identities.current(sender)
        anywhere[student] = program
        if origin == batch.origin:
            here[student] = program
    known: dict[str, Known] = defaultdict(lambda: Known([], None, None))
    for student, own in theirs.items():
        known[student] = Known(in_order(own), here.get(student), anywhere.get(student))
    return known
