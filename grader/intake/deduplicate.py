"""Is a submission a new attempt? Reading the same or an older download again spends nothing.

What is decided for one student never depends on another. docs/rules.md has the rules in words.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from grader.model.attempts import Attempt, Submission

# An earlier program may be a student going back to it, or an old download given by mistake.
Novelty = Literal["new", "seen", "earlier"]


class Known(NamedTuple):
    """What the ledger holds about one student in one assignment."""

    attempts: Sequence[Attempt] = ()  # in order of time
    read_here: str | None = None  # the program last read from this place
    read_anywhere: str | None = None


def novelty(submission: Submission, known: Known, *, live: bool) -> Novelty:
    """A live folder is one that work is edited in, as opposed to a download."""
    program = submission.program
    alike = [attempt for attempt in known.attempts if attempt.program == program]
    if not alike:
        return "new"
    if submission.time:
        return "seen" if any(attempt.time == submission.time for attempt in alike) else "new"
    if submission.number is not None:
        if any(attempt.number == submission.number for attempt in alike):
            return "seen"
        if not submission.sender.platform:  # a current attempt that was since filed under a number
            return "seen" if all(attempt.number is None for attempt in alike) else "new"
        first_on_time = not submission.marked_late and all(one.marked_late for one in alike)
        return "seen" if known.attempts[-1] in alike and not first_on_time else "new"
    if program == (known.read_here or known.read_anywhere) or known.attempts[-1] in alike:
        return "seen"
    return "new" if live and known.read_here else "earlier"
