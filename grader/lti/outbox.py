"""What the platform is owed: the difference between the final grades and what it was sent.

Nothing has to be put in the outbox, so no crash and no command can leave a grade out of it.
"""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from math import ceil, inf
from typing import Literal, NamedTuple

from grader.ledger.platform import PlatformRecords
from grader.lti.students import NOBODY
from grader.model.course import Assignment
from grader.model.events import Fraud
from grader.model.platform import Delivery, Ruling, Score
from grader.scoring.attempts import days_after
from grader.scoring.grades import rounded
from grader.term.decisions import begun
from grader.term.standings import Standing, held_until, release_of, standings
from grader.term.term import Term
from grader.views.grades import unmarked

State = Literal["sent", "owed", "waits", "for you", "left", "refused"]
NOTHING_HANDED_IN = ("missing", "draft")
STEP = timedelta(seconds=1)  # Moodle compares whole seconds.
NO_WORK = "nothing was handed in"
NO_COLUMN = "the platform has no column for this assignment"
NO_USER = "the platform's id for this student is not known"


class Offer(NamedTuple):
    """What the ledger has for one student: a score, a reason why none may go, or both."""

    score: Score | None = None
    cause: str = ""
    needs_a_ruling: str = ""  # what on, if it does
    until: datetime | None = None  # From then on it needs none.
    is_gone: bool = False  # Any grade that the platform has should not be there.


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

    def delivery(self, state: Literal["unsure", "again"]) -> Delivery:
        """Return its score's next try, which is later than every one before."""
        assert self.score
        at = max([datetime.now(UTC), *(one.at + STEP for one in self.deliveries)])
        return Delivery(self.column, self.user, self.student, self.score, at, state)


class Outbox(NamedTuple):
    entries: list[Entry]
    holds_until: datetime | None  # when time alone may change it


def outbox(term: Term, records: PlatformRecords, name: str, only: Entry | None = None) -> Outbox:
    """Return the assignment's entries, or the one for that student and column as it is now."""
    assignment, now = term.course.assignments[name], datetime.now(UTC)
    if only:
        links = {only.user: records.students.get(only.user) or NOBODY}
        columns = [only.column] if records.assignments.get(only.column) == name else []
    else:
        links = records.students.all()
        columns = [column for column, own in records.assignments.all().items() if own == name]
    users = {term.identities().current(student): user for user, student in links.items() if student}
    students = [one for one in (users if only else term.course.roster) if one in term.course.roster]
    deliveries = {x: records.deliveries(x, only.user if only else None) for x in columns}
    if not begun(term, name) and not any(deliveries.values()):
        return Outbox([], None)
    theirs, rulings = standings(term, name, students), records.rulings.all()
    offers = {student: _offer(term, assignment, theirs[student], now) for student in students}
    if any(offer.cause == NO_WORK for offer in offers.values()):
        strangers = _strangers(term, records, name)
        offers = {student: _doubting_a_zero(offer, strangers) for student, offer in offers.items()}
    entries = []
    for column in columns or [""]:
        sent = deliveries.get(column, {})
        rows = [(student, users.get(student, ""), offer) for student, offer in offers.items()]
        rows += [(sent[x][-1].student, x, Offer()) for x in sent if links.get(x) == NOBODY]
        for student, user, offer in rows:
            entry = Entry(name, student, column, user, "waits", offer.score, "", sent.get(user, ()))
            is_anothers = (arrived := entry.arrived) and (
                links[user] == NOBODY or term.identities().current(arrived.student) != student
            )
            if is_anothers and not offer.score:
                offer = Offer(cause="a grade went to the wrong account", is_gone=True)
            entries.append(_with_its_state(entry, offer, rulings.get(entry.place)))
    changes = [assignment.opens, *(standing.missing_after for standing in theirs.values())]
    changes += {release_of(term, name, due) for due in {x.history.due for x in theirs.values()}}
    changes += {offer.until for offer in offers.values()}
    return Outbox(entries, min((time for time in changes if time and time > now), default=None))


def _offer(term: Term, assignment: Assignment, standing: Standing, now: datetime) -> Offer:
    history, grade = standing.history, standing.grade(assignment, now)
    decided, attempt = history.adjustments, grade.counted.attempt if grade.counted else None

    def score(earned: float) -> Score:
        its = (attempt.id, attempt.time) if attempt else (0, None)
        return Score(rounded(earned), assignment.max_grade, *its)

    if not assignment.is_open(now):
        return Offer(cause="the assignment has not opened", is_gone=True)
    if held_until(term, assignment.id, history.due):
        return Offer(cause="closed results are held until the deadline", is_gone=True)
    if frauds := [str(review.id) for review in decided.reviews if isinstance(review, Fraud)]:
        return Offer(score(0), "the zero comes from a fraud decision", f"fraud {frauds}")
    if grade.status == "excused":
        return Offer(cause="the student is excused", is_gone=True)
    if grade.waiting or grade.status in ("queued", "grader-error"):
        return Offer(cause="an attempt is not graded yet")
    if standing.record and standing.record.attempt and not standing.counted:
        return Offer(cause="the roster has given its attempt to another, so regrade", is_gone=True)
    has_nothing = grade.status in NOTHING_HANDED_IN and not grade.earned
    if grade.earned is None or (has_nothing and not history.due):
        return Offer(cause="nothing is handed in, and nothing is due yet", is_gone=True)
    if items := unmarked(assignment, standing, grade):
        return Offer(cause=f"nobody has marked {', '.join(items)}")
    if not has_nothing:
        return Offer(score(grade.earned))
    if assignment.late_penalty is not None and standing.missing_after:
        until = _end_of_late_work(assignment.late_penalty, standing.missing_after, term)
        if not until or now <= until:
            cause = "nothing is handed in, but late work is still taken"
            return Offer(score(0), cause, "late work", until)
    return Offer(score(0), NO_WORK)


def _end_of_late_work(penalty: float, due: datetime, term: Term) -> datetime | None:
    """Return when it stops earning anything, if that is within a year."""
    days = ceil(100 / penalty) - 1 if penalty else inf
    return days_after(due, int(days), term.course.timezone) if days <= 365 else None


def _strangers(term: Term, records: PlatformRecords, name: str) -> list[str]:
    """Return those whose work may be that of somebody on the platform who seems to have none."""

    def work_out() -> list[str]:
        linked = {term.identities().current(one) for one in records.students.all().values() if one}
        found = []
        for student, standing in standings(term, name, None).items():
            attempts = [numbered.attempt for numbered in standing.history.attempts]
            if student not in term.course.roster:  # Whoever uploaded was on it then.
                attempts = [attempt for attempt in attempts if not attempt.receipt]
            if attempts and student not in linked:
                found.append(student)
        return found

    ledger = term.ledger
    version = ledger.last_decision(), ledger.last_grade(name), ledger.tables.last_id("platform")
    return ledger.remember(("strangers", name), version, work_out)


def _doubting_a_zero(offer: Offer, strangers: Sequence[str]) -> Offer:
    if not strangers or offer.cause != NO_WORK:
        return offer
    cause = f"{NO_WORK}, but the work sent as {strangers[0]} may be theirs"
    return offer._replace(cause=cause, needs_a_ruling=f"strangers {strangers}")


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
        sends = ruling.sends if ruling and ruling.about == about else None
        stale = arrived.score.grade if arrived else 0
        if offer.until and not sends and not stale:
            return with_state("waits", about=about)
        if not sends:
            cause = f"{offer.cause}. The platform still has {stale:g}" if stale else offer.cause
            return with_state("for you" if sends is None else "left", cause, about)
    if last and is_as_last and last.state == "refused":
        return with_state("refused", last.cause)
    return with_state("owed", last.cause if last and is_as_last else "")
