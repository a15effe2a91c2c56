"""The attempt in which hard-coded lines first appeared."""

from collections.abc import Sequence

from grader.grading.workspace import Workspace
from grader.judge.excerpt import text_lines
from grader.ledger.digests import test_digests
from grader.model.course import LoadedAssignment
from grader.model.findings import Evidence
from grader.model.results import NumberedAttempt, StudentGrade


def attempts_around(
    workspace: Workspace,
    attempts: Sequence[NumberedAttempt],
    counted: NumberedAttempt,
    evidence: Evidence,
) -> tuple[NumberedAttempt, NumberedAttempt] | None:
    """The last attempt that lacks any of the evidence's lines, and the one after it."""
    wanted, later = {line.strip() for line in (evidence.source or "").split("\n")} - {""}, counted
    for earlier in reversed(
        [one for one in attempts[: counted.number - 1] if one.state == "eligible"]
    ):
        source = workspace.ledger.files(earlier.attempt.program).get(evidence.file or "", b"")
        if not wanted <= {line[:200].strip() for line in text_lines(source)}:
            return earlier, later
        later = earlier
    return None


def first_appearance(
    workspace: Workspace, loaded: LoadedAssignment, result: StudentGrade, evidence: Evidence
) -> str:
    """In words, or nothing if the student's earlier attempts do not tell."""
    around = result.counted and attempts_around(
        workspace, result.attempts, result.counted, evidence
    )
    if not around:
        return ""
    test = test_digests(loaded).get(evidence.test or "", "")
    known = workspace.ledger.evaluations(
        loaded.assignment.id, [one.attempt.program for one in around]
    )
    before, after = (known[one.attempt.program].get(test) for one in around)
    words = f"These lines first appear together in attempt {around[1].number}."
    if before and after and before.verdict != "passed" == after.verdict:
        words += f" {evidence.test} failed in attempt {around[0].number}, and began to pass there."
    return words
