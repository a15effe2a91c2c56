"""The API that `executa-testes --submit` and scripts use."""

from datetime import datetime

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from grader.scoring.grades import rounded
from grader.server.context import (
    Refusal,
    assignment_named,
    own_attempts,
    own_standing,
    parts,
    refuse,
    term,
    user,
    words,
)
from grader.server.uploads import take_upload
from grader.views.student import AttemptView

routes = Blueprint("api", __name__)
ATTEMPTS = "/api/assignments/<name>/attempts"


@routes.get("/health")
def health() -> ResponseReturnValue:
    problem = parts().health.problem(term().ledger)
    parts().served.tell("disk", problem)
    if problem:
        refuse(503, "our-failure")
    return {"status": "ok"}


@routes.post(ATTEMPTS)
def hand_in(name: str) -> ResponseReturnValue:
    assignment = assignment_named(name)
    key = request.headers.get("Idempotency-Key", "")
    numbered = take_upload(assignment, key, warn="warn" in request.args)
    receipt = _receipt(numbered.number, numbered.attempt.time, numbered.attempt.program)
    if numbered.state != "eligible":
        message = words("attempt-line", number=numbered.number, state=words(numbered.state))
        raise Refusal(409, message, **receipt)
    return receipt, 201


@routes.get(ATTEMPTS)
def attempts(name: str) -> ResponseReturnValue:
    assignment = assignment_named(name)
    if user().staff:
        refuse(403, "only-students")
    standing = own_standing(assignment)
    views = own_attempts(assignment, standing)
    return {"attempts_left": standing.history.left, "attempts": list(map(_attempt, views))}


def _attempt(view: AttemptView) -> dict[str, object]:
    is_graded = view.status == "graded"
    return {
        **_receipt(view.number, view.time, view.digest),
        "status": view.status,
        "days_late": view.days_late,
        "passed": view.passed if is_graded else None,
        "total": len(view.tests) if is_graded else None,
        "grade": None if view.grade is None else rounded(view.grade),
        "tests": [{"suite": x.suite, "name": x.name, "verdict": x.verdict} for x in view.tests],
    }


def _receipt(number: int, time: datetime | None, digest: str) -> dict[str, object]:
    return {"attempt": number, "received_at": time and time.isoformat(), "digest": digest}
