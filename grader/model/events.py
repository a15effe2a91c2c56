"""What is done to a course, a type for each kind. These names are the ledger's format."""

from datetime import UTC, datetime

from msgspec import Struct, field

from grader.model.copying import Pair
from grader.model.findings import Integrity


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    """One act in the ledger, with the number that `grader undo` takes as its `id`."""

    at: datetime = field(default_factory=lambda: datetime.now(UTC))
    assignment: str = ""
    students: tuple[str, ...] = ()
    reason: str = ""
    by: str = ""
    id: int = 0

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def student(self) -> str:
        return self.students[0] if len(self.students) == 1 else ""


class Import(Event, frozen=True, tag="import"):
    """A folder or a download brought new attempts."""


class Reading(Event, frozen=True, tag="reading"):
    """A folder or a download had changed, and brought no attempt."""


class Submit(Event, frozen=True, tag="submit"):
    """One attempt was handed in, and got a receipt."""

    key: str = ""  # a submit with the same key is the same attempt

    @property
    def is_upload(self) -> bool:
        """The student sent it, and not staff on their behalf."""
        return self.by == self.student


class PlatformNote(Struct, frozen=True, omit_defaults=True):
    """What a platform says of an attempt, apart from its files."""

    attempt: int  # its id
    time: datetime | None = None
    problem: str = ""  # draft or not-active, if the platform does not count it
    unmarked: bool = False  # it is no longer marked late


class PlatformDetails(Event, frozen=True, tag="platform"):
    """A download or its sheet told of times, drafts, groups, or who is who."""

    notes: tuple[PlatformNote, ...] = ()
    teams: tuple[tuple[str, str], ...] = ()  # each student with their group
    links: tuple[tuple[str, str], ...] = ()  # each sender's key with their id on the roster


class PlatformExtension(Event, frozen=True, tag="extension"):
    """A platform's sheet gave these students a deadline of their own, or took it away."""

    deadline: datetime | None = None


class Adjustment(Event, frozen=True, tag="adjust"):
    """Staff gave more time or attempts, or changed a grade."""

    deadline: datetime | None = None
    to_several: bool = False  # such a deadline never shortens a student's own
    extra_submissions: int | None = None
    grade: float | None = None
    add: float | None = None
    max_grade: float | None = None  # the scale that `grade` and `add` are on
    excuses: bool = False
    lifts: bool = False  # a set grade or an excuse


class Review(Event, frozen=True):
    """Staff decided on hard-coding or on copying, with this evidence before them."""

    program: str = ""
    sender: str = ""  # of that program, which the review follows if the roster is corrected
    finding: Integrity | None = None
    copying: str = ""  # with whom; empty in a review of hard-coding
    pairs: tuple[Pair, ...] = ()
    sources: dict[str, dict[str, bytes]] = {}  # of those pairs' programs, where no attempt has them


class Fraud(Review, frozen=True, tag="fraud"):
    """The review confirmed it."""


class Clearing(Review, frozen=True, tag="clear"):
    """The review cleared the student."""


class Marking(Event, frozen=True, tag="mark"):
    """A marker saved points or comments. Those are records of their own: see model/marks.py."""

    attempts: tuple[int, ...] = ()  # their ids
    points: tuple[tuple[str, float], ...] = ()  # each after its item
    comments: int = 0
    withdrawn: int = 0  # the number of a comment


class DeductionChange(Event, frozen=True, tag="deduction"):
    """A marker made, changed or removed a deduction, for every attempt that has it."""

    changes: int = 0  # the deduction's number, which is that of the event that made it
    item: str = ""
    text: str = ""
    cost: float = 0
    removes: bool = False
    attempts: tuple[int, ...] = ()  # the ids of those that had it then

    @property
    def deduction(self) -> int:
        return self.changes or self.id


class Sharing(Event, frozen=True, tag="share"):
    """The instructor said who marks whom."""

    shares: tuple[tuple[str, str], ...] = ()  # each student with their marker
    hides_names: bool = False


class RegradeRequest(Event, frozen=True, tag="request"):
    """A student contested their grade."""

    attempt: int = 0  # the id of the one that counted
    item: str = ""  # of the rubric; none means the tests, or the grade as a whole
    text: str = ""
    marker: str = ""  # who gave that mark


class Reply(Event, frozen=True, tag="reply"):
    """Staff answered a regrade request, in words that the student reads."""

    request: int = 0
    text: str = ""


class KeptGrade(Struct, frozen=True, omit_defaults=True):
    """What a regrade would have lowered."""

    attempt: int  # the id of the one that counted
    share: float = 0  # of the tests' points, after any broken rule
    student: str = ""  # where a changed setting would have lowered them too
    grade: float = 0  # theirs before any addition, as a share of the maximum


class Keep(Event, frozen=True, tag="keep"):
    """A regrade lowered nobody."""

    kept: tuple[KeptGrade, ...] = ()


class Regrouping(Event, frozen=True, tag="team"):
    """Staff put these students in one team, or in several."""

    teams: int = 1


class Edit(Event, frozen=True, tag="edit"):
    """The course's files, its accounts or its link to the platform were changed in a browser."""

    what: str = ""


class Undo(Event, frozen=True, tag="undo"):
    """Staff took back these events, which may be undos themselves."""

    voids: tuple[int, ...] = ()


AnyEvent = (
    Import
    | Reading
    | Submit
    | PlatformDetails
    | PlatformExtension
    | Adjustment
    | Fraud
    | Clearing
    | Marking
    | DeductionChange
    | Sharing
    | RegradeRequest
    | Reply
    | Keep
    | Regrouping
    | Edit
    | Undo
)
