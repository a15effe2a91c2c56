"""Gather what a class handed in, compare it, and keep the result for the pages and for reviews."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from operator import attrgetter
from pathlib import Path

import msgspec
from markdown_it import MarkdownIt

from grader.authoring.passing_programs import unrecorded
from grader.copying.compare import compare
from grader.copying.work import Known, Work
from grader.course.config import load_course
from grader.files import write_whole
from grader.grading.copy_reports import KEPT, roster_digest, write_copy_pages
from grader.grading.evaluate import output_digest
from grader.grading.histories import histories
from grader.grading.workspace import LEDGER, Workspace, open_workspace
from grader.intake.archives import ARCHIVE
from grader.intake.outside import read_outside
from grader.languages.registry import LANGUAGES
from grader.ledger.digests import test_digests
from grader.model.attempts import Submission
from grader.model.copying import Copies, Version
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import UsageError
from grader.report.copies import copies_json


def find_copies(workspace: Workspace, name: str, against: Sequence[Path] = ()) -> Copies:
    """Runs no program, and records nothing in the ledger."""
    loaded = workspace.load(name)
    works = [_with_outputs(workspace, loaded, one) for one in _recorded(workspace, name)]
    works, remarks = works or _as_works(unrecorded(workspace, name)), []
    students = sum(len(work.students) for work in works)
    for term, path in {y: x for x, y in _terms(against).items()}.items() if works else ():
        works += (found := _outside(workspace, name, path, term))
        remarks += [] if found else [f"{term} has no program for an assignment named {name}."]
    pairs, said = compare(name, works, _known(loaded))
    shown = {version.program for pair in pairs for version in pair.versions}
    copies = Copies(
        *(name, datetime.now(UTC), students, tuple(pairs)),
        sources={
            x.program: files for one in works for x, files in one.attempts if x.program in shown
        },
        roster=roster_digest(workspace),
        remarks=(*remarks, *said),
        against=tuple(str(path.resolve()) for path in against),
        outside=tuple(work.students[0] for work in works if work.outside),
    )
    if works and not workspace.options.dry_run:
        folder = workspace.course.reports / name
        write_whole(folder / KEPT, msgspec.msgpack.encode(copies))
        write_whole(folder / "copies.json", copies_json([copies]))
    return copies


def compare_and_report(
    workspace: Workspace, names: Sequence[str], against: Sequence[Path] = ()
) -> list[Copies]:
    found = [find_copies(workspace, name, against) for name in names]
    if not workspace.options.dry_run:
        write_copy_pages(workspace, list(workspace.course.assignments))  # a pair may now recur
    return [one for one in found if one.students]


def _recorded(workspace: Workspace, name: str) -> Iterator[Work]:
    """Also attempts that were late or over the limit. A team is one."""
    seen: set[str] = set()
    for student, history in (
        histories(workspace, name, None).items() if workspace.has_ledger else ()
    ):
        if student in seen or not history.attempts:
            continue
        seen.update(history.team)
        every = [Version(x.attempt.program, x.number, x.attempt.time) for x in history.attempts]
        timed = all(one.time for one in every)  # they may have been recorded in another order
        versions: dict[str, Version] = {}
        for one in sorted(every, key=attrgetter("time")) if timed else every:
            versions.setdefault(one.program, one)
        attempts = [(one, workspace.ledger.files(one.program)) for one in versions.values()]
        yield Work((student, *history.team), attempts)


def _with_outputs(workspace: Workspace, loaded: LoadedAssignment, work: Work) -> Work:
    """Printing nothing is no telling mistake."""
    tests = workspace.until_next_event(
        f"labels of {loaded.assignment.id}", lambda: {x: y for y, x in test_digests(loaded).items()}
    )
    usual, programs = ("", output_digest(loaded, b"")), [x.program for x, _ in work.attempts]
    wrong = {
        program: {
            (tests[x], one.output)
            for x, one in own.items()
            if x in tests and one.output not in usual
        }
        for program, own in workspace.ledger.evaluations(loaded.assignment.id, programs).items()
    }
    return work._replace(wrong_outputs=wrong)


def _outside(workspace: Workspace, name: str, path: Path, term: str) -> list[Work]:
    """From a course's ledger, which is only read, or else from the files."""
    root = workspace.course.root
    if not path.exists():
        raise UsageError(f"{path} does not exist.")
    if path.resolve() == root or path.resolve().is_relative_to(root / "submissions"):
        raise UsageError(f"{path} holds this very class. Give --against another term's folder.")
    if (path / LEDGER).exists():
        with open_workspace(load_course(path), workspace.options._replace(dry_run=True)) as other:
            names = other.assignments_with_attempts()
            same = name if name in names else names[0] if len(names) == 1 else None
            works = list(_recorded(other, same)) if same else []
    else:
        limits = workspace.submission_limits(name)
        works = _as_works(list(read_outside(workspace.course, path, name, limits, workspace.warn)))
    return [
        Work(
            (f"{term}/{one.students[0]}",),
            [(Version(version.program), files) for version, files in one.attempts],
            outside=True,
        )
        for one in works
    ]


def _terms(paths: Sequence[Path]) -> dict[Path, str]:
    """Each folder's name, after its parents' where two would be alike."""
    parts = {path: ARCHIVE.sub("", path.resolve().as_posix()).split("/") for path in paths}
    depth = 1
    while len({tuple(x[-depth:]) for x in parts.values()}) < len(set(map(tuple, parts.values()))):
        depth += 1
    return {path: "/".join(own[-depth:]) for path, own in parts.items()}


def _as_works(submissions: Sequence[tuple[str, Submission]]) -> list[Work]:
    attempts: Mapping[str, list[tuple[Version, Files]]] = defaultdict(list)
    for student, one in submissions:
        attempts[student].append((Version(one.program), one.files))
    return [Work((student,), own) for student, own in attempts.items()]


def _known(loaded: LoadedAssignment) -> Known:
    texts = (x.decode(errors="replace") for x in loaded.statements.values() if b"\0" not in x)
    parts = (part for text in texts for part in MarkdownIt().parse(text))
    blocks = [one.content.encode() for one in parts if one.type in ("fence", "code_block")]
    stated = [{f"statement{x.suffixes[0]}": one} for one in blocks for x in LANGUAGES.values()]
    tests = {f"{test.stem}.py": test.source for test in loaded.open_tests if test.kind == "pytest"}
    solutions = [*filter(None, [loaded.reference]), *loaded.solutions.values()]
    return Known([loaded.starter, loaded.given, tests, *stated], solutions, loaded.statements)
