"""Every edit of a course's files is made on a draft, verified, put in place and logged."""

import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from grader.commands.workspace import Workspace
from grader.course.config import as_drafted
from grader.course.drafts import copy_into, make_ready, put_in_place, state_of
from grader.course.editing import with_settings
from grader.course.settings import load
from grader.ledger.lock import locked, state_folder
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.events import Edit
from grader.model.options import Options
from grader.term.term import Term


class ChangedMeanwhile(UsageError):
    def __init__(self, what: str) -> None:
        super().__init__(f"Somebody changed {what} meanwhile, so nothing was saved. Do it again.")


class _Change(NamedTuple):
    place: Sequence[str]
    settings: Mapping[str, Any]
    before: Mapping[str, Any]


class Draft:
    """Its folder holds a copy of each of these paths of the course."""

    def __init__(self, course: Course, folder: Path, paths: Sequence[str]) -> None:
        self.folder, self.config = folder, folder / course.config.name
        self._course, self._paths = course, paths
        self._before = {path: state_of(course.root, [path]) for path in paths}
        copy_into(folder, course.root, paths)
        self._changes: list[_Change] = []

    def settings(self, *place: str) -> dict[str, Any]:
        return written_settings(self.config, *place)

    def set(self, place: Sequence[str], settings: Mapping[str, Any]) -> None:
        """Change config.yaml there, and nowhere else. None removes a setting."""
        before = self.settings(*place)
        self._changes.append(_Change(place, settings, {x: before.get(x) for x in settings}))
        self._write(place, settings)

    def _write(self, place: Sequence[str], settings: Mapping[str, Any]) -> None:
        wanted = inner = self.settings()
        for name in place:
            inner = inner.setdefault(name, {})
        inner.update(settings)
        self.config.write_bytes(with_settings(self.config.read_bytes(), place, settings))
        if _pruned(self.settings()) != _pruned(wanted):
            raise UsageError(
                f"{self.config.name} shares these settings by an anchor, so they can only be "
                "changed in the file itself. Nothing was saved."
            )

    def course(self) -> Course:
        """Return the course as it would be, or raise what is wrong with it."""
        return as_drafted(self._course.config, self.folder)

    def save(self, options: Options, edit: Edit, *, keeps_the_old: bool = True) -> None:
        root = self._course.root
        with locked(root, "edit"), opened_term(self._course, options) as term:
            put_in_place(root)
            self._follow_the_config()
            self.course()
            for path, state in self._before.items():
                if state_of(root, [path]) != state:
                    raise ChangedMeanwhile(path)
            changed = [x for x in self._paths if state_of(self.folder, [x]) != self._before[x]]
            if not changed:
                return
            # The config is always written last, which tells a server that the edit is over.
            paths = [*(x for x in changed if x != self.config.name)]
            paths += [self.config.name] * (self.config.name in self._paths)
            with term.ledger.writing():
                term.record(edit)
                make_ready(
                    self.folder,
                    root,
                    {x: self._before[x] for x in paths},
                    keeps_the_old=keeps_the_old,
                )
            put_in_place(root)

    def _follow_the_config(self) -> None:
        """Where other settings were changed meanwhile, make ours again on top of those."""
        root, name = self._course.root, self.config.name
        if name not in self._before or (state := state_of(root, [name])) == self._before[name]:
            return
        self._before[name] = state
        copy_into(self.folder, root, [name])
        for place, settings, before in self._changes:
            now = self.settings(*place)
            is_gone = place[1:] and place[-1] not in self.course().assignments
            if is_gone or any(now.get(setting) != value for setting, value in before.items()):
                raise ChangedMeanwhile(name)
            self._write(place, settings)


@contextmanager
def drafting(course: Course, paths: Sequence[str]) -> Iterator[Draft]:
    folder = Path(tempfile.mkdtemp(prefix="draft-", dir=state_folder(course.root)))
    try:
        yield Draft(course, folder, paths)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def opened_term(course: Course, options: Options) -> Iterator[Term]:
    workspace = Workspace(course, options)
    try:
        yield workspace.term
    finally:
        workspace.close()


def log_edit(term: Term, what: str, assignment: str = "") -> None:
    """Record a change that is in no file of the course's."""
    with term.ledger.writing():
        term.record(Edit(assignment=assignment, what=what))


def written_settings(config: Path, *place: str) -> dict[str, Any]:
    """Return those under that path of names, as the instructor wrote them."""
    settings = load(config, config.name).as_written()
    for name in place:
        settings = settings.get(name) if isinstance(settings, dict) else None
    return settings if isinstance(settings, dict) else {}


def _pruned(value: Any) -> Any:
    """A setting that is empty is the same as none."""
    if not isinstance(value, dict):
        return value
    inner = {name: _pruned(one) for name, one in value.items()}
    return {name: one for name, one in inner.items() if one not in (None, {})}
