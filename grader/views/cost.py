"""What an upload would cost a student, told before it is made."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from grader.locales import say
from grader.model.attempts import Attempt, Submitter
from grader.model.course import Assignment
from grader.scoring.attempts import AttemptHistory, apply_attempt_rules
from grader.term.histories import histories, short_of_slip_days
from grader.term.term import Term
from grader.views.dossier import named
from grader.views.figures import short


class Cost(NamedTuple):
    sentences: list[str]
    days: int  # past the student's deadline, whether or not slip days cover them
    is_refused: bool  # It would be kept and not graded, which spends nothing.
    lowers_another_grade: bool


def cost_at(term: Term, assignment: Assignment, student: str, time: datetime) -> Cost:
    """Put one more attempt under the rules, and say what they make of it."""
    language, name = term.course.language, assignment.id
    history = histories(term, name, [student])[student]
    after = _with_one_more(term, assignment, history, time)
    new, sentences = after.attempts[-1], []
    if new.state != "eligible":
        sentences.append(say(language, f"cost-{new.state}"))
    if slipped := history.slip_days_left - after.slip_days_left:
        sentences.append(say(language, "cost-slip", days=slipped, left=after.slip_days_left))
    if new.state == "eligible" and new.days_late:
        percent = short(min(100, (assignment.late_penalty or 0) * new.days_late), language)
        sentences.append(say(language, "cost-penalty", days=new.days_late, percent=percent))
        if history.eligible and assignment.counts == "last":
            sentences.append(say(language, "cost-replaces", number=history.eligible[-1].number))
    if new.state == "eligible" and after.left == 0:
        sentences.append(say(language, "cost-last"))
    days = new.days_late + new.slip_days
    elsewhere = list(_elsewhere(term, assignment, student, history.team, time)) if days else []
    return Cost([*sentences, *elsewhere], days, new.state != "eligible", bool(elsewhere))


def _elsewhere(
    term: Term, assignment: Assignment, student: str, teammates: Sequence[str], time: datetime
) -> Iterator[str]:
    """An earlier deadline has the first call on slip days, even on those that are spent."""
    course = term.course
    for member, history in histories(term, assignment.id, [student, *teammates]).items():
        left = _with_one_more(term, assignment, history, time).slip_days_left
        if left == history.slip_days_left:
            continue
        for name in short_of_slip_days(term, assignment.id, member, left):
            other = course.assignments[name]
            key = "cost-elsewhere" if other.late_penalty is not None else "cost-elsewhere-all"
            if member != student:
                key = "cost-teammate"
            yield say(course.language, key, title=other.title, name=named(term, member))


def _with_one_more(
    term: Term, assignment: Assignment, history: AttemptHistory, time: datetime
) -> AttemptHistory:
    number = term.ledger.tables.last_id("attempts") + 1
    attempts = [numbered.attempt for numbered in history.attempts]
    attempts.append(Attempt(assignment.id, Submitter(""), "", time=time, id=number))
    rules = history.adjustments, term.ledger.given_back(), history.slip_days
    return apply_attempt_rules(assignment, term.course.timezone, attempts, *rules)
