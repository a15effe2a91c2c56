"""What is known of the platform, and what it was sent. These fields are the ledger's format."""

from datetime import datetime
from typing import Literal

from msgspec import Struct


class Member(Struct, frozen=True, omit_defaults=True):
    """Somebody in the platform's course, as the platform describes them."""

    user: str  # its own id for them, to which scores are sent
    role: str = ""  # instructor, assistant, student, test student, or none that we know
    id: str = ""  # the university's
    name: str = ""
    email: str = ""

    @property
    def in_words(self) -> str:
        return ", ".join(filter(None, (self.name, self.id, self.email))) or f"user {self.user}"


class Applicant(Struct, frozen=True, omit_defaults=True):
    """One who waits for an instructor: staff, or a learner who fits no one student."""

    member: Member
    deployment: str
    context: str
    context_title: str = ""
    cause: str = ""  # why a learner was not matched

    @property
    def key(self) -> str:
        return f"{self.context} {self.member.user}"


class Services(Struct, frozen=True, omit_defaults=True):
    """These are the addresses of the course's lists."""

    members: str = ""
    columns: str = ""


class Score(Struct, frozen=True, omit_defaults=True):
    grade: float
    max_grade: float
    attempt: int = 0  # the id of the one that counts
    handed_in: datetime | None = None


class Delivery(Struct, frozen=True, omit_defaults=True):
    """One try at sending a score. It is `unsure` until the platform answers."""

    column: str  # the address of the gradebook's column
    user: str
    student: str  # whose score it is
    score: Score
    at: datetime
    state: Literal["unsure", "sent", "failed", "refused", "again"]
    cause: str = ""


class Ruling(Struct, frozen=True, omit_defaults=True):
    """What the instructor said of a grade that waited for them."""

    about: str  # It holds until the grade waits for another reason.
    sends: bool = False
