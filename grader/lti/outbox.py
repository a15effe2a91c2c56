"""What the platform is owed: the difference between the final grades and what it was sent.

Nothing has to be put in the outbox, so no crash and no command can leave a grade out of it.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from grader.ledger.platform import PlatformRecords
from grader.model.course import Assignment
from grader.model.events import Fraud
from grader.model.platform import Delivery, Ruling, Score
from grader.scoring.grades import rounded
from grader.term.decisions import begun
from grader.term.standings import Standing, held_until, release_of, standings
from grader.term.term import Term
from grader.views.grades import unmarked

State = Literal["sent", "owed", "waits", "for you", "left", "refused"]
NOTHING_HANDED_IN = ("missing", "draft")
NO_WORK = "nothing was handed in"
NO_COLUMN = "the platform has no column for this assignment"
NO_USER = "the platform's id for this student is not known"


class Offer(NamedTuple):
    """What the ledger has for one student: a score, a reason why none may go, or both."""

    score: Score | None = None
    cause: str = ""
    needs_a_ruling: str = ""  # what on, if it does
    is_gone: bool = False  # There is no grade, and none is on its way.


class Entry(NamedTuple):
    assignment: str
    student: str
    column: str
    user: str
    state: State
    score: Score | None
    cause: str = ""
    deliveries: Sequence[Delivery] = ()
    about: str = ""  # what a ruling would be on

    @property
    def place(self) -> str:
        return f"{self.column} {self.user}"

    @property
    def arrived(self) -> Delivery | None:
        """Return the last score that the platform took, or may have taken."""
        return next((x for x in reversed(self.deliveries) if x.state in ("sent", "unsure")), None)

    @property
    def is_a_new_attempt(self) -> bool:
        """Canvas counts each such score as a submission, so where in doubt it is not."""
        earlier = (one for one in self.deliveries if one.state in ("sent", "unsure"))
        latest = max((one.score.attempt for one in earlier), default=0)
        return bool(self.score and self.score.attempt > latest)


class Outbox(NamedTuple):
    entries: list[Entry]
    holds_until: datetime | None  # when time alone may change it


def outbox(term: Term, records: PlatformRecords, name: str, only: Entry | None = None) -> Outbox:
    """Return the assignment's entries, or the one for that student and column as it is now."""
    assignment, now = term.course.assignments[name], datetime.now(UTC)
    if only:
        linked = records.students.get(only.user)
        links = {only.user: linked} if linked else {}
        columns = [only.column] if records.assignments.get(only.column) == name else []
    else:
        links = records.students.all()
        columns = [column for column, own in records.assignments.all().items() if own == name]
    users = {term.identities().current(student): user for user, student in links.items()}
    students = [one for one in (users if only else term.course.roster) if one in term.course.roster]
    deliveries = {x: records.deliveries(x, only.user if only else None) for x in columns}
    if not begun(term, name) and not any(deliveries.values()):
        return Outbox([], None)
    theirs, rulings = standings(term, name, students), records.rulings.all()
    offers = {x: _offer(term, assignment, theirs[x], now) for x in students}
    if any(offer.cause == NO_WORK for offer in offers.values()):
        offers = dict(_doubting_zeros(offers, _strangers(term, name)))
    entries = []
    for column in columns or [""]:
        for student, offer in offers.items():
            user = users.get(student, "")
            own = deliveries.get(column, {}).get(user, [])
            entry = Entry(name, student, column, user, "waits", offer.score, "", own)
            entries.append(_with_its_state(entry, offer, rulings.get(entry.place)))
    changes = [assignment.opens, *(standing.missing_after for standing in theirs.values())]
    changes += {release_of(term, name, due) for due in {x.history.due for x in theirs.values()}}
    return Outbox(entries, min((time for time in changes if time and time > now), default=None))


def _offer(term: Term, assignment: Assignment, standing: Standing, now: datetime) -> Offer:
    history, grade = standing.history, standing.grade(assignment, now)
    decided, attempt = history.adjustments, grade.counted.attempt if grade.counted else None

    def score(earned: float) -> Score:
        its = (attempt.id, attempt.time) if attempt else (0, None)
        return Score(rounded(earned), assignment.max_grade, *its)

    if not assignment.is_open(now):
        return Offer(cause="the assignment has not opened")
    if held_until(term, assignment.id, history.due):
        return Offer(cause="closed results are held until the deadline")
    if frauds := [str(review.id) for review in decided.reviews if isinstance(review, Fraud)]:
        return Offer(score(0), "the zero comes from a fraud decision", f"fraud {frauds}")
    if grade.status == "excused":
        return Offer(cause="the student is excused", is_gone=True)
    if grade.waiting or grade.status in ("queued", "grader-error"):
        return Offer(cause="an attempt is not graded yet")
    has_nothing = grade.status in NOTHING_HANDED_IN and not grade.earned
    if grade.earned is None or (has_nothing and not history.due):
        return Offer(cause="nothing is handed in, and nothing is due yet", is_gone=True)
    if items := unmarked(assignment, standing, grade):
        return Offer(cause=f"nobody has marked {', '.join(items)}")
    return Offer(score(grade.earned), NO_WORK if has_nothing else "")


def _strangers(term: Term, name: str) -> list[str]:
    """Return those whose imported work is nobody's on the roster."""

    def work_out() -> list[str]:
        return [
            student
            for student, standing in standings(term, name, None).items()
            if student not in term.course.roster
            and any(not numbered.attempt.receipt for numbered in standing.history.attempts)
        ]

    return term.ledger.remember(("strangers", name), term.ledger.last_decision(), work_out)


def _doubting_zeros(
    offers: Mapping[str, Offer], strangers: Collection[str]
) -> Iterator[tuple[str, Offer]]:
    for student, offer in offers.items():
        if strangers and offer.cause == NO_WORK:
            cause = f"nothing was handed in, but the work sent as {min(strangers)} may be theirs"
            offer = offer._replace(cause=cause, needs_a_ruling=f"strangers {sorted(strangers)}")
        yield student, offer


def _with_its_state(entry: Entry, offer: Offer, ruling: Ruling | None) -> Entry:
    def with_state(state: State, cause: str = offer.cause, about: str = "") -> Entry:
        return entry._replace(state=state, cause=cause, about=about)

    last, arrived = entry.deliveries[-1] if entry.deliveries else None, entry.arrived
    if not offer.score:
        if not (offer.is_gone and arrived):
            return with_state("waits")
        about = f"gone since {arrived.at.isoformat()}"
        cause = f"{offer.cause}. The platform still has {arrived.score.grade:g}: clear it there"
        return with_state("left" if ruling and ruling.about == about else "for you", cause, about)
    if not entry.column or not entry.user:
        return with_state("waits", NO_USER if entry.column else NO_COLUMN)
    is_as_last = last is not None and last.score == offer.score
    if last and is_as_last and last.state == "sent":
        return with_state("sent")
    if about := offer.needs_a_ruling:
        if not ruling or ruling.about != about:
            return with_state("for you", about=about)
        if not ruling.sends:
            return with_state("left", about=about)
    if last and is_as_last and last.state == "refused":
        return with_state("refused", last.cause)
    return with_state("owed", last.cause if last and is_as_last else "")
