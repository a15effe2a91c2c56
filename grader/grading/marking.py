"""Check marks as people give them, and save them without replacing anyone's unseen."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from grader.grading.decide import students_of
from grader.grading.recording import Update, update_grades
from grader.judge.excerpt import text_lines
from grader.languages.notebooks import is_notebook
from grader.languages.registry import main_in
from grader.model.attempts import Attempt
from grader.model.course import Assignment, Files
from grader.model.errors import UsageError
from grader.model.events import Marking
from grader.model.marks import Comment, Points
from grader.model.names import normalise_name
from grader.model.program_files import with_cells
from grader.scoring.deductions import after_deductions
from grader.scoring.marks import comments_on
from grader.term.marks import comments_given, points_given
from grader.term.standings import Standing
from grader.term.term import Term

MAX_COMMENT = 10_000
MAX_QUOTE = 200
SAME_POINTS = 0.005  # a sheet shows two places
SEEN_ALL = NOT_SAVED_YET = 1 << 62  # an id beyond that of any mark or event


class Unseen(UsageError):
    """Somebody else has marked that item, and the marker has not seen it."""


def attempt_to_mark(
    term: Term, student: str, standing: Standing | None, number: int | None
) -> Attempt:
    """Return the one with this number, or else the one that counts."""
    counted = standing.counted if standing else None
    if standing and number is not None:
        if not 1 <= number <= len(standing.history.attempts):
            raise UsageError(f"{student} has no attempt {number}.")
        if standing.history.attempts[number - 1] != counted:
            term.warn(
                f"{student}: attempt {number} is not the one that counts, so its marks change "
                "no grade."
            )
        return standing.history.attempts[number - 1].attempt
    if counted is None:
        raise UsageError(
            f"{student} has no attempt that counts. To give a grade, use `grader adjust`."
        )
    return counted.attempt


def checked_marks(
    assignment: Assignment,
    attempt: int,
    item: str,
    points: float | None,
    comment: str,
    line: str = "",
    files: Files | None = None,
) -> list[Points | Comment]:
    """`line` is `12` or `helper.py:12`, among the attempt's `files`."""
    comment = comment.strip().replace("\r\n", "\n")
    if points is None and not comment:
        raise UsageError("Give points, a comment, or both.")
    if len(comment) > MAX_COMMENT:
        raise UsageError(f"A comment is limited to {MAX_COMMENT} characters.")
    if item or points is not None:
        item = item_of_the_rubric(assignment, item)
    marks: list[Points | Comment] = []
    if points is not None:
        most = dict(assignment.rubric)[item]
        if not 0 <= points <= most:
            raise UsageError(f"The points for {item} must be from 0 to {most:g}.")
        marks.append(Points(attempt, item, points))
    place = _place(assignment, files or {}, line) if line else ("", 0, "")
    if comment:
        marks.append(Comment(attempt, comment, item, *place))
    return marks


def is_news(term: Term, name: str, mark: Points | Comment, seen: int) -> bool:
    """`seen` is the id of the latest points that the marker had before them. Raises Unseen."""
    if isinstance(mark, Comment):
        said = comments_on(comments_given(term, name, [mark.attempt]), mark.attempt)
        if mark.deduction:
            return all(
                (x.deduction, x.file, x.line) != (mark.deduction, mark.file, mark.line)
                for x in said
            )
        same = term.author, mark.item, mark.file, mark.line, mark.text
        return all((x.by, x.item, x.file, x.line, x.text) != same for x in said)
    given = [x for x in points_given(term, name, [mark.attempt]) if x.item == mark.item]
    if not given:
        return True
    if abs(given[-1].points - mark.points) < SAME_POINTS:
        return given[-1].derived  # Typing them makes them stand, whatever becomes of a deduction.
    if given[-1].by != term.author and given[-1].id > seen:
        raise Unseen(
            f"{given[-1].by or 'Somebody else'} has given {given[-1].points:g} for {mark.item}."
        )
    return True


def withdrawal(term: Term, student: str, standing: Standing | None, number: int) -> Comment:
    attempts = [numbered.attempt.id for numbered in standing.history.attempts] if standing else []
    comments = term.ledger.comments(attempts)
    for comment in comments:
        if comment.id == number and comment in comments_on(comments, comment.attempt):
            return withdrawing(comment)
    raise UsageError(f"{student} has no comment {number}. `grader show` gives their numbers.")


def withdrawing(comment: Comment) -> Comment:
    item = comment.item if comment.deduction else ""
    return Comment(comment.attempt, "", item, withdraws=comment.id, deduction=comment.deduction)


def save_marks(
    term: Term, event: Marking, marks: Sequence[Points | Comment], update: Update
) -> Marking:
    """Call it while writing to the ledger. Comments alone move no grade."""
    marks = with_their_points(term, event.assignment, marks)
    points = [mark for mark in marks if isinstance(mark, Points)]
    comments = [mark for mark in marks if isinstance(mark, Comment)]
    event = replace(
        event,
        attempts=tuple(dict.fromkeys(mark.attempt for mark in marks)),
        points=tuple((mark.item, mark.points) for mark in points),
        comments=sum(bool(comment.text) and not comment.deduction for comment in comments),
        withdrawn=next((comment.withdraws for comment in comments if not comment.text), 0),
    )
    event = term.record(event)
    term.ledger.add_marks(event, marks)
    students = students_of(term, event)
    update.scored[event.assignment] |= students
    if points:
        update_grades(term, event.assignment, students, update)
    return event


def with_their_points(
    term: Term, name: str, marks: Sequence[Points | Comment]
) -> list[Points | Comment]:
    """Add the points that these changes of deductions leave, as a record of that moment."""
    assignment, attempts = term.course.assignments[name], {mark.attempt for mark in marks}
    new = [
        replace(x, id=NOT_SAVED_YET, event=NOT_SAVED_YET) for x in marks if isinstance(x, Comment)
    ]
    comments = [*comments_given(term, name, attempts), *new]
    typed = [mark for mark in marks if isinstance(mark, Points) and not mark.derived]
    changed = {
        (x.attempt, x.item) for x in marks if (x.derived if isinstance(x, Points) else x.deduction)
    }
    changed -= {(given.attempt, given.item) for given in typed}
    blanks = [Points(*place, 0, derived=True, id=NOT_SAVED_YET) for place in sorted(changed)]
    worked_out = after_deductions(assignment, [*term.ledger.points(attempts), *blanks], comments)
    left = {(given.attempt, given.item): given.points for given in worked_out}
    worth = dict(assignment.rubric)
    derived = [
        replace(blank, points=left.get((blank.attempt, blank.item), worth.get(blank.item, 0)))
        for blank in blanks
    ]
    return [*typed, *derived, *(mark for mark in marks if isinstance(mark, Comment))]


def item_of_the_rubric(assignment: Assignment, typed: str) -> str:
    """It need not be named where the rubric has just one."""
    items = [item for item, _ in assignment.rubric]
    fitting = [item for item in items if not typed or normalise_name(item) == normalise_name(typed)]
    if not items:
        raise UsageError(f"{assignment.id} has no rubric. Add one, such as `rubric: {{style: 2}}`.")
    if len(fitting) != 1:
        raise UsageError(f"Give an item of the rubric: {', '.join(items)}.")
    return fitting[0]


def _place(assignment: Assignment, files: Files, line: str) -> tuple[str, int, str]:
    file, _, number = line.rpartition(":")
    files = with_cells(files)
    main = main_in(files, assignment.main, assignment.languages)
    if is_notebook(assignment.main) and file.isdigit():
        file = f"{assignment.main}, cell {file}"
    elif is_notebook(assignment.main) and not file:
        raise UsageError("In a notebook, give the cell and then its line, as in 3:2.")
    file = file or (main if main in files else min(files, default=""))
    if file not in files:
        raise UsageError(f"That attempt has no file {file}. It has {', '.join(sorted(files)[:5])}.")
    lines = text_lines(files[file])
    if not (re.fullmatch("[0-9]{1,9}", number) and 1 <= int(number) <= len(lines)):
        raise UsageError(f"The line must be from 1 to {len(lines)}, in {file}.")
    return file, int(number), lines[int(number) - 1].expandtabs(4)[:MAX_QUOTE]
