"""The staff's forms. Each calls the command that does the same in a terminal."""

from collections.abc import Callable, Sequence

from flask import flash, request

from grader.commands.adjust import adjust
from grader.commands.concluding import Decided
from grader.commands.mark import mark
from grader.commands.review import review
from grader.course.numbers import parse_decimal
from grader.course.times import parse_time
from grader.grading.marking import Unseen
from grader.model.errors import UsageError
from grader.model.options import Listener, Options
from grader.model.results import StudentGrade
from grader.report import text
from grader.report.events import in_words
from grader.server.context import course, parts, refuse, user


class Notices(Listener):
    def __init__(self) -> None:
        self.messages: list[str] = []

    def warn(self, message: str) -> None:
        self.messages.append(message)


def decide(name: str, result: StudentGrade) -> None:
    form, notices = request.form, Notices()
    options = parts().served.options._replace(by=user().id, listener=notices, integrity=True)
    counted = str(result.counted.number) if result.counted else ""
    # A mark goes to the attempt that the marker had before them, whichever counts by now.
    if form.get("form") != "mark" and form.get("attempt", "") != counted:
        raise UsageError("Another attempt counts since you opened this page. It is shown now.")
    record = FORMS.get(form.get("form", "")) or refuse(404, "not-found")
    if decided := record(name, result.student, options):
        announce(decided, notices.messages)


def announce(decided: Decided, notices: Sequence[str] = ()) -> None:
    event, assessments, _ = decided
    said = [f"{in_words(event, course().timezone)} (event {event.id})", *notices]
    for message in said + [text.changes_list(one.moves) for one in assessments if one.moves]:
        flash(message[:300])  # it travels in the session's cookie


def _review(name: str, student: str, options: Options) -> Decided:
    fraud, reason = request.form.get("decision") == "fraud", request.form.get("reason", "")
    return review(course(), student, fraud=fraud, reason=reason, assignment=name, options=options)


def _adjust(name: str, student: str, options: Options) -> Decided:
    form = request.form
    written, grade = form.get("deadline", "").strip(), form.get("grade", "").strip()
    try:
        deadline = parse_time(written, course().timezone) if written else None
    except ValueError as error:
        raise UsageError(str(error)) from None
    extra, lift = _number("extra"), grade.lower() == "none"
    if grade.startswith(("+", "-")):
        raise UsageError("That would set the whole grade. For a difference, use Add.")
    if extra is not None and not (extra.is_integer() and 1 <= extra <= 10_000):
        raise UsageError("More attempts must be a whole number from 1 to 10000.")
    return adjust(
        course(),
        student,
        reason=form.get("reason", ""),
        deadline=deadline,
        extra_submissions=int(extra) if extra else None,
        grade=None if lift else _number("grade"),
        add=_number("add"),
        excuse="excuse" in form,
        lift=lift,
        assignment=name,
        options=options,
    )


def _mark(name: str, student: str, options: Options) -> Decided | None:
    form, attempt = request.form, _number("attempt")
    try:
        return mark(
            course(),
            student,
            item=form.get("item", ""),
            points=_number("points"),
            comment=form.get("comment", ""),
            line=form.get("line", "").strip(),
            attempt=None if attempt is None else int(attempt),
            assignment=name,
            options=options,
            seen=int(_number("seen") or 0),
        )
    except Unseen as error:
        raise UsageError(f"{error} Nothing was saved. Save again to replace it.") from None


FORMS: dict[str, Callable[[str, str, Options], Decided | None]] = {
    "review": _review,
    "adjust": _adjust,
    "mark": _mark,
}


def _number(field: str) -> float | None:
    typed = request.form.get(field, "").strip()
    return parse_decimal(typed) if typed else None
