"""results.json. Programs depend on its form: add to it, and never take away."""

from collections.abc import Sequence

import msgspec

from grader.model.results import StudentGrade
from grader.report.text import main_cause, notes, put_in_order
from grader.scoring.grades import rounded

SCHEMA = 1
MARK = ("item", "points", "comment", "file", "line")


def results_json(sandbox: str, results: Sequence[StudentGrade]) -> bytes:
    """A line per student, so that it reads and compares well."""
    head = msgspec.json.encode({"schema": SCHEMA, "sandbox": sandbox})[:-1]
    rows = b",\n".join(msgspec.json.encode(_row(result)) for result in results)
    return head + b',"results":[\n' + rows + b"\n]}\n"


def with_result(document: bytes, sandbox: str, result: StudentGrade) -> bytes | None:
    """The document with this student's line put in. None if results_json() did not write it."""
    head, _, rest = results_json(sandbox, [result]).partition(b"\n")
    old_head, *rows = document.split(b"\n")
    del rows[-2:]
    if not document.endswith(b"}\n]}\n") or not old_head.endswith(b'"results":['):
        return None
    rows[-1] += b","
    try:
        put_in_order(
            rows,
            rest.partition(b"\n")[0] + b",",
            lambda row: msgspec.json.decode(row[:-1])["student"],
        )
    except (msgspec.DecodeError, KeyError):
        return None
    rows[-1] = rows[-1].removesuffix(b",")
    return b"\n".join([head if sandbox == "none" else old_head, *rows, b"]}\n"])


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
