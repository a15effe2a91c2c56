"""What a test asks of the reference, and so may ask of a student's program.

A test that holds its own answers runs apart from the program wherever the reference passes it that
way. The words are noted in sandbox/inside/, and kept with the expected output.
Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from urllib.parse import quote

from grader.kinds.prying import CERTAIN
from grader.model.runs import JudgedRun, Run

ANY = "*"  # there is no reference, or this is its own run
APART = "apart"
TALKS = "talks"  # the two processes exchanged many messages
OWN_ANSWERS = "an object that says itself whether it matches the test's values"


def habits_among(seen: Iterable[str]) -> set[str]:
    return {x for x in seen if x.startswith(("compares-", "computes-", "defines-", "wildcards"))}


def withholding(file: str) -> str:
    """Return the habit which says that the test reads this file, and the program has no need to."""
    return f"withholds-{quote(file)}"


def strays(seen: Iterable[str]) -> str:
    """Return what the test did that cannot reach a program in another process, if anything."""
    return next((word.partition("-")[2] for word in seen if word.startswith("strays-")), "")


def could_differ_beside(apart: JudgedRun, seen: Collection[str], habits: Collection[str]) -> bool:
    """Tell whether a failure may be due to the two processes. With plain values it never is."""
    if apart.verdict == "passed" or "equals-anything" in seen:
        return False
    if apart.run.exceeded:
        return TALKS in seen
    if ANY in habits or strays(seen):
        return True
    return "has-objects" in seen or "shares-surroundings" in seen


def unusual(words: Iterable[str], seen: Iterable[str], habits: Collection[str]) -> list[str]:
    """Return what a program does, and the reference does not, that could decide a test beside it.

    The `words` are those that prying() finds in its sources. The gravest come first.
    """
    found = sorted(sorted(words), key=CERTAIN.__contains__, reverse=True)
    found = [word for word in found if f"uses-{word}" not in habits]
    if ANY not in habits and {"compares-values", "computes-values"}.intersection(seen) - {*habits}:
        found.append(OWN_ANSWERS)
    return found


def trusted(beside: JudgedRun, doubts: Sequence[str]) -> JudgedRun:
    """Return the outcome of a test that ran beside the program, given what is unusual in that."""
    if beside.verdict != "passed" or not doubts:
        return beside
    doubt = doubts[0] if doubts[0] == OWN_ANSWERS else f"`{doubts[0]}`"
    return for_the_instructor(f"it runs beside the test, and uses {doubt}")


def settled(
    apart: JudgedRun, beside: JudgedRun, habits: Collection[str], doubts: Sequence[str]
) -> JudgedRun:
    """Return the outcome of a test that failed apart from the program and was tried beside it."""
    if beside.verdict != "passed":
        return beside
    if CERTAIN.intersection(doubts):
        return apart
    if ANY in habits or apart.run.exceeded:  # There the two processes are the cause.
        return trusted(beside, doubts)
    lines = apart.run.stderr.decode(errors="replace").splitlines()
    error = next((line for line in lines if line[:1].isalpha()), "")  # It follows the frames.
    return for_the_instructor(
        f"it passes beside the test, and apart from it gets {apart.verdict} ({error[:200]})"
    )


def for_the_instructor(cause: str) -> JudgedRun:
    return JudgedRun("grader-error", Run(), f"{cause.strip()}. Read it, and set its grade")
