"""Read a path given to `grader run`: which assignment, which students, which files."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from grader.intake.archives import ARCHIVE, BadArchive, from_path, from_zip, inner_archive
from grader.languages.notebooks import is_notebook
from grader.languages.registry import is_source
from grader.model.attempts import Submitter
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.raw import Node, RawSubmission
from grader.model.runs import natural
from grader.platforms import blackboard, canvas, gradescope, moodle

# Each takes its own entries out of a folder. Canvas has the loosest pattern, so it comes last.
PLATFORMS = (gradescope.take, moodle.take, blackboard.take, canvas.take)
ATTEMPT_NUMBER = re.compile(r"[0-9]{1,3}")


class ImportBatch(NamedTuple):
    assignment: str
    origin: str  # the same origin read twice can be compared with itself
    live: bool  # a folder that students' work is edited in, as opposed to a download
    submissions: list[RawSubmission]


def read_path(
    course: Course, path: Path, assignment: str | None, warn: Callable[[str], None]
) -> list[ImportBatch]:
    if not path.exists():
        raise UsageError(f"{path} does not exist.")
    path = path.resolve()
    try:
        groups = _by_assignment(course, path, assignment, warn)
    except BadArchive as error:
        advice = "Give a folder or a zip of a class; for one student's file, use `grader submit`."
        raise UsageError(f"{path.name} {error}. Nothing was recorded. {advice}") from error
    is_one_students = any((path / x).exists() for x in _programs(course) - {*course.assignments})
    place = path.parent if is_one_students else path
    place = place.parent if place.name in course.assignments else place
    origin = place.relative_to(course.root) if place.is_relative_to(course.root) else place
    batches = []
    for name, submissions in groups.items():
        platform = max((raw.sender.platform for raw in submissions), default="")
        live = path.is_dir() and not platform
        # A download's file name says nothing: browsers reuse it, or add (1).
        where = origin.as_posix() if live else f"download:{platform}"
        batches.append(
            ImportBatch(name, where.encode(errors="replace").decode(), live, submissions)
        )
    return batches


def _by_assignment(
    course: Course, path: Path, chosen: str | None, warn: Callable[[str], None]
) -> dict[str, list[RawSubmission]]:
    ids = {name.casefold(): name for name in course.assignments}
    node = from_path(path) if path.is_dir() else from_zip(path)
    entries, folder = node.children(), path
    if _programs(course) & entries.keys() - course.assignments.keys():
        if not path.is_dir():
            raise BadArchive("holds one program, not a class")
        entries, folder = {path.name: node}, path.parent
    if wrapper := _wrapper(entries, course):
        inside, selects = entries[wrapper].children(), wrapper.casefold() in ids
        # Windows extracts lab1.zip into lab1/, around the archive's own wrapper.
        repeats = path.is_dir() and wrapper == path.name
        packed = not path.is_dir() or any(map(_from_a_platform, inside))
        if repeats or (packed and not selects):
            entries = inside
    named = ids.get(folder.name.casefold()) if path.is_dir() else None
    if named and chosen and named != chosen:
        raise UsageError(f"{path} holds {named}, but --assignment says {chosen}.")
    groups = {}
    for name in [] if named else list(entries):
        if name.casefold() in ids and entries[name].kind == "folder":
            inner = entries.pop(name)
            if chosen in (None, ids[name.casefold()]):
                groups[ids[name.casefold()]] = _submissions(inner.children(), course, warn)
    if loose := _submissions(entries, course, warn):
        own = folder == course.root / "submissions"
        plain = own and all(
            not raw.sender.platform and (folder / raw.sender.key).is_dir() for raw in loose
        )
        only = next(iter(ids.values())) if len(ids) == 1 else None
        owner = named or chosen or only or (course.default if plain else None)
        if owner is None:
            raise UsageError(
                f"Which assignment is {path.name} for ({loose[0].sender.key} and the like)? "
                f"Give --assignment, one of: {', '.join(course.assignments)}."
            )
        groups[owner] = groups.get(owner, []) + loose
    elif named:
        groups[named] = []
    return groups


def _programs(course: Course) -> set[str]:
    """A folder that holds one of these is one student's."""
    names = ((*one.mains, one.tests_of_student) for one in course.assignments.values())
    return {name.partition("/")[0] for pair in names for name in pair if name}


def _wrapper(entries: dict[str, Node], course: Course) -> str | None:
    """The one folder around a whole zip, unless it is the only student's."""
    if len(entries) != 1:
        return None
    ((name, node),) = entries.items()
    inside = node.children()
    languages = {x for one in course.assignments.values() for x in one.languages}
    a_student = (
        moodle.ENTRY.fullmatch(name)
        or all(map(ATTEMPT_NUMBER.fullmatch, inside))
        or _programs(course) & inside.keys() - course.assignments.keys()
        or any(is_source(n, languages) and not _from_a_platform(n) for n in inside)
    )
    return None if a_student else name


def _from_a_platform(name: str) -> bool:
    patterns = (moodle.ENTRY, blackboard.ENTRY, canvas.ENTRY)
    return name == gradescope.METADATA or any(pattern.fullmatch(name) for pattern in patterns)


def _submissions(
    entries: dict[str, Node], course: Course, warn: Callable[[str], None]
) -> list[RawSubmission]:
    submissions = [raw for take in PLATFORMS for raw in take(entries, course.timezone)]
    programs = _programs(course)
    for name in sorted(entries, key=natural):
        node = entries[name]
        if node.kind == "folder":
            submissions += _student_folder(Submitter(name), node, programs)
        elif node.kind == "link":
            submissions.append(RawSubmission(Submitter(name), {name: node}))
        elif is_notebook(name) and any(map(is_notebook, programs)):
            submissions.append(RawSubmission(Submitter(name.rpartition(".")[0]), {name: node}))
        elif not ARCHIVE.search(name):
            if not name.lower().startswith("readme"):
                warn(f"{name} is not a student's folder or archive, and was left out.")
        elif _is_a_download(name, node):
            warn(f"{name} is a platform's download, and was left out. Run it by itself.")
        else:
            submissions.append(RawSubmission(Submitter(ARCHIVE.sub("", name)), {name: node}))
    return submissions


def _is_a_download(name: str, node: Node) -> bool:
    try:
        names = inner_archive(name, node).children()
    except (BadArchive, OSError):
        return False
    return len(names) > 1 and all(map(_from_a_platform, names))


def _student_folder(sender: Submitter, node: Node, programs: set[str]) -> list[RawSubmission]:
    try:
        contents = node.entries()
        numbered = {
            name: contents.pop(name).entries()
            for name in sorted(contents, key=natural)
            if ATTEMPT_NUMBER.fullmatch(name) and contents[name].kind == "folder"
        }
    except OSError:
        return [
            RawSubmission(sender, {"folder": node})
        ]  # read_submission() meets the same error, and reports it
    submissions = [
        RawSubmission(sender, inner, number=int(name)) for name, inner in numbered.items()
    ]
    if programs & contents.keys() or not submissions:
        submissions.append(RawSubmission(sender, contents))
    return submissions
