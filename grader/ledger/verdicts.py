"""What the ledger holds on programs, whoever sent them: verdicts, and findings of hard-coding."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec

from grader.ledger.feedback import pack_feedback, unpack_feedback
from grader.ledger.seals import AMONG, SealedTables, as_json
from grader.model.attempts import Attempt
from grader.model.findings import Integrity
from grader.model.results import Feedback, TestResult
from grader.model.runs import Verdict

OF_PROGRAMS = f"assignment = ? AND program {AMONG}"


class Evaluation(NamedTuple):
    """One program's verdict on one test."""

    verdict: Verdict
    cpu_seconds: float
    cause: str
    output: str
    sandbox: str
    id: int = 0

    def as_result(self, label: str, digest: str) -> TestResult:
        suite, _, name = label.partition("/")
        verdict, cpu_seconds, cause, output, sandbox, number = self
        key = "" if verdict == "passed" else str(number)
        return TestResult(suite, name, verdict, cpu_seconds, cause, output, key, sandbox, digest)


class NewEvaluation(NamedTuple):
    program: str
    test: str  # its digest
    evaluation: Evaluation
    feedback: Feedback | None


def of_attempt(attempt: Attempt) -> str:
    """Name the finding that holds for this attempt alone, in place of its program's."""
    return f"{attempt.program}@{attempt.id}"


class Verdicts:
    def __init__(self, tables: SealedTables) -> None:
        self._tables = tables

    def add(self, assignment: str, python: str, new: Iterable[NewEvaluation]) -> None:
        now, rows = datetime.now(UTC).isoformat(timespec="seconds"), []
        for program, test, (verdict, cpu_seconds, cause, output, sandbox, _), feedback in new:
            found = verdict, float(cpu_seconds), cause, output, sandbox
            rows.append((assignment, program, test, *found, python, now, pack_feedback(feedback)))
        self._tables.add("evaluations", rows)

    def of(self, assignment: str, programs: Collection[str]) -> Mapping[str, dict[str, Evaluation]]:
        """Return the latest, by program and then by test digest. Any program may be looked up."""
        found: dict[str, dict[str, Evaluation]] = defaultdict(dict)
        for row in self._tables.select(
            "evaluations", OF_PROGRAMS, assignment, as_json([*programs])
        ):
            found[row[2]][row[3]] = Evaluation._make((*row[4:9], row[0]))
        return found

    def feedback(self, evaluation: int) -> Feedback | None:
        rows = self._tables.select("evaluations", "id = ? AND feedback IS NOT NULL", evaluation)
        return unpack_feedback(rows[0][-1]) if rows else None

    def add_findings(self, assignment: str, findings: Mapping[str, Integrity]) -> None:
        rows = [(assignment, program, as_json(finding)) for program, finding in findings.items()]
        self._tables.add("findings", rows)

    def findings(self, assignment: str, programs: Collection[str]) -> dict[str, Integrity]:
        """Return the hard-coding check's latest, by program or by `of_attempt`."""
        rows = self._tables.select("findings", OF_PROGRAMS, assignment, as_json([*programs]))
        decode = msgspec.json.Decoder(Integrity).decode
        return {program: decode(body) for _, _, program, body in rows}

    def findings_of(self, assignment: str, attempts: Collection[Attempt]) -> dict[int, Integrity]:
        """Return the findings that hold for these attempts, by the attempt's id."""
        places = {place for one in attempts for place in (one.program, of_attempt(one))}
        found = self.findings(assignment, places)
        pairs = ((one.id, found.get(of_attempt(one)) or found.get(one.program)) for one in attempts)
        return {attempt: finding for attempt, finding in pairs if finding}
