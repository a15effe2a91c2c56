"""Regrade requests with their replies."""

from grader.model.events import RegradeRequest, Reply
from grader.model.results import Exchange
from grader.term.term import Term


def exchanges_in(term: Term, name: str) -> dict[str, tuple[Exchange, ...]]:
    """Return them by the student's present id, oldest first."""
    ledger, identities = term.ledger, term.identities()

    def filed() -> dict[str, tuple[Exchange, ...]]:
        replies = {reply.request: reply for reply in ledger.events(Reply, assignment=name)}
        found: dict[str, tuple[Exchange, ...]] = {}
        for request in ledger.events(RegradeRequest, assignment=name):
            student = identities.current(request.student)
            found[student] = (*found.get(student, ()), Exchange(request, replies.get(request.id)))
        return found

    return ledger.remember(("exchanges", name), (ledger.last_decision(), identities), filed)


def unanswered(term: Term, name: str) -> list[RegradeRequest]:
    every = (exchange for own in exchanges_in(term, name).values() for exchange in own)
    return sorted((one.request for one in every if not one.reply), key=lambda one: one.id)
