"""Gather what a class handed in, compare it, and keep the result for the pages and for reviews."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from grader.analysis.copying.compare import compare
from grader.analysis.copying.work import Known, Work
from grader.files import write_whole
from grader.grading.copy_reports import KEPT, write_copy_pages
from grader.grading.histories import histories
from grader.grading.passing_programs import unrecorded
from grader.grading.workspace import Workspace
from grader.intake.outside import read_outside
from grader.languages.registry import LANGUAGES
from grader.ledger.digests import test_digests
from grader.model.attempts import Submission
from grader.model.copying import Copies, Version
from grader.model.course import Files, LoadedAssignment
from grader.report.copies import copies_json

CODE_BLOCK = re.compile(rb"(?ms)^ *```[^\n]*\n(.*?)^ *```")


def find_copies(workspace: Workspace, name: str, against: Sequence[Path] = ()) -> Copies:
    """Runs no program, and records nothing in the ledger."""
    loaded = workspace.load(name)
    works = list(_recorded(workspace, loaded)) or _as_works(unrecorded(workspace, name))
    limits, remarks = workspace.submission_limits(name), []
    students = sum(len(work.students) for work in works)
    for path in against if works else ():
        found = list(read_outside(workspace.course, path, name, limits, workspace.warn))
        works += [work._replace(outside=True) for work in _as_works(found)]
        remarks += [] if found else [f"{path.resolve().name} has no program for {name}."]
    pairs, said = compare(name, works, _known(loaded))
    shown = {version.program for pair in pairs for version in pair.versions}
    copies = Copies(
        *(name, datetime.now(UTC), students, tuple(pairs)),
        sources={
            x.program: files for one in works for x, files in one.attempts if x.program in shown
        },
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


def _recorded(workspace: Workspace, loaded: LoadedAssignment) -> Iterator[Work]:
    """Also attempts that were late or over the limit. A team is one."""
    name = loaded.assignment.id
    everyone = histories(workspace, name, None) if workspace.has_ledger else {}
    tests, seen = {test: label for label, test in test_digests(loaded).items()}, set[str]()
    for student, history in everyone.items():
        if student in seen or not history.attempts:
            continue
        seen.update(history.team)
        versions: dict[str, Version] = {}
        for one in history.attempts:
            program = one.attempt.program
            versions.setdefault(program, Version(program, one.number, one.attempt.time))
        wrong = {
            (tests[test], found.output)
            for own in workspace.ledger.evaluations(name, versions).values()
            for test, found in own.items()
            if found.output and test in tests
        }
        attempts = [(x, _own(loaded, workspace.ledger.files(x.program))) for x in versions.values()]
        yield Work((student, *history.team), attempts, wrong)


def _own(loaded: LoadedAssignment, files: Files) -> Files:
    return {name: content for name, content in files.items() if name not in loaded.given}


def _as_works(submissions: Sequence[tuple[str, Submission]]) -> list[Work]:
    attempts: Mapping[str, list[tuple[Version, Files]]] = defaultdict(list)
    for student, one in submissions:
        attempts[student].append((Version(one.program), one.files))
    return [Work((student,), own) for student, own in attempts.items()]


def _known(loaded: LoadedAssignment) -> Known:
    blocks = [one for text in loaded.statements.values() for one in CODE_BLOCK.findall(text)]
    stated = [{f"statement{x.suffixes[0]}": one} for one in blocks for x in LANGUAGES.values()]
    tests = {f"{test.stem}.py": test.source for test in loaded.open_tests if test.kind == "pytest"}
    solutions = [*filter(None, [loaded.reference]), *loaded.solutions.values()]
    return Known([loaded.starter, loaded.given, tests, *stated], solutions, loaded.statements)
