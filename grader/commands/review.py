"""`grader review`: the instructor's decision on hard-coding, or on copying."""

from msgspec.structs import replace

from grader.commands.concluding import Decided, conclude
from grader.commands.workspace import open_workspace
from grader.copying.kept import last_comparison
from grader.grading.decide import decide
from grader.grading.recording import Update
from grader.hardcoding.check import check_students
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.events import Clearing, Fraud, Review
from grader.model.options import DEFAULTS, Options
from grader.term.decisions import decisions_in
from grader.term.finding import find_student
from grader.term.histories import histories
from grader.term.term import Term
from grader.views.grades import UNCHECKED, recorded_grades


def review(
    course: Course,
    student: str,
    *,
    fraud: bool,
    reason: str,
    assignment: str | None = None,
    options: Options = DEFAULTS,
    copying: bool = False,
    other: str = "",
) -> Decided:
    """The decision is stored with the program and the evidence that `show` gives now.

    One on `copying` is about the pair with `other`, who need not be named if there is just one.
    """
    copying = copying or bool(other)
    with open_workspace(course, options) as workspace:
        term, update = workspace.term, Update()
        student = find_student(term, student)
        name = _handed_in(term, student, assignment)
        loaded = workspace.load(name)
        (result,) = recorded_grades(term, loaded, [student], quietly=True).results
        if result.counted and result.integrity == UNCHECKED and options.integrity and not copying:
            check_students(term, workspace.runner, workspace.verified(name), [student])
            (result,) = recorded_grades(term, loaded, [student], quietly=True).results
        event: Review = (Fraud if fraud else Clearing)(
            assignment=name, students=(student,), reason=reason
        )
        if result.counted:
            program, sender = result.counted.attempt.program, result.counted.attempt.sender
            own = sender.key if term.identities().of(sender) == student else ""  # not a team's
            event = replace(event, program=program, sender=own, finding=result.integrity)
        if copying:
            event = _on_copying(term, event, other)
        with term.ledger.writing():
            event = decide(term, event, update)
        return Decided(event, conclude(workspace, update))


def _handed_in(term: Term, student: str, assignment: str | None) -> str:
    """Return the one assignment that is named, or that the student has an attempt at."""
    names = [
        name
        for name in term.course.select(assignment)
        if any(history.attempts for history in histories(term, name, [student]).values())
    ]
    if not names:
        raise UsageError(f"{student} has handed in nothing to review.")
    if names[1:]:
        raise UsageError(f"Which assignment? Give --assignment, one of: {', '.join(names)}.")
    return names[0]


def _on_copying(term: Term, event: Review, other: str) -> Review:
    """Add the pair as the last comparison shows it."""
    name, student, current = event.assignment, event.student, term.identities().current
    copies = last_comparison(term.course, name)
    theirs = (one for one in (copies.pairs if copies else ()) if student in (one.a, one.b))
    pairs = {one.a if one.b == student else one.b: one for one in theirs}
    decided = decisions_in(term, name).by_student.get(student)
    earlier = [review.copying for review in decided.reviews if review.copying] if decided else []
    others = [*dict.fromkeys([*(x for x in pairs if pairs[x].level != "clear"), *earlier])]
    if other:
        other = current(other)
    elif len(others) == 1:
        other = others[0]
    if not copies and other not in earlier:
        raise UsageError(f"Run `grader copies -a {name}` first, and read the pair.")
    if other not in pairs and other not in earlier:
        raise UsageError(
            f"With whom? Give --with, one of: {', '.join(others)}."
            if others
            else f"{student} is in no flagged or suspect pair. Name a listed one with --with, or "
            "compare again with the source under --against."
        )
    shown = [pairs[other]] if other in pairs else []
    unrecorded = [x.program for one in shown for x in one.versions if x.attempt is None]
    sources = {program: dict(copies.sources[program]) for program in unrecorded} if copies else {}
    return replace(event, finding=None, copying=other, pairs=tuple(shown), sources=sources)
