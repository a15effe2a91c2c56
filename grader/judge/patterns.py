"""Look for a test's `match` patterns. That runs under limits, since a search may never end."""

from __future__ import annotations

import json
from typing import Sequence

from grader.model.runs import MAIN, Execute, Limits, Run, Test, TestInput

LIMITS = Limits(cpu_seconds=2, memory_mb=1024)
# It prints a line for each pattern that it finds after the one before.
SEARCH = b"""\
import json, re
patterns, start = json.loads(input()), 0
text = json.loads(input())
for pattern in patterns:
    found = re.compile(pattern, re.MULTILINE).search(text, start)
    if not found:
        break
    start = found.end()
    print(flush=True)
"""


def missing_patterns(execute: Execute, runs: Sequence[tuple[Test, Run]]) -> list[str | None]:
    """Return, for each run, the first pattern that was not found within the limits."""
    searches = execute({MAIN: SEARCH}, [_question(*pair) for pair in runs]) if runs else []
    missing = []
    for (test, _), search in zip(runs, searches):
        found = search.stdout.count(b"\n")
        missing.append(test.match[found] if found < len(test.match) else None)
    return missing


def _question(test: Test, run: Run) -> TestInput:
    text = run.stdout.decode(errors="replace").replace("\r\n", "\n")
    return TestInput(f"{json.dumps(test.match)}\n{json.dumps(text)}\n".encode(), limits=LIMITS)
