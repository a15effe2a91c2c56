"""The API that `executa-testes --submit` and scripts use."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from grader.grading.attempt_results import AttemptResult
from grader.model.attempts import Attempt
from grader.scoring.grades import rounded
from grader.server.context import Refusal, assignment_named, refuse, user, words, workspace
from grader.server.standing import own_standing
from grader.server.uploads import take_upload

routes = Blueprint("api", __name__)
ATTEMPTS = "/api/assignments/<name>/attempts"


@routes.get("/health")
def health() -> ResponseReturnValue:
    workspace().ledger.try_a_write()
    return {"status": "ok"}


@routes.post(ATTEMPTS)
def hand_in(name: str) -> ResponseReturnValue:
    assignment = assignment_named(name)
    key = request.headers.get("Idempotency-Key", "")
    numbered = take_upload(assignment, key, warn="warn" in request.args)
    receipt = {"attempt": numbered.number, **_receipt(numbered.attempt)}
    if numbered.state != "eligible":
        message = words("attempt-line", number=numbered.number, state=words(numbered.state))
        raise Refusal(409, message, **receipt)
    return receipt, 201


@routes.get(ATTEMPTS)
def attempts(name: str) -> ResponseReturnValue:
    assignment = assignment_named(name)
    if user().staff:
        refuse(403, "only-students")
    own = own_standing(assignment)
    return {"attempts_left": own.history.left, "attempts": list(map(_attempt, own.attempts))}


def _attempt(one: AttemptResult) -> dict[str, object]:
    graded = one.status == "graded"
    return {
        "attempt": one.numbered.number,
        "status": one.status,
        **_receipt(one.numbered.attempt),
        "days_late": one.numbered.days_late,
        "passed": one.passed if graded else None,
        "total": len(one.tests) if graded else None,
        "grade": None if one.grade is None else rounded(one.grade),
        "tests": [dict(zip(("suite", "name", "verdict"), test, strict=True)) for test in one.tests],
    }


def _receipt(attempt: Attempt) -> dict[str, object]:
    return {"received_at": attempt.time and attempt.time.isoformat(), "digest": attempt.program}
