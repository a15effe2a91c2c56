"""The attempt in which hard-coded lines first appeared."""

from collections.abc import Sequence

from grader.judge.excerpt import text_lines
from grader.ledger.store import Ledger
from grader.model.findings import Evidence
from grader.model.program_files import with_cells
from grader.model.results import NumberedAttempt, StudentGrade


def attempts_around(
    ledger: Ledger,
    attempts: Sequence[NumberedAttempt],
    counted: NumberedAttempt,
    evidence: Evidence,
) -> tuple[NumberedAttempt, ...]:
    """Return the last attempt that lacks a line of the evidence and the next, if there is one."""
    wanted, later = {line.strip() for line in (evidence.source or "").split("\n")} - {""}, counted
    for earlier in reversed([x for x in attempts[: counted.number - 1] if x.state == "eligible"]):
        source = with_cells(ledger.files(earlier.attempt.program)).get(evidence.file or "", b"")
        if not wanted <= {line[:200].strip() for line in text_lines(source)}:
            return earlier, later
        later = earlier
    return ()


def began_to_pass(
    ledger: Ledger, assignment: str, around: Sequence[NumberedAttempt], test: str
) -> bool:
    """Tell whether the first of two attempts fails the test of this digest, and the next passes."""
    if not around:
        return False
    known = ledger.verdicts.of(assignment, [each.attempt.program for each in around])
    before, after = (known[each.attempt.program].get(test) for each in around)
    if not before or not after or before.verdict == "grader-error":
        return False
    return before.verdict != "passed" and after.verdict == "passed"


def first_appearance(ledger: Ledger, grade: StudentGrade, evidence: Evidence) -> str:
    """Put it in words, or give nothing if the student's earlier attempts do not tell."""
    around = grade.counted and attempts_around(ledger, grade.attempts, grade.counted, evidence)
    if not around:
        return ""
    test = next((test.digest for test in grade.tests if test.label == evidence.test), "")
    words = f"These lines first appear together in attempt {around[1].number}."
    if began_to_pass(ledger, grade.assignment, around, test):
        words += f" {evidence.test} failed in attempt {around[0].number}, and began to pass there."
    return words
