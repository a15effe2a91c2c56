"""What an upload would cost a student, told before it is made."""

from datetime import datetime
from typing import NamedTuple

from grader.locales import say
from grader.model.attempts import Attempt, Submitter
from grader.model.course import Assignment
from grader.scoring.attempts import AttemptHistory, apply_attempt_rules
from grader.term.term import Term
from grader.views.figures import short


class Cost(NamedTuple):
    sentences: list[str]
    days: int  # past the student's deadline, whether or not slip days cover them
    is_refused: bool  # It would be kept and not graded, which spends nothing.


def cost_at(term: Term, assignment: Assignment, history: AttemptHistory, time: datetime) -> Cost:
    """Put one more attempt under the rules, and say what they make of it."""
    language, number = term.course.language, term.ledger.tables.last_id("attempts") + 1
    attempts = [numbered.attempt for numbered in history.attempts]
    attempts.append(Attempt(assignment.id, Submitter(""), "", time=time, id=number))
    rules = history.adjustments, term.ledger.given_back(), history.slip_days
    after = apply_attempt_rules(assignment, term.course.timezone, attempts, *rules)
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
    return Cost(sentences, new.days_late + new.slip_days, new.state != "eligible")
