"""Take an upload, from a page or through the API."""

import ast
from datetime import UTC, datetime

from flask import request

from grader.analysis.syntax import first_error
from grader.grading.accept import accept, read_upload
from grader.grading.histories import histories
from grader.intake.archives import BadArchive, from_files
from grader.languages.registry import compiled
from grader.model.attempts import Submission, digest
from grader.model.course import Assignment
from grader.model.program_files import MAX_FILES
from grader.model.results import NumberedAttempt
from grader.model.runs import MEGABYTE
from grader.server.context import Refusal, parts, refuse, user, words, workspace
from grader.server.http import ARRIVED

FORM_BYTES = 1 << 17  # beyond the files themselves
MAX_PARSED_BYTES = 1 << 17


def limit_size(assignment: Assignment) -> None:
    """Call it before the form is read."""
    request.max_form_parts = MAX_FILES + 10
    if (request.content_length or 0) > assignment.max_size_mb * MEGABYTE + FORM_BYTES:
        refuse(413, "over-the-size", size=f"{assignment.max_size_mb:g}")


def take_upload(assignment: Assignment, given_key: str, *, warn: bool) -> NumberedAttempt:
    """With `warn`, one that would spend an attempt for nothing is refused."""
    student, name, ledger = user().id, assignment.id, workspace().ledger
    arrived = datetime.fromtimestamp(float(request.environ[ARRIVED]), UTC)
    key = digest("upload", name, student, given_key) if given_key else ""
    if user().staff:
        refuse(403, "only-students")
    if not assignment.is_open(arrived):
        refuse(404, "not-found")
    if earlier := ledger.event_with_key(key):
        (attempt,) = ledger.attempts_of(earlier.id)
        return next(one for one in _attempts(name) if one.attempt.id == attempt.id)
    submission = _read(assignment, arrived)
    if warn and (warning := _for_nothing(assignment, submission)):
        raise Refusal(422, warning, warning=True)
    if not parts().throttle.may_upload(student):
        refuse(429, "too-fast")
    receipt = accept(workspace(), name, submission, arrived, key, by=student)
    parts().graders.queue.put((name, student))
    parts().served.tell("request", "")
    return receipt.attempt


def _read(assignment: Assignment, arrived: datetime) -> Submission:
    files = [(one.filename, one.read()) for one in request.files.getlist("file") if one.filename]
    names = [name for name, _ in files]
    if not files or len(set(names)) < len(names) or "\0" in "".join(names):
        refuse(422, "choose-files")
    try:
        contents = from_files(files).entries()
    except BadArchive:
        refuse(422, "choose-files")
    submission = read_upload(workspace(), assignment.id, user().id, contents, arrived)
    if submission.problem == "too-large":
        refuse(413, "over-the-size", size=f"{assignment.max_size_mb:g}")
    if submission.problem:
        cause = words(
            submission.problem,
            main=assignment.main_in_words,
            names=", ".join(sorted(submission.files)[:5]) or "-",
        )
        refuse(422, "not-taken", cause=cause)
    return submission


def _for_nothing(assignment: Assignment, submission: Submission) -> str:
    for one in [one for one in _attempts(assignment.id) if one.state == "eligible"][-1:]:
        if one.attempt.program == submission.program:
            return words("same-again", number=one.number)
    for name in workspace().submission_limits(assignment.id).names:
        if len(source := submission.files.get(name, b"")) > MAX_PARSED_BYTES:
            continue
        if language := compiled(name):
            if line := first_error(source, language.grammar):  # which a macro may explain
                return words("may-not-compile", file=name, line=line)
            continue
        try:
            ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return words("does-not-parse", file=name, line=getattr(error, "lineno", None) or 1)
    return ""


def _attempts(name: str) -> tuple[NumberedAttempt, ...]:
    history = histories(workspace(), name, [user().id]).get(user().id)
    return history.attempts if history else ()
