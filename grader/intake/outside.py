"""Programs that are not this class's: an earlier term's, or solutions found on the web."""

from collections.abc import Callable, Iterator
from pathlib import Path

from grader.intake.archives import ARCHIVE, BadArchive, from_path, from_zip
from grader.intake.batch import submissions_in
from grader.intake.submission import SubmissionLimits, read_submission
from grader.languages.registry import language_of
from grader.model.attempts import Submission, Submitter
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.raw import RawSubmission


def read_outside(
    course: Course,
    path: Path,
    assignment: str,
    limits: SubmissionLimits,
    warn: Callable[[str], None],
) -> Iterator[tuple[str, Submission]]:
    """Each with its name, as `2026s1/012345`. A source file may have any name."""
    if not path.exists():
        raise UsageError(f"{path} does not exist.")
    try:
        if language_of(path.name) and not path.is_dir():
            entries = {path.name: from_path(path)}
        else:
            entries = (from_path(path) if path.is_dir() else from_zip(path)).children()
    except BadArchive as error:
        raise UsageError(f"{path} {error}. Give --against a folder or a zip.") from None
    term = ARCHIVE.sub("", path.resolve().name)
    for wanted in (term, "submissions", assignment):
        folders = {name.casefold(): one for name, one in entries.items() if one.kind == "folder"}
        if wanted.casefold() in folders:
            entries = folders[wanted.casefold()].children()
    for other in course.assignments:
        entries.pop(other, None)
    raws = submissions_in(entries, course, lambda _: None)  # which takes a platform's entries out
    raws += [
        RawSubmission(Submitter(name), {name: node})
        for name, node in entries.items()
        if node.kind == "file" and language_of(name)
    ]
    for raw in raws:
        one = read_submission(raw, limits)
        name = f"{term}/{one.sender.name or one.sender.key}"
        if one.problem not in ("", "no-main-file"):
            warn(f"{name} was left out: {one.remark}.")
        elif any(map(language_of, one.files)):
            yield name, one
