"""Which uploads are new attempts. Reading the same or an older delivery again spends nothing."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from grader.model.attempts import Attempt, Submission
from grader.model.course import Files

# Generous on purpose: a false match only lets a data file count as part of the program.
READS_FILES = re.compile(
    rb"(?i)open|file|path|load|read_|fromtxt|listdir|scandir|glob\b|linecache|sql"
)


class Known(NamedTuple):
    """What the ledger holds about one student in one assignment."""

    attempts: Sequence[Attempt]  # in order
    read_here: str | None  # the program last read from this origin
    read_anywhere: str | None


class Selection(NamedTuple):
    new: list[Submission]
    read: list[Submission]  # those that the next delivery from this origin is compared with


def select_new(
    submissions: Sequence[tuple[str, Submission]],
    known: Mapping[str, Known],
    live: bool,
    warn: Callable[[str], None],
) -> Selection:
    """`uploads` holds (student, upload). See docs/rules.md for these rules in words."""
    kinds = [
        (student, submission, _kind(submission, known[student]))
        for student, submission in submissions
    ]
    returns = [student for student, _, kind in kinds if kind == "return"]
    # A return to an earlier program looks just like an old download. So does that download once
    # the instructor has mended a file's name in it, which is why a repair is no sign of life.
    fresh = [known[student].attempts for student, _, kind in kinds if kind == "new"]
    resubmitted = sum(bool(before) and not before[-1].problem for before in fresh)
    alone = len(returns) == 1 and (not all(fresh) or (live and known[returns[0]].read_here))
    believed = alone or resubmitted >= len(returns)
    if not believed:
        warn(
            f"This looks like an old download: {', '.join(returns[:10])} had sent these programs "
            "before, and their newer work stands. To go back to one, use `grader submit`."
        )
    if unmarked := [
        student for student, submission in submissions if _unmarked(submission, known[student])
    ]:
        warn(
            f"The platform marked {', '.join(unmarked)} late before, and here does not. "
            "The mark stands. To lift it, use `grader adjust --deadline`."
        )
    current = [one for one in kinds if believed or one[2] != "return"]
    return Selection(
        [submission for _, submission, kind in current if kind != "seen"],
        [
            submission
            for student, submission, _ in (kinds if live else current)
            if submission.number is None and known[student].read_here != submission.program
        ],
    )


def same_program(one: Files, other: Files) -> bool:
    """Files that a program cannot read, such as a saved output, are no part of it."""
    ours, theirs = ({n: x for n, x in files.items() if n.endswith(".py")} for files in (one, other))
    return ours == theirs and not any(map(READS_FILES.search, ours.values()))


def _unmarked(submission: Submission, known: Known) -> bool:
    if submission.marked_late or submission.number is None:
        return False
    return any(one.marked_late and one.number == submission.number for one in known.attempts)


def _kind(submission: Submission, known: Known) -> str:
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
        return "seen" if known.attempts[-1] in alike else "new"
    last_read = known.read_here if known.read_here else known.read_anywhere
    return "seen" if program == last_read or known.attempts[-1] in alike else "return"
