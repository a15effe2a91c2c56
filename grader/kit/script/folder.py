"""Read the tests and the student's program from an unpacked kit, or an old SuSy package."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from grader.course.suite_files import BadTest, group_by_test, read_test, test_settings
from grader.model.program_files import EXPECTED, MAX_FILES, is_ignored, is_litter, too_much
from grader.model.runs import MAIN, MEGABYTE, Comparison, Limits, Test, natural

SETTINGS = "executa-testes.json"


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
        tests = {test.name: test_settings(test) for test in self.tests}
        return {**self._asdict(), "rules": [*self.rules[:2], checker], "tests": tests}


def has_tests(folder: Path) -> bool:
    return (folder / SETTINGS).exists() or any(folder.glob("*.in"))


def read_kit(folder: Path) -> Kit:
    if not has_tests(folder):
        raise Problem("no-tests", path=folder)
    if not (folder / SETTINGS).exists():
        names = [path.stem for path in folder.glob("*.in") if not is_litter(path.name)]
        return Kit(_tests(folder, {name: {} for name in names}, EXPECTED))
    try:
        settings = json.loads((folder / SETTINGS).read_bytes())
        compare, tolerance, checker = settings["rules"]
        settings["rules"] = Comparison(compare, tolerance, checker and checker.encode("latin-1"))
        # Here a .out can only be the student's own scratch.
        settings["tests"] = _tests(folder, settings["tests"], EXPECTED[:1])
        return Kit(**{field: settings[field] for field in Kit._fields})
    except (ValueError, KeyError, TypeError, AttributeError):
        raise Problem("broken-kit", name=SETTINGS) from None


def _tests(folder: Path, settings: dict[str, Any], answers: tuple[str, ...]) -> list[Test]:
    suffixes = {f".{suffix}" for suffix in ("in", "args", *answers)}
    paths = [path for path in folder.iterdir() if path.stem in settings and path.suffix in suffixes]
    tests = []
    try:
        groups = group_by_test(paths)
        for name in sorted(settings, key=natural):
            own = settings[name]
            if isinstance(own, list):  # as the first release's kits have it
                own = dict(zip(("exit_status", "first_lines", "limits"), own), endless=own[1])
            if not groups.get(name, {}).keys() & set(answers):
                raise Problem("broken-kit", name=f"{name}.res")
            tests.append(read_test("open", name, groups[name], Limits(), own))
    except BadTest as error:
        names = ", ".join(path.name for path in error.paths)
        raise Problem("two-answers" if error.paths[1:] else "broken-kit", name=names) from None
    return tests


def read_program(main: Path, kit: Kit) -> tuple[dict[str, bytes], list[str] | None]:
    """The files that the grader would keep, and those left out: None if the folder is too big."""
    folder, tests = main.parent, {test.name for test in kit.tests}
    alike = [path for path in folder.glob("*") if path.name.lower() == main.name.lower()]
    if not (alike and max(alike).is_file()):
        raise Problem("no-program", path=main)
    main = main if main.name in (path.name for path in alike) else max(alike)
    sizes: dict[str, int] = {}
    links = []
    for parent, folders, files in os.walk(folder):
        beside, place = folders + files, Path(parent).relative_to(folder)
        folders[:] = [name for name in folders if not is_ignored(name, beside, tests)]
        if not beside:
            sizes[f"{place.as_posix()}/"] = 0
        for path in (place / name for name in files if not is_ignored(name, beside, tests)):
            if (folder / path).is_file() and not (folder / path).is_symlink():
                sizes[path.as_posix()] = (folder / path).stat().st_size
            else:
                links.append(path.as_posix())
        if len(sizes) > MAX_FILES:
            break
    left_out = too_much(sizes, kit.max_size_mb * MEGABYTE) if len(sizes) <= MAX_FILES else None
    if left_out is None:
        kept = [name for name in sizes if name.endswith(".py") and "/" not in name]
    else:
        kept = [name for name in sizes if name not in left_out]
    program = {name: b"" if name[-1] == "/" else (folder / name).read_bytes() for name in kept}
    return {**program, MAIN: main.read_bytes()}, None if left_out is None else left_out + links
