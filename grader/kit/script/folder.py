"""Read the tests and the student's program from an unpacked kit, or an old SuSy package."""

from __future__ import annotations

import json
import os
import shlex
from pathlib import Path
from typing import Any, NamedTuple

from grader.model.program_files import EXPECTED, MAX_FILES, is_stray
from grader.model.runs import MAIN, MEGABYTE, Comparison, Limits, Test, TestInput, as_saved, natural

SETTINGS = "executa-testes.json"
ANSWERS = tuple(f".{suffix}" for suffix in EXPECTED)


class Problem(Exception):
    """The key of a message, and its values."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values


class Kit(NamedTuple):
    tests: list[Test]
    rules: Comparison = Comparison()
    language: str = "pt-BR"  # that of the packages which come with no settings
    closed: int | None = None
    packages: bool = True
    max_size_mb: float = 2

    def settings(self) -> dict[str, Any]:
        checker = self.rules.checker and self.rules.checker.decode("latin-1")
        tests = {
            test.name: [test.exit_status, test.case.first_lines, test.case.limits._asdict()]
            for test in self.tests
        }
        return {**self._asdict(), "rules": [*self.rules[:2], checker], "tests": tests}


def has_tests(folder: Path) -> bool:
    return (folder / SETTINGS).exists() or any(folder.glob("*.in"))


def read_kit(folder: Path) -> Kit:
    if not has_tests(folder):
        raise Problem("no-tests", path=folder)
    if not (folder / SETTINGS).exists():
        names = sorted((path.stem for path in folder.glob("*.in")), key=natural)
        return Kit([_test(folder, name, 0, 0, {}, ANSWERS) for name in names if name[0] != "."])
    try:
        settings = json.loads((folder / SETTINGS).read_bytes())
        compare, tolerance, checker = settings["rules"]
        settings["rules"] = Comparison(compare, tolerance, checker and checker.encode("latin-1"))
        # Here a .out can only be the student's own scratch.
        settings["tests"] = [
            _test(folder, name, status, lines, limits, ANSWERS[:1])
            for name, (status, lines, limits) in settings["tests"].items()
        ]
        return Kit(**{field: settings[field] for field in Kit._fields})
    except (ValueError, KeyError, TypeError, AttributeError):
        raise Problem("broken-kit", name=SETTINGS) from None


def read_program(main: Path, kit: Kit) -> tuple[dict[str, bytes], bool]:
    """The files that would be handed in, and whether their folder had too much in it."""
    folder, names = main.parent, {test.name for test in kit.tests}
    # Windows would open Main.py for main.py, and the grader would not.
    if not main.is_file() or main.name not in os.listdir(folder):
        raise Problem("no-program", path=main)
    paths: list[Path] = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not is_stray(name, names)]
        paths += [Path(parent, name) for name in files if not is_stray(name, names)]
        if len(paths) > MAX_FILES:
            break
    paths = [path for path in paths if path.is_file()]
    size = sum(path.stat().st_size for path in paths)
    crowded = len(paths) > MAX_FILES or size > kit.max_size_mb * MEGABYTE
    if crowded:
        paths = [path for path in folder.glob("*.py") if not is_stray(path.name, names)]
    program = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    return {**program, MAIN: main.read_bytes()}, crowded


def _test(
    folder: Path, name: str, status: int, lines: int, limits: Any, answers: tuple[str, ...]
) -> Test:
    found = {
        suffix: as_saved((folder / (name + suffix)).read_bytes())
        for suffix in (".in", ".args", *answers)
        if (folder / (name + suffix)).is_file()
    }
    expected = {name + suffix: found[suffix] for suffix in answers if suffix in found}
    if len(set(expected.values())) > 1:
        raise Problem("two-answers", names=", ".join(expected))
    if not expected or len(expected) == len(found):
        raise Problem("broken-kit", name=name + (".in" if expected else ".res"))
    args = tuple(shlex.split(found.get(".args", b"").decode()))
    case = TestInput(found.get(".in", b""), args, Limits(**limits), lines)
    return Test("open", name, case, expected.popitem()[1], status)
