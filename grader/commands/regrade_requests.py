"""A student contests a final grade, and staff reply."""

from datetime import UTC, datetime

from grader.model.errors import UsageError
from grader.model.events import RegradeRequest, Reply
from grader.model.results import StudentReport
from grader.scoring.attempts import days_after
from grader.term.exchanges import unanswered
from grader.term.standings import release_of
from grader.term.term import Term

MAX_TEXT = 2000


class AlreadyAsked(UsageError):
    """The student's last request on that item has no reply yet."""


def contestable_until(term: Term, report: StudentReport) -> datetime | None:
    """Return when the student's time to contest ends, if they may now.

    It runs from the latest of their deadline, the release, and the last change of grade or points.
    """
    assignment, result = report.task.assignment, report.result
    is_final = result.earned is not None and not (result.provisional or report.held_until)
    if not assignment.regrade_requests or not is_final:
        return None
    times = [result.due, release_of(term, assignment.id, result.due)]
    times += [given.at for given in result.markings]
    last = None
    for record in report.history:
        if (record.earned, record.attempt) != last:
            times.append(record.at)
            last = record.earned, record.attempt
    if (start := max(filter(None, times), default=None)) is None:
        return None
    end = days_after(start, assignment.regrade_requests, term.course.timezone)
    return end if datetime.now(UTC) <= end else None


def request_regrade(term: Term, report: StudentReport, item: str, text: str) -> RegradeRequest:
    """It goes to whoever marked that item. One on the grade as a whole has no marker."""
    result = report.result
    markers = {mark.item: mark.by for mark in result.marks if mark.points is not None}
    with term.ledger.writing():
        for earlier in unanswered(term, result.assignment):
            if (term.identities().current(earlier.student), earlier.item) == (result.student, item):
                raise AlreadyAsked
        return term.record(
            RegradeRequest(
                assignment=result.assignment,
                students=(result.student,),
                by=result.student,
                attempt=result.counted.attempt.id if result.counted else 0,
                item=item,
                text=text,
                marker=markers.get(item, ""),
            )
        )


def reply_to(term: Term, request: RegradeRequest, text: str) -> Reply:
    """Call it while writing to the ledger."""
    text = text.replace("\r\n", "\n").strip()
    if not 0 < len(text) <= MAX_TEXT:
        raise UsageError(f"Write a reply, in at most {MAX_TEXT} characters.")
    if request not in unanswered(term, request.assignment):
        raise UsageError("That request has been answered already.")
    return term.record(
        Reply(
            request=request.id, text=text, assignment=request.assignment, students=request.students
        )
    )
