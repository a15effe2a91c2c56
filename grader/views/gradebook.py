"""The term's grades and averages."""

from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from grader.model.course import Assignment
from grader.model.results import GradebookRow
from grader.scoring.gradebook import Cell, gradebook
from grader.scoring.grades import score
from grader.term.decisions import begun, decisions_in
from grader.term.histories import Students
from grader.term.standings import Closing, Standing, held_until, is_past, standings
from grader.term.term import Term
from grader.views.grades import unmarked

NEVER = datetime.max.replace(tzinfo=UTC)


class Gradebook(NamedTuple):
    rows: list[GradebookRow]
    holds_until: datetime  # when the next deadline turns a blank into a zero


def term_gradebook(
    term: Term, students: Students = None, *, for_students: bool = False, public: bool = False
) -> Gradebook:
    """`for_students`, it holds no fraud decision, and no grade that they may not see yet.

    What is `public` is also as it would be with no excuse, which a gap would give away.
    """
    course, now = term.course, datetime.now(UTC)
    cells: dict[str, dict[str, Cell]] = {}
    absent, frauds, ends = {}, set[tuple[str, str]](), []
    for name in begun(term):
        assignment = course.assignments[name]
        if for_students and not assignment.is_open(now):
            continue
        cells[name] = {}
        for student, standing in standings(term, name, students).items():
            if for_students and held_until(term, name, standing.history.due):
                cells[name][student] = Cell("held", None)
                continue
            if public and standing.history.adjustments.excused:
                standing = _unexcused(assignment, standing)
            grade = standing.grade(assignment, now)
            is_provisional = grade.waiting or unmarked(assignment, standing, grade)
            status = "provisional" if is_provisional and grade.earned is not None else grade.status
            cells[name][student] = Cell(status, grade.earned)
            if status == "not-due":
                ends.append(standing.missing_after)
        ends.append(Closing(term, name).after(assignment.deadline, assignment.slip_days))
        absent[name] = Cell("missing", 0.0) if is_past(ends[-1], now) else Cell("not-due", None)
        if for_students and held_until(term, name):
            absent[name] = Cell("held", None)
        if not for_students:
            decided = decisions_in(term, name).by_student
            frauds |= {(name, student) for student, own in decided.items() if own.fraud}
    rows = gradebook(course, cells, absent, frauds, term.identities().names, students)
    return Gradebook(rows, min((end for end in ends if end and end >= now), default=NEVER))


def _unexcused(assignment: Assignment, standing: Standing) -> Standing:
    adjustments = replace(standing.history.adjustments, excused=False)
    history = standing.history._replace(adjustments=adjustments)
    scored = score(assignment, history, standing.results)
    records = [replace(x, status=scored.status, earned=scored.earned) for x in standing.records]
    return standing._replace(history=history, records=records)
