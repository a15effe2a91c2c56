"""What people give an attempt. The fields of Points and Comment are the ledger's format."""

from datetime import datetime

from msgspec import Struct


class Points(Struct, frozen=True, omit_defaults=True):
    """A marker's points for an item of the rubric. The latest that is not undone stands."""

    attempt: int  # its id
    item: str
    points: float
    sheet: str = ""  # the sheet and the row that they were read from
    derived: bool = False  # nobody typed them: they followed from a change of deductions
    by: str = ""
    at: datetime | None = None
    event: int = 0
    id: int = 0


class Comment(Struct, frozen=True, omit_defaults=True):
    """It stays on its attempt until it is withdrawn. One with no text only withdraws another."""

    attempt: int  # its id
    text: str
    item: str = ""
    file: str = ""
    line: int = 0
    quote: str = ""  # that line of the source
    sheet: str = ""  # the sheet and the row that it was read from
    withdraws: int = 0  # the id of an earlier comment
    deduction: int = 0  # the number of the one that it gives, or takes away
    cost: float = 0  # that deduction's
    by: str = ""
    at: datetime | None = None
    event: int = 0
    id: int = 0


class Deduction(Struct, frozen=True):
    """A reusable comment with a cost, under an item of the rubric."""

    number: int
    item: str
    text: str
    cost: float
    key: int  # on the marking screen, from 1. It stays the same as others come and go.


class Mark(Struct, frozen=True):
    """One person's points, comment or both, as they are shown."""

    by: str
    item: str = ""
    points: float | None = None
    comment: str = ""
    file: str = ""
    line: int = 0
    quote: str = ""
    number: int = 0  # the comment's, which `grader mark --withdraw` takes
    deduction: int = 0
    cost: float = 0
