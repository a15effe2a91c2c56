"""Send one score. The ledger knows of it before the platform does."""

from msgspec.structs import replace

from grader.ledger.platform import PlatformRecords
from grader.lti.claims import TO_SEND_SCORES
from grader.lti.client import Client
from grader.lti.outbox import Entry
from grader.lti.web import PlatformError
from grader.model.platform import Delivery
from grader.term.term import Term

PASSING = (401, 408, 409, 423, 425, 429)  # as is any status from 500 on


def send(term: Term, records: PlatformRecords, client: Client, entry: Entry) -> Delivery:
    """Raises PlatformError where it is worth trying again.

    Each try has a later timestamp than the one before, so it need not be known whether that one
    arrived, and a conflict is never taken for a success.
    """
    client.token(TO_SEND_SCORES)
    delivery = entry.delivery("unsure")

    def record(one: Delivery) -> Delivery:
        with term.ledger.writing():
            records.add_deliveries([one])
        return one

    record(delivery)
    try:
        client.send(delivery, is_a_new_attempt=entry.is_a_new_attempt)
    except PlatformError as error:
        if _is_for_good(error):
            return record(replace(delivery, state="refused", cause=str(error)))
        may_have_arrived = not error.status or (error.status >= 500 and error.status != 503)
        record(
            replace(delivery, state="unsure" if may_have_arrived else "failed", cause=str(error))
        )
        raise
    return record(replace(delivery, state="sent"))


def _is_for_good(error: PlatformError) -> bool:
    """Canvas also throttles with 403, and answers 400 where Moodle answers 409."""
    said = str(error).lower()
    is_passing = error.status in PASSING or "rate limit" in said or "before last updated" in said
    return 400 <= error.status < 500 and not is_passing
