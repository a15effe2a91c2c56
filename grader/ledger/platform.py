"""The ledger's records of one platform: who and what is known there, and the outbox."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from msgspec.json import Decoder

from grader.ledger.seals import SealedTables, as_json
from grader.model.course import Platform
from grader.model.platform import Applicant, Delivery, Ruling, Services

Value = TypeVar("Value")

_delivery = Decoder(Delivery).decode


class Facts(Generic[Value]):
    """Values by name, of which the latest stands."""

    def __init__(self, tables: SealedTables, kind: type[Value], *topic: str) -> None:
        self._tables, self._decode, self._topic = tables, Decoder(kind).decode, as_json(topic)

    def all(self) -> dict[str, Value]:
        return self._latest("topic = ?")

    def get(self, name: str) -> Value | None:
        return self._latest("topic = ? AND name = ?", name).get(name)

    def put(self, values: Mapping[str, Value | None]) -> None:
        """None takes one away. Call it while writing."""
        rows = [
            (self._topic, name, None if value is None else as_json(value))
            for name, value in values.items()
            if value != self.get(name)
        ]
        self._tables.add("platform", rows)

    def _latest(self, condition: str, *values: str) -> dict[str, Value]:
        rows = self._tables.select("platform", condition, self._topic, *values)
        latest = {name: body for _, _, name, body in rows}
        return {name: self._decode(body) for name, body in latest.items() if body is not None}


class PlatformRecords:
    def __init__(self, tables: SealedTables, platform: Platform) -> None:
        self._tables = tables
        tool = platform.issuer, platform.client_id
        course = *tool, platform.context_id
        self.students = Facts(tables, str, "students", platform.issuer)  # by the platform's user
        self.applicants = Facts(tables, Applicant, "applicants", *tool)
        self.services = Facts(tables, Services, "services", *course)  # just one, with no name
        self.assignments = Facts(tables, str, "assignments", *course)  # by column
        self.rulings = Facts(tables, Ruling, "rulings", *course)  # by column and user

    def deliveries(self, column: str, user: str | None = None) -> dict[str, list[Delivery]]:
        """Return them by user, oldest first."""
        if user is None:
            rows = self._tables.select("outbox", "place = ?", column)
        else:
            rows = self._tables.select("outbox", "place = ? AND user = ?", column, user)
        # A try has a row from before it was made, and then one with its outcome.
        tries = {(one.user, one.at): one for one in (_delivery(row[-1]) for row in rows)}
        by_user = defaultdict(list)
        for delivery in tries.values():
            by_user[delivery.user].append(delivery)
        return dict(by_user)

    def add_deliveries(self, deliveries: Iterable[Delivery]) -> None:
        """Call it while writing."""
        self._tables.add("outbox", [(one.column, one.user, as_json(one)) for one in deliveries])
