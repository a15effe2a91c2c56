"""Read a test from its files: in a course, a kit or an old SuSy package.

Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from grader.model.program_files import EXPECTED
from grader.model.runs import Limits, Test, TestInput, as_saved, natural

MAX_TEST_BYTES = 64 << 20
MAX_ARGUMENT_BYTES = 30_000
FIRST_LINES = 20


class BadTest(Exception):
    def __init__(self, paths: list[Path], problem: str) -> None:
        """`problem` follows the files' names in a sentence for the instructor."""
        super().__init__(problem)
        self.paths, self.problem = paths, problem


def group_by_test(paths: Iterable[Path]) -> dict[str, dict[str, Path]]:
    """By the test's name, in natural order, and then by suffix."""
    groups: dict[str, dict[str, Path]] = {}
    for path in sorted(paths, key=lambda path: natural(path.stem)):
        if groups.setdefault(path.stem, {}).setdefault(path.suffix[1:].lower(), path) != path:
            raise BadTest([path], "exists twice, in different case. Keep one.")
    return groups


def read_test(
    suite: str, name: str, parts: Mapping[str, Path], limits: Limits, own: Mapping[str, Any]
) -> Test:
    """`own` holds the test's settings, as its .yaml file names them."""
    if not parts.keys() & {"in", "args"}:
        advice = f"has no {name}.in or {name}.args beside it. Add one, or delete it."
        raise BadTest(list(parts.values())[:1], advice)
    content = {suffix: _read(path) for suffix, path in parts.items() if suffix != "yaml"}
    answers = [suffix for suffix in EXPECTED if suffix in content]
    if len({content[suffix] for suffix in answers}) > 1:
        raise BadTest([parts[one] for one in answers], "differ. Keep only the expected output.")
    endless = own.get("endless", "first_lines" in own)
    case = TestInput(
        content.get("in", b""),
        _arguments(parts["args"], content["args"]) if "args" in parts else (),
        limits._replace(**own.get("limits", {})),
        own.get("first_lines", FIRST_LINES) if endless else 0,
    )
    expected = content[answers[0]] if answers else None
    return Test(suite, name, case, expected, 0 if endless else own.get("exit_status", 0))


def test_files(test: Test) -> dict[str, bytes]:
    """The files, by name, from which read_test() reads this test again."""
    files = {f"{test.name}.res": test.expected or b""}
    if test.case.stdin or not test.case.args:
        files[f"{test.name}.in"] = test.case.stdin
    if test.case.args:
        files[f"{test.name}.args"] = f"{shlex.join(test.case.args)}\n".encode()
    return files


def test_settings(test: Test) -> dict[str, Any]:
    """The rest of what read_test() needs."""
    return {
        "exit_status": test.exit_status,
        "limits": test.case.limits._asdict(),
        "endless": bool(test.case.first_lines),
        "first_lines": test.case.first_lines,
    }


def _arguments(path: Path, text: bytes) -> tuple[str, ...]:
    try:
        if len(text) > MAX_ARGUMENT_BYTES or b"\0" in text:
            raise ValueError(f"arguments must be text of at most {MAX_ARGUMENT_BYTES} bytes")
        return tuple(shlex.split(text.decode()))
    except ValueError as error:
        raise BadTest([path], f"cannot be used: {error}.") from None


def _read(path: Path) -> bytes:
    if path.stat().st_size > MAX_TEST_BYTES:
        raise BadTest([path], f"is over the limit of {MAX_TEST_BYTES >> 20} MB.")
    data = as_saved(path.read_bytes())
    try:
        data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadTest([path], f"(line {line}) is not UTF-8. Save it as UTF-8.") from None
    return data
