"""Make, change and remove deductions. Call these while writing to the ledger."""

from msgspec.structs import replace

from grader.grading.decide import students_of
from grader.grading.marking import item_of_the_rubric, with_their_points
from grader.grading.recording import Update, update_grades
from grader.model.errors import UsageError
from grader.model.events import DeductionChange
from grader.model.marks import Deduction, Points
from grader.term.marks import attempts_by_deduction, deductions_in
from grader.term.term import Term

MAX_TEXT = 500


def deduction_numbered(term: Term, name: str, number: int) -> Deduction:
    if number not in deductions_in(term, name):
        raise UsageError("That deduction has been removed since you opened this page.")
    return deductions_in(term, name)[number]


def make_deduction(term: Term, name: str, item: str, text: str, cost: float) -> Deduction:
    """Return the one that has these words and this cost already, if there is one."""
    item = item_of_the_rubric(term.course.assignments[name], item)
    event = _checked(term, DeductionChange(assignment=name, item=item, text=text, cost=cost))
    for known in deductions_in(term, name).values():
        if (known.item, known.text, known.cost) == (event.item, event.text, event.cost):
            return known
    return deduction_numbered(term, name, term.record(event).id)


def change_deduction(term: Term, change: DeductionChange, update: Update) -> DeductionChange | None:
    """Record it with every grade that it moves. Returns None if it changes nothing."""
    name = change.assignment
    before = deduction_numbered(term, name, change.changes)
    change = replace(change, item=before.item)
    if change.removes:
        change = replace(change, text=before.text, cost=before.cost)
    else:
        change = _checked(term, change)
        if (change.text, change.cost) == (before.text, before.cost):
            return None
    attempts = sorted(attempts_by_deduction(term, name).get(before.number, ()))
    event = term.record(replace(change, attempts=tuple(attempts)))
    if change.removes or change.cost != before.cost:
        moved = [Points(attempt, before.item, 0, derived=True) for attempt in attempts]
        term.ledger.add_marks(event, with_their_points(term, name, moved))
        update_grades(term, name, students_of(term, event), update)
    return event


def _checked(term: Term, event: DeductionChange) -> DeductionChange:
    text = " ".join(event.text.split())
    worth = dict(term.course.assignments[event.assignment].rubric).get(event.item, 0)
    if not 0 < len(text) <= MAX_TEXT:
        raise UsageError(f"Say what the deduction is for, in at most {MAX_TEXT} characters.")
    if not abs(event.cost) <= worth:
        raise UsageError(f"A deduction from {event.item} can cost from 0 to {worth:g}.")
    return replace(event, text=text, cost=abs(event.cost))  # people type 0.5 and -0.5 alike
