"""An assignment's tests and the instructor's programs, read from their folders."""

import shlex
from collections import defaultdict
from pathlib import Path

from grader.course.config import LIMITS
from grader.course.settings import Reader, load, scalar, whole
from grader.model.course import Assignment, Files, LoadedAssignment
from grader.model.errors import UsageError
from grader.model.program_files import EXPECTED, TEST_SUFFIXES, is_litter
from grader.model.runs import MAIN, Comparison, Limits, Test, TestInput, as_saved, natural

SUITES = ("open", "closed")
MAX_TEST_BYTES = 64 << 20
MAX_ARGUMENT_BYTES = 30_000
TEST: dict[str, Reader] = {
    "exit_status": whole(0, 255),
    "limits": lambda setting: setting.read(LIMITS),
    "endless": scalar(bool, "true or false", lambda text: text.strip().lower()),
    "first_lines": whole(1, 100000),
}
FIRST_LINES = 20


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
    statements = {name: files.pop(name) for name in list(files) if name.startswith("statement.")}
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
    parts: dict[str, dict[str, Path]] = defaultdict(dict)
    for path in _entries(folder):
        suffix = path.suffix[1:].lower()
        if suffix not in TEST_SUFFIXES or not path.is_file():
            kinds = ", ".join(f".{suffix}" for suffix in TEST_SUFFIXES)
            raise UsageError(
                f"{_shown(root, path)} is not a test's file ({kinds}). Rename or move it."
            )
        if parts[path.stem].setdefault(suffix, path) != path:
            raise UsageError(f"{_shown(root, path)} exists twice, in different case. Keep one.")
    return [
        _test(root, folder.name, name, parts[name], limits) for name in sorted(parts, key=natural)
    ]


def expected_files(root: Path, assignment: str, test: Test) -> list[Path]:
    """Where a test's expected output is, or else where it goes."""
    folder = root / "suites" / assignment / test.suite
    present = [
        path
        for path in folder.iterdir()
        if path.stem == test.name and path.suffix[1:].lower() in EXPECTED
    ]
    return present or [folder / f"{test.name}.res"]


def _test(root: Path, suite: str, name: str, parts: dict[str, Path], limits: Limits) -> Test:
    if not parts.keys() & {"in", "args"}:
        orphan = _shown(root, next(iter(parts.values())))
        raise UsageError(
            f"{orphan} has no {name}.in or {name}.args beside it. Add one, or delete it."
        )
    content = {suffix: _read(root, path) for suffix, path in parts.items() if suffix != "yaml"}
    answers = [suffix for suffix in EXPECTED if suffix in content]
    if len({content[suffix] for suffix in answers}) > 1:
        both = " and ".join(_shown(root, parts[suffix]) for suffix in answers)
        raise UsageError(f"{both} differ. Keep only the expected output.")
    try:
        arguments = content.get("args", b"")
        if len(arguments) > MAX_ARGUMENT_BYTES or b"\0" in arguments:
            raise ValueError(f"arguments must be text of at most {MAX_ARGUMENT_BYTES} bytes")
        args = tuple(shlex.split(arguments.decode()))
    except ValueError as error:
        raise UsageError(f"{_shown(root, parts['args'])}: {error}.") from None
    own = load(parts["yaml"], _shown(root, parts["yaml"])).read(TEST) if "yaml" in parts else {}
    endless = own.get("endless", "first_lines" in own)
    case = TestInput(
        content.get("in", b""),
        args,
        limits._replace(**own.get("limits", {})),
        own.get("first_lines", FIRST_LINES) if endless else 0,
    )
    expected = content[answers[0]] if answers else None
    return Test(suite, name, case, expected, 0 if endless else own.get("exit_status", 0))


def _read(root: Path, path: Path) -> bytes:
    if path.stat().st_size > MAX_TEST_BYTES:
        raise UsageError(f"{_shown(root, path)} is over the limit of {MAX_TEST_BYTES >> 20} MB.")
    data = as_saved(path.read_bytes())
    try:
        data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UsageError(
            f"{_shown(root, path)} (line {line}) is not UTF-8. Save it as UTF-8."
        ) from None
    return data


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
