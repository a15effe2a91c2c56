"""Which uploads are new attempts. Reading the same or an older delivery again spends nothing."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from grader.model.attempts import Attempt, Upload


class Known(NamedTuple):
    """What the ledger holds about one student in one assignment."""

    attempts: Sequence[Attempt]  # in order
    read_here: str | None  # the program last read from this origin
    read_anywhere: str | None


def select_new(
    uploads: Sequence[tuple[str, Upload]],
    known: Mapping[str, Known],
    live: bool,
    warn: Callable[[str], None],
) -> list[Upload]:
    """`uploads` holds (student, upload). See docs/rules.md for these rules in words."""
    kinds = [_kind(upload, known[student]) for student, upload in uploads]
    returns = [
        student for (student, _), kind in zip(uploads, kinds, strict=True) if kind == "return"
    ]
    # A return to an earlier program looks just like an old download. It is believed beside a
    # classmate's resubmission, or if it is the only one in a delivery that is not simply old.
    fresh = [student for (student, _), kind in zip(uploads, kinds, strict=True) if kind == "new"]
    alone = len(returns) == 1 and (fresh or (live and known[returns[0]].read_here))
    believed = alone or any(known[student].attempts for student in fresh)
    if returns and not believed:
        warn(
            f"This looks like an old download: {', '.join(returns[:10])} had sent these programs "
            "before, and their newer work stands. To go back to one, use `grader submit`."
        )
    wanted = ("new", "return") if believed else ("new",)
    return [upload for (_, upload), kind in zip(uploads, kinds, strict=True) if kind in wanted]


def _kind(upload: Upload, known: Known) -> str:
    program = upload.program
    alike = [attempt for attempt in known.attempts if attempt.program == program]
    if not alike:
        return "new"
    if upload.time:
        return "seen" if any(attempt.time == upload.time for attempt in alike) else "new"
    if upload.number is not None:
        if any(attempt.number == upload.number for attempt in alike):
            return "seen"
        if not upload.sender.platform:  # a current attempt that was since filed under a number
            return "seen" if all(attempt.number is None for attempt in alike) else "new"
        return "seen" if known.attempts[-1] in alike else "new"
    last_read = known.read_here if known.read_here else known.read_anywhere
    return "seen" if program == last_read or known.attempts[-1] in alike else "return"
