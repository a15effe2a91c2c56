"""The API that `executa-testes --submit` and scripts use."""

from datetime import datetime

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from grader.judge.blocks import in_a_terminal
from grader.scoring.grades import rounded
from grader.server.context import (
    Refusal,
    assignment_named,
    language,
    own_attempts,
    own_standing,
    parts,
    refuse,
    term,
    words,
)
from grader.server.trials import try_upload
from grader.server.uploads import take_upload
from grader.views.student import AttemptView, TestView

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
        state = words("late-and-over" if numbered.also_over_limit else numbered.state)
        line = words("attempt-line", number=numbered.number, state=state)
        raise Refusal(409, f"{line}. {words('kept')}", **receipt)
    return receipt, 201


@routes.post("/api/assignments/<name>/trials")
def trial(name: str) -> ResponseReturnValue:
    tried = try_upload(name)
    tests = [
        {**_test(test), "feedback": in_a_terminal(test.explanation, language())}
        for test in tried.tests
    ]
    return {"passed": tried.passed, "total": len(tests), "tests": tests, "remarks": tried.remarks}


@routes.get(ATTEMPTS)
def attempts(name: str) -> ResponseReturnValue:
    assignment = assignment_named(name)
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
        "tests": list(map(_test, view.tests)),
    }


def _test(view: TestView) -> dict[str, object]:
    return {"suite": view.suite, "name": view.name, "verdict": view.verdict}


def _receipt(number: int, time: datetime | None, digest: str) -> dict[str, object]:
    return {"attempt": number, "received_at": time and time.isoformat(), "digest": digest}
