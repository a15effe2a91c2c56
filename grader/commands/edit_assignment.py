"""Add an assignment from an upload, replace its tests, or remove it. All is verified on a draft."""

import io
import shutil
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from msgspec.structs import replace

from grader.authoring.soundness import soundness
from grader.commands.check import Findings, add
from grader.commands.edit_settings import OF_AN_ASSIGNMENT
from grader.commands.editing import (
    ChangedMeanwhile,
    Draft,
    drafting,
    opened_term,
    written_settings,
)
from grader.commands.generate import generate
from grader.commands.init import check_the_id, moved_from
from grader.commands.workspace import open_workspace
from grader.course.drafts import state_of
from grader.course.suites import SUITES
from grader.files import write_whole
from grader.languages.notebooks import is_notebook
from grader.languages.registry import is_source
from grader.locales import counted
from grader.model.attempts import digest
from grader.model.course import Course
from grader.model.errors import GraderError, UsageError
from grader.model.events import Edit
from grader.model.options import Options
from grader.moving.moved import Moved
from grader.moving.own import CONFIG, THE_SERVERS
from grader.term.decisions import begun

NAMING_TESTS = ("parts", "points")  # settings that cannot outlast another grader's tests


class Upload(NamedTuple):
    source: Path
    reference: Path | None = None
    generates: bool = False  # whether the reference is to write every expected output again


class NotVerified(GraderError):
    """The upload was read, and cannot be graded. `packed` holds it in our form, to be mended."""

    def __init__(self, cause: str, packed: bytes) -> None:
        super().__init__(f"Nothing was saved. {cause}")
        self.packed = packed


def assignment_state(course: Course, name: str) -> str:
    settings = written_settings(course.config, "assignments", name)
    return digest(settings, state_of(course.root, _folders(name)))


def tests_state(course: Course, name: str) -> str:
    """Return a digest of what replacing the tests could overwrite."""
    settings = written_settings(course.config, "assignments", name)
    of_tests = {key: value for key, value in settings.items() if key not in OF_AN_ASSIGNMENT}
    return digest(of_tests, state_of(course.root, _folders(name)))


def add_assignment(
    course: Course, name: str, upload: Upload, settings: Mapping[str, Any], options: Options
) -> str:
    """Return what was added, in words. `settings` come before the upload's own."""
    check_the_id(course.config, name)
    if taken := [path for path in _folders(name) if any((course.root / path).glob("*"))]:
        raise UsageError(f"{taken[0]} exists already, so nothing was saved. Give another id.")
    moved = moved_from(upload.source, name, upload.reference)
    for date in ("opens", "deadline"):
        if date in moved.settings and date not in settings:
            options.listener.warn(f"It has the zip's `{date}: {moved.settings[date]}`.")
    with _drafted(course, name) as draft:
        draft.set(["assignments"], {name: {"title": name, **moved.settings, **settings}})
        what = f"added, with {_write_and_verify(draft, name, moved, upload, options)}"
        draft.save(options, Edit(assignment=name, what=what))
    return what


def replace_tests(
    course: Course, name: str, upload: Upload, options: Options, seen: str, *, saves: bool
) -> tuple[str, list[str]]:
    """Return how many tests it then has, in words, and a line for each change.

    The settings that a page can edit stay, and so does what the upload lacks.
    """
    moved = moved_from(upload.source, name, upload.reference)
    with _drafted(course, name, seen) as draft:
        before = draft.settings("assignments", name)
        ending = [] if moved.is_our_own else [*NAMING_TESTS]
        if moved.has_every_setting:
            ending = list(before)
        changes = {
            key: value
            for key, value in {**dict.fromkeys(ending), **moved.settings}.items()
            if key not in (*OF_AN_ASSIGNMENT, *THE_SERVERS) and value != before.get(key)
        }
        draft.set(["assignments", name], changes)
        _make_way(draft.folder, name, moved)
        tests = _write_and_verify(draft, name, moved, upload, options)
        lines = [f"Setting changed: {key}" for key in changes]
        lines += _differences(course.root, draft.folder, name)
        if saves:
            what = f"tests replaced, with {counted(len(lines), 'change')}: it has {tests}"
            draft.save(options, Edit(assignment=name, what=what))
    return tests, lines


def add_proposed(course: Course, findings: Findings, options: Options, seen: str) -> str:
    name = findings.assignment
    with _drafted(course, name, seen) as draft:
        what = f"added {', '.join(add(_apart(draft), findings))}, as the check proposed"
        _verify(draft, name, options)
        draft.save(options, Edit(assignment=name, what=what))
    return what


def remove_assignment(course: Course, name: str, options: Options, seen: str) -> None:
    with opened_term(course, options) as term:
        if begun(term, name):
            raise UsageError(
                f"{name} has attempts or grades, so it stays. A weight of 0 is enough."
            )
    if len(course.assignments) == 1:
        raise UsageError("A course needs an assignment. Add another first.")
    with _drafted(course, name, seen) as draft:
        draft.set(["assignments"], {name: None})
        for folder in _folders(name):
            shutil.rmtree(draft.folder / folder, ignore_errors=True)
        draft.save(options, Edit(assignment=name, what="removed"))


def packed(config: Path, name: str) -> bytes:
    """Return the assignment as a zip, in the form in which it can be uploaded."""
    settings = written_settings(config, "assignments", name)
    settings = {key: value for key, value in settings.items() if key not in THE_SERVERS}
    root, content = config.parent, io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        own = {"assignments": {name: settings}}
        archive.writestr(CONFIG, yaml.safe_dump(own, allow_unicode=True, sort_keys=False))
        for path in (x for folder in _folders(name) for x in sorted((root / folder).rglob("*"))):
            archive.write(path, path.relative_to(root))
    return content.getvalue()


def _differences(before: Path, after: Path, name: str) -> list[str]:
    def files(root: Path) -> dict[str, Path]:
        paths = (path for folder in _folders(name) for path in (root / folder).rglob("*"))
        return {path.relative_to(root).as_posix(): path for path in paths if path.is_file()}

    old, new = files(before), files(after)
    changed = {x for x in old.keys() & new.keys() if old[x].read_bytes() != new[x].read_bytes()}
    paths = {
        "Removed": old.keys() - new.keys(),
        "Changed": changed,
        "Added": new.keys() - old.keys(),
    }
    return [f"{what}: {path}" for what, own in paths.items() for path in sorted(own)]


def _folders(name: str) -> list[str]:
    return [f"reference/{name}", f"suites/{name}"]


@contextmanager
def _drafted(course: Course, name: str, seen: str | None = None) -> Iterator[Draft]:
    with drafting(course, [*_folders(name), course.config.name]) as draft:
        if seen not in (None, tests_state(course, name)):
            raise ChangedMeanwhile(f"the tests of {name}")
        yield draft


def _make_way(root: Path, name: str, moved: Moved) -> None:
    """Remove each folder that the upload brings anew. A statement stays unless it brings one."""
    suites, reference = root / "suites" / name, root / "reference" / name
    for folder in suites.glob("*"):
        is_brought = any(path.startswith(f"{folder.name}/") for path in moved.tests)
        if folder.is_dir() and (is_brought or not moved.is_our_own or folder.name not in SUITES):
            shutil.rmtree(folder)
    brought = {path.partition("/")[0] for path in moved.reference}
    parts = {_part_of(entry) for entry in brought}
    for entry in reference.glob("*"):
        if (moved.has_every_setting and moved.reference) or _part_of(entry.name) in parts:
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()


def _part_of(entry: str) -> str:
    """Tell which of the things in a reference's folder this name belongs to."""
    stem = entry.partition(".")[0].lower()
    apart = "statement given starter solutions faulty checker interactor generate validate".split()
    if stem in (*apart, "output_validator"):
        return stem
    return "program" if is_source(entry) or is_notebook(entry) else entry


def _write_and_verify(
    draft: Draft, name: str, moved: Moved, upload: Upload, options: Options
) -> str:
    for path, content in moved.files(name).items():
        write_whole(draft.folder / path, content)
    for folder in _folders(name):
        (draft.folder / folder).mkdir(parents=True, exist_ok=True)
    for sentence in moved.left_out:
        options.listener.warn(sentence)
    draft.course()  # A mistake in the settings is none that the files could mend.
    try:
        if upload.generates:
            generate(_apart(draft), name, options)
        return _verify(draft, name, options)
    except GraderError as error:
        raise NotVerified(str(error), packed(draft.config, name)) from None


def _apart(draft: Draft) -> Course:
    return replace(draft.course(), config=draft.config, warnings=())


def _verify(draft: Draft, name: str, options: Options) -> str:
    """Run the reference on the tests, in the sandbox. Return how many there are, in words."""
    with open_workspace(_apart(draft), options) as workspace:
        loaded = workspace.verified(name)
        for fault in soundness(workspace.runner, loaded).faults:
            workspace.warn(f"{name} is not sound. {fault}")
    if loaded.reference is None:
        options.listener.warn(f"{name} has no reference, so no program has tried its tests.")
    opened = len(loaded.open_tests)
    return f"{counted(opened, 'open test')} and {len(loaded.tests) - opened} closed"
