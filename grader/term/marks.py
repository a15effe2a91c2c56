"""The points and comments on attempts, read against the deductions as they stand today."""

from collections.abc import Collection

from grader.model.events import DeductionChange
from grader.model.marks import Comment, Deduction, Points
from grader.scoring.deductions import after_deductions, as_defined, deducted_from, defined_by
from grader.term.term import Term


def deductions_in(term: Term, name: str) -> dict[int, Deduction]:
    ledger = term.ledger
    return ledger.remember(
        ("deductions", name),
        ledger.last_decision(),
        lambda: defined_by(ledger.events(DeductionChange, assignment=name)),
    )


def comments_given(term: Term, name: str, attempts: Collection[int]) -> list[Comment]:
    return as_defined(term.ledger.comments(attempts), deductions_in(term, name))


def points_given(term: Term, name: str, attempts: Collection[int]) -> list[Points]:
    points = term.ledger.points(attempts)
    if not any(given.derived for given in points):
        return points
    comments = comments_given(term, name, attempts)
    return after_deductions(term.course.assignments[name], points, comments)


def attempts_by_deduction(term: Term, name: str) -> dict[int, set[int]]:
    """Return the ids of the attempts that were given each, even if it has been removed since."""
    comments = term.ledger.comments([attempt.id for attempt in term.ledger.attempts(name)])
    found: dict[int, set[int]] = {}
    for (attempt, _), deducted in deducted_from(comments).items():
        for comment in deducted:
            found.setdefault(comment.deduction, set()).add(attempt)
    return found
