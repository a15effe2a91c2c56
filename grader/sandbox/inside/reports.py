"""What our own code in a test's process tells the grader, as typed fields of the run.

The program shares that process, and can write to the same file. So each line is numbered and
sealed with a key that is made for the run, and any other line is ignored.
Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

from _blake2 import blake2s
from os import write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Report = Callable[[str, str], None]  # It takes the name of a field of Run, and a text.

KEY_BYTES = 16
MAX_NAME = 120
NAMES = ("uncaught", "refused", "unstarted")  # Of these, the last report counts.
SERIES = ("answers", "events", "trace")


def reporter(descriptor: int, key: bytes) -> Report:
    numbers = iter(range(1 << 30))

    def report(field: str, text: str) -> None:
        line = f"{next(numbers)} {field} {text}".replace("\n", " ").encode(errors="replace")
        write(descriptor, b"\n%s %s\n" % (_seal(line, key), line))

    return report


def reported(written: bytes, key: bytes) -> dict[str, Any]:
    """Return the fields of Run that were reported, by name."""
    reports = {}
    for sealed in written.split(b"\n"):
        seal, _, line = sealed.partition(b" ")
        if line and seal == _seal(line, key):
            number, field, text = line.decode().split(" ", 2)
            reports[int(number)] = field, text
    fields: dict[str, Any] = {}
    for _, (field, text) in sorted(reports.items()):
        if field in NAMES:
            fields[field] = text[:MAX_NAME].strip()
        elif field in SERIES:
            fields.setdefault(field, []).append(text)
        elif field == "seen":
            fields[field] = text.split()
        elif field == "was_imported":
            fields[field] = True
    return {name: tuple(x) if isinstance(x, list) else x for name, x in fields.items()}


def _seal(line: bytes, key: bytes) -> bytes:
    return blake2s(line, key=key, digest_size=8).hexdigest().encode()
