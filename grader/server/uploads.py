"""Take an upload, from a page or through the API."""

import ast
from datetime import UTC, datetime

from flask import request

from grader.grading.accept import KeyReused, accept, receipt_for
from grader.grading.recording import Update
from grader.intake.archives import BadArchive, from_files
from grader.intake.submission import SubmissionLimits
from grader.intake.uploads import read_upload, submission_limits
from grader.languages.registry import compiled
from grader.model.attempts import Submission, digest
from grader.model.course import Assignment
from grader.model.events import Submit
from grader.model.program_files import MAX_FILES
from grader.model.results import NumberedAttempt
from grader.model.runs import MEGABYTE
from grader.server.context import Refusal, course, own_standing, parts, refuse, term, user, words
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
    student, name = user().id, assignment.id
    arrived = datetime.fromtimestamp(float(request.environ[ARRIVED]), UTC)
    if user().staff:
        refuse(403, "only-students")
    if not assignment.is_open(arrived):
        refuse(404, "not-found")
    limits = submission_limits(course(), name)
    submission = _read(assignment, limits, arrived)
    key = digest("upload", name, student, given_key) if given_key else ""
    event = Submit(at=arrived, assignment=name, students=(student,), by=student, key=key)
    try:
        if earlier := receipt_for(term(), event, submission):
            return earlier.attempt
        if warn and (warning := _for_nothing(assignment, limits, submission)):
            raise Refusal(422, warning, warning=True)
        if not parts().throttle.may_upload(student):
            refuse(429, "too-fast")
        receipt = accept(term(), event, submission, Update())
    except KeyReused:
        refuse(422, "key-reused")
    parts().graders.queue.put((name, student))
    parts().served.tell("request", "")
    return receipt.attempt


def _read(assignment: Assignment, limits: SubmissionLimits, arrived: datetime) -> Submission:
    files = [(one.filename, one.read()) for one in request.files.getlist("file") if one.filename]
    names = [name for name, _ in files]
    if not files or len(set(names)) < len(names) or "\0" in "".join(names):
        refuse(422, "choose-files")
    try:
        contents = from_files(files).entries()
    except BadArchive:
        refuse(422, "choose-files")
    submission = read_upload(limits, user().id, contents, arrived)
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


def _for_nothing(assignment: Assignment, limits: SubmissionLimits, submission: Submission) -> str:
    eligible = own_standing(assignment).history.eligible
    if eligible and eligible[-1].attempt.program == submission.program:
        return words("same-again", number=eligible[-1].number)
    for name in limits.names:
        source = submission.files.get(name, b"")
        # Only a compiler can say that a program will not compile, and none runs during an upload.
        if compiled(name) or len(source) > MAX_PARSED_BYTES:
            continue
        try:
            ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return words("does-not-parse", file=name, line=getattr(error, "lineno", None) or 1)
    return ""
