"""results.json. Programs depend on its form: add to it, and never take away."""

from collections.abc import Sequence

import msgspec

from grader.model.results import StudentGrade
from grader.model.runs import natural
from grader.report.text import main_cause, notes
from grader.scoring.grades import rounded

SCHEMA = 1
MARK = ("item", "points", "comment", "file", "line", "by", "cost")


class _Document(msgspec.Struct):
    sandbox: str
    results: list[msgspec.Raw]


class _Row(msgspec.Struct):
    student: str


def results_json(sandbox: str, results: Sequence[StudentGrade]) -> bytes:
    return _document(sandbox, [msgspec.json.encode(_row(result)) for result in results])


def with_results(document: bytes, sandbox: str, results: Sequence[StudentGrade]) -> bytes:
    """Put these students' results in an earlier document. Raises ValueError if it is none."""
    earlier, student_of = msgspec.json.decode(document, type=_Document), msgspec.json.Decoder(_Row)
    rows = {student_of.decode(row).student: bytes(row) for row in earlier.results}
    rows |= {result.student: msgspec.json.encode(_row(result)) for result in results}
    in_order = [rows[student] for student in sorted(rows, key=natural)]
    return _document(sandbox if sandbox == "none" else earlier.sandbox or sandbox, in_order)


def _document(sandbox: str, rows: Sequence[bytes]) -> bytes:
    """A line per student reads and compares well."""
    results = msgspec.Raw(b"[\n" + b",\n".join(rows) + b"\n]")
    return msgspec.json.encode({"schema": SCHEMA, "sandbox": sandbox, "results": results}) + b"\n"


def _row(result: StudentGrade) -> dict[str, object]:
    integrity, counted = result.integrity, result.counted and result.counted.attempt
    return {
        "assignment": result.assignment,
        "student": result.student,
        "name": result.name,
        "status": result.status,
        "attempts": len(result.attempts),
        "attempts_left": result.attempts_left,
        "graded_attempt": result.counted.number if result.counted else None,
        "days_late": result.counted.days_late if result.counted else 0,
        "passed": result.passed,
        "total": result.total,
        "points": result.points,
        "max_points": result.max_points,
        "grade": None if result.grade is None else rounded(result.grade),
        "cause": main_cause(result),
        "notes": notes(result),
        "unmatched": result.unmatched,
        "parts": [
            dict(zip(("name", "points", "max_points"), one, strict=True)) for one in result.parts
        ],
        "broken_rules": [rule._asdict() for rule in result.broken_rules],
        "provisional": result.provisional,
        "unmarked": result.unmarked,
        "marks": [{name: getattr(one, name) for name in MARK} for one in result.marks],
        "slip_days": result.counted.slip_days if result.counted else 0,
        "team": result.team,
        "left_out": [*counted.left_out, *counted.ignored] if counted else [],
        "integrity": {
            "level": integrity.level,
            "evidence": integrity.evidence,
            "reason": integrity.reason,
            "review": result.review,
        },
        "tests": [
            {
                "suite": test.suite,
                "name": test.name,
                "verdict": test.verdict,
                "cpu_seconds": test.cpu_seconds,
            }
            for test in result.tests
        ],
    }
