"""Programs that are not this class's: an earlier term's, or solutions found on the web."""

from collections.abc import Callable, Iterator
from pathlib import Path

from grader.intake.archives import ARCHIVE, BadArchive, from_path, from_zip
from grader.intake.batch import ATTEMPT_NUMBER, PLATFORMS
from grader.intake.submission import SubmissionLimits, read_submission
from grader.languages.notebooks import is_notebook
from grader.languages.registry import language_of
from grader.model.attempts import Submission, Submitter
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.program_files import MAX_DEPTH
from grader.model.raw import Node, RawSubmission

Entries = dict[str, Node]


def read_outside(
    course: Course,
    path: Path,
    assignment: str,
    limits: SubmissionLimits,
    warn: Callable[[str], None],
) -> Iterator[tuple[str, Submission]]:
    """Each with its student's name. A source file may have any name."""
    try:
        if _is_code(path.name) and not path.is_dir():
            entries = {path.name: from_path(path)}
        else:
            entries = (from_path(path) if path.is_dir() else from_zip(path)).children()
    except BadArchive as error:
        raise UsageError(f"{path} {error}. Give --against a folder or a zip.") from None
    for name, raw in _class(course, assignment, entries, 0):
        one = read_submission(raw, limits)
        if one.problem not in ("", "no-main-file"):
            warn(f"{name} of {path} was left out: {one.remark}.")
        elif any(map(_is_code, one.files)):
            yield name, one


def _class(
    course: Course, assignment: str, entries: Entries, depth: int
) -> Iterator[tuple[str, RawSubmission]]:
    """A folder that holds several programs is never taken for one student's."""
    folders = {name.casefold(): one for name, one in entries.items() if one.kind == "folder"}
    wanted = folders.get("submissions") or folders.get(assignment.casefold())
    if wanted and depth < MAX_DEPTH:
        yield from _class(course, assignment, wanted.children(), depth + 1)
    if wanted or "config.yaml" in entries or depth >= MAX_DEPTH:
        return
    for raw in (raw for take in PLATFORMS for raw in take(entries, course.timezone)):
        yield raw.sender.name or raw.sender.key, raw
    for name, node in entries.items():
        inside = node.children() if name not in course.assignments else {}
        if node.kind == "file" and (_is_code(name) or ARCHIVE.search(name)):
            yield ARCHIVE.sub("", name), RawSubmission(Submitter(name), {name: node})
        elif any(_is_code(one) for one in inside) and not _is_a_download(course, inside):
            yield name, RawSubmission(Submitter(name), inside)
        elif inside:
            found = list(_class(course, assignment, inside, depth + 1))
            own = len(found) == 1 or (
                all(map(ATTEMPT_NUMBER.fullmatch, inside)) and entries.keys() != {name}
            )
            prefix = "" if entries.keys() == {name} else f"{name}/"
            yield from ((name if own else prefix + inner, raw) for inner, raw in found)


def _is_code(name: str) -> bool:
    return bool(language_of(name)) or is_notebook(name)


def _is_a_download(course: Course, entries: Entries) -> bool:
    return any(take(dict(entries), course.timezone) for take in PLATFORMS)
