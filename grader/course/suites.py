"""An assignment's tests and the instructor's programs, read from their folders."""

import re
from pathlib import Path
from typing import Any

from grader.course.config import LIMITS
from grader.course.settings import Reader, load, scalar, whole
from grader.course.suite_files import BadTest, group_by_test, read_test
from grader.model.course import Assignment, Files, LoadedAssignment
from grader.model.errors import UsageError
from grader.model.program_files import EXPECTED, TEST_SUFFIXES, is_litter
from grader.model.runs import MAIN, Comparison, Limits, Test

SUITES = ("open", "closed")
# These go into the kit. Others, such as statement.answers.md, do not.
STATEMENT = re.compile(r"statement(\.[a-z]{2}([-_][A-Za-z]{2})?)?\.(md|txt|pdf|html|png|jpg)")
TEST: dict[str, Reader] = {
    "exit_status": whole(0, 255),
    "limits": lambda setting: setting.read(LIMITS),
    "endless": scalar(bool, "true or false", lambda text: text.strip().lower()),
    "first_lines": whole(1, 100000),
}


def load_assignment(root: Path, assignment: Assignment) -> LoadedAssignment:
    folder = root / "suites" / assignment.id
    for entry in _entries(folder):
        if entry.name not in SUITES or not entry.is_dir():
            raise UsageError(
                f"{_shown(root, entry)} is in neither open/ nor closed/. Move it there."
            )
    tests = tuple(
        test for suite in SUITES for test in load_suite(root, folder / suite, assignment.limits)
    )
    if not tests:
        raise UsageError(
            f"{_shown(root, folder)} has no tests. Add an input such as open/arq01.in, "
            f"or take {assignment.id} out of config.yaml."
        )
    files = _read_folder(root / "reference" / assignment.id)
    notes = {name: files.pop(name) for name in list(files) if name.startswith("statement.")}
    statements = {name: text for name, text in notes.items() if STATEMENT.fullmatch(name)}
    solutions = {
        name: {MAIN: files.pop(name)}
        for name in list(files)
        if name.startswith("solutions/") and name.endswith(".py")
    }
    checker, generator, validator = (
        files.pop(name, None) for name in ("checker.py", "generate.py", "validate.py")
    )
    if MAIN not in files and (others := [name for name in files if name.endswith(".py")]):
        raise UsageError(f"reference/{assignment.id} has no main.py. Rename {others[0]}.")
    return LoadedAssignment(
        assignment,
        tests,
        Comparison(assignment.compare, assignment.tolerance, checker),
        reference=files if MAIN in files else None,
        generator={**files, MAIN: generator} if generator else None,
        validator={**files, MAIN: validator} if validator else None,
        solutions=solutions,
        statements=statements,
    )


def load_suite(root: Path, folder: Path, limits: Limits) -> list[Test]:
    paths = _entries(folder)
    try:
        for path in paths:
            if path.suffix[1:].lower() not in TEST_SUFFIXES or not path.is_file():
                kinds = ", ".join(f".{suffix}" for suffix in TEST_SUFFIXES)
                raise BadTest([path], f"is not a test's file ({kinds}). Rename or move it.")
        return [
            read_test(folder.name, name, parts, limits, _settings(root, parts.get("yaml")))
            for name, parts in group_by_test(paths).items()
        ]
    except BadTest as error:
        names = " and ".join(_shown(root, path) for path in error.paths)
        raise UsageError(f"{names} {error.problem}") from None


def expected_files(root: Path, assignment: str, test: Test) -> list[Path]:
    """Where a test's expected output is, or else where it goes."""
    folder = root / "suites" / assignment / test.suite
    present = [
        path
        for path in folder.iterdir()
        if path.stem == test.name and path.suffix[1:].lower() in EXPECTED
    ]
    return present or [folder / f"{test.name}.res"]


def _settings(root: Path, path: Path | None) -> dict[str, Any]:
    return load(path, _shown(root, path)).read(TEST) if path else {}


def _read_folder(folder: Path, prefix: str = "") -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for path in _entries(folder):
        inner: Files = (
            _read_folder(path, f"{prefix}{path.name}/")
            if path.is_dir()
            else {prefix + path.name: path.read_bytes()}
        )
        files.update(inner)
    return files


def _entries(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in entries if not is_litter(path.name) and path.stem.lower() != "readme"]


def _shown(root: Path, path: Path) -> str:
    return path.relative_to(root).as_posix()
