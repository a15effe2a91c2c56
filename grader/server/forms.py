"""The staff's forms. Each calls the command that does the same in a terminal."""

import re
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from flask import flash, request

from grader.commands.adjust import adjust, idle_extension
from grader.commands.concluding import Decided
from grader.commands.regrade_requests import reply_to
from grader.commands.review import review
from grader.commands.undo import undo
from grader.course.numbers import parse_decimal
from grader.course.times import parse_time
from grader.model.errors import UsageError
from grader.model.events import Event, Fraud, RegradeRequest
from grader.model.options import Listener, Options
from grader.model.results import StudentGrade
from grader.report import text
from grader.report.events import in_words
from grader.server.access import may_affect, may_undo
from grader.server.context import course, parts, refuse, term, user
from grader.term.term import Kind

MAX_NOTICE = 300  # it travels in the session's cookie
LABELS = {
    "a --reason": "a reason",
    "--deadline": '"Deadline"',
    "--extra-submissions": '"More attempts"',
    "--grade": '"Set the grade"',
    "--add": '"Add"',
    "--excuse": '"Excuse"',
}
ON_A_PAGE = {
    r"config\.yaml \(line \d+\): (assignments\.[\w.-]+\.|assignments\.|lti\.)?": "",
    r"Nothing was graded\. If the reference is right, run `grader generate[^`]*`": "If the "
    'reference is right, upload it with "Write the expected outputs again" ticked',
    r"`grader run -a [^`]*` updates them": "A regrade updates them",
    r"([Gg]ive) `grader run` this sheet with --sheet": r"\1 this sheet with the import",
    r"Run `grader run` first": "Import a download, or wait for attempts",
    r"Give another id with --assignment": "Give another id",
    r"`grader undo \d+`": "Undo, on the assignment's page,",
    r" To follow the plan: grader team.*": "",
    r"`grader team --follow-roster[^`]*`": "Regroup, on the assignment's page,",
    r"Give a folder or a zip of a class; .*": "Give the zip of a whole class.",
    r"remove `late_penalty` from config.yaml": "remove the late penalty here",
    r"--from takes": "It takes",
    r"--zero-missing": '"Give zero"',
    r"See --column": "Name the column",
    r" Give a folder or a zip, such as submissions/\.": "",
    r"/\S*/\.grader/(draft|job)-\w+/(file/|sheet/|reference/(?=[^/\s]+\s))?": "",
}

_saving = threading.Lock()
_saved: deque[str | None] = deque(maxlen=1000)


class Notices(Listener):
    def __init__(self) -> None:
        self.messages: list[str] = []

    def warn(self, message: str) -> None:
        self.messages.append(message)


def decide(name: str, result: StudentGrade) -> None:
    form, notices = request.form, Notices()
    options = parts().served.options._replace(by=user().id, listener=notices, integrity=True)
    record = FORMS.get(form.get("form", "")) or refuse(404, "not-found")
    counted = str(result.counted.number) if result.counted else ""
    with only_once() as is_first:
        if not is_first:
            flash("That is saved.")
        elif record in (_review, _adjust) and form.get("attempt", "") != counted:
            raise UsageError("Another attempt counts since you opened this page. It is shown now.")
        elif decided := record(name, result, options):
            announce(decided, notices.messages)


@contextmanager
def only_once() -> Iterator[bool]:
    """Tell whether this copy of a form is yet to be saved. A double click sends it twice."""
    key = request.form.get("once")
    with _saving:
        yield not key or key not in _saved
        _saved.append(key)


def is_fraud() -> bool:
    if request.form.get("decision") not in ("clear", "fraud"):
        raise UsageError("Choose a decision.")
    return request.form["decision"] == "fraud"


def in_a_forms_words(message: str) -> str:
    """A command's message names its flags, where a form has fields."""
    for flag, label in LABELS.items():
        message = message.replace(flag, label)
    return message


def in_a_pages_words(message: str) -> str:
    """A command's message may send its reader to a terminal, where a page has a form."""
    for pattern, words in ON_A_PAGE.items():
        message = re.sub(pattern, words, message)
    return message


def event_named(kind: type[Kind]) -> Kind:
    """Return the event that the form names, if it still stands."""
    number, ledger = request.form.get("event", 0, type=int), term().ledger
    event = ledger.event(number) if 0 < number < 1 << 62 else None
    if not isinstance(event, kind) or event.id in ledger.undone():
        raise UsageError("That has been taken back already.")
    return event


def announce(decided: Decided, notices: Sequence[str] = ()) -> None:
    event = decided.entry
    for message in (f"Saved: {in_words(event, course().timezone)} (event {event.id})", *notices):
        flash(message[:MAX_NOTICE])
    _announce_moves(decided)


def _announce_moves(decided: Decided) -> None:
    for grades in decided.assessments:
        if grades.moves:
            flash(text.changes_list(grades.moves)[:MAX_NOTICE])


def _review(name: str, result: StudentGrade, options: Options) -> Decided:
    fraud, reason = is_fraud(), request.form.get("reason", "")
    decided = review(
        course(), result.student, fraud=fraud, reason=reason, assignment=name, options=options
    )
    if not fraud and any(isinstance(x, Fraud) and x.copying for x in result.adjustments.reviews):
        options.listener.warn(
            "That clears the hard-coding only. The fraud for copying stands, so the grade is still "
            "zero. To lift it, undo it in the record or clear the pair."
        )
    return decided


def _adjust(name: str, result: StudentGrade, options: Options) -> Decided:
    form = request.form
    written, grade = form.get("deadline", "").strip(), form.get("grade", "").strip()
    try:
        deadline = parse_time(written, course().timezone) if written else None
    except ValueError as error:
        raise UsageError(str(error)) from None
    if deadline and (idle := idle_extension(course(), name, deadline)):
        raise UsageError(f"{idle} To end an extension, undo it in the record.")
    extra, lift = typed_number("extra"), grade.lower() == "none"
    if grade.startswith(("+", "-")):
        raise UsageError("That would set the whole grade. For a difference, use Add.")
    if extra is not None and not (extra.is_integer() and 1 <= extra <= 10_000):
        raise UsageError("More attempts must be a whole number from 1 to 10000.")
    return adjust(
        course(),
        result.student,
        reason=form.get("reason", ""),
        deadline=deadline,
        extra_submissions=int(extra) if extra else None,
        grade=None if lift else typed_number("grade"),
        add=typed_number("add"),
        excuse="excuse" in form,
        lift=lift,
        assignment=name,
        options=options,
    )


def _reply(name: str, result: StudentGrade, options: Options) -> None:
    with term().ledger.writing():
        asked = event_named(RegradeRequest)
        if not may_affect(asked):
            refuse(403, "not-allowed")
        reply_to(term().signed(user().id), asked, request.form.get("text", ""))
    flash("The student can read your reply.")


def _undo(name: str, result: StudentGrade, options: Options) -> None:
    event = event_named(Event)
    if not may_undo(event):
        refuse(403, "not-allowed")
    decided = undo(course(), options=options, number=event.id)
    flash(f"Event {event.id} is taken back. The record keeps both.")
    _announce_moves(decided)


FORMS: dict[str, Callable[[str, StudentGrade, Options], Decided | None]] = {
    "review": _review,
    "adjust": _adjust,
    "reply": _reply,
    "undo": _undo,
}


def typed_number(field: str) -> float | None:
    typed = request.form.get(field, "").strip()
    return parse_decimal(typed) if typed else None
