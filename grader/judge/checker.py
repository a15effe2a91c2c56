"""How an assignment's checker.py is asked, and how its answer is read."""

from __future__ import annotations

import json

from grader.model.runs import MAIN, Limits, Run, Test, TestInput, Verdict

LIMITS = Limits(cpu_seconds=5, memory_mb=1024)
DRIVER = b"""\
import json, sys
question = json.load(sys.stdin)
reply, sys.stdout = sys.stdout, sys.stderr
from checker import check
answer = check(*question)
passed, message = answer if isinstance(answer, tuple) else (answer, "")
if not isinstance(passed, bool):
    sys.exit("check() must return True or False, alone or with a message")
json.dump([passed, str(message)[:2000]], reply)
"""


def checker_program(source: bytes) -> dict[str, bytes]:
    return {MAIN: DRIVER, "checker.py": source}


def checker_case(test: Test, run: Run) -> TestInput:
    stdin, expected, printed = (
        data.decode(errors="replace").replace("\r\n", "\n")
        for data in (test.case.stdin, test.expected or b"", run.stdout)
    )
    return TestInput(json.dumps([stdin, test.case.args, expected, printed]).encode(), limits=LIMITS)


def read_answer(run: Run) -> tuple[Verdict, str]:
    if run.exceeded:
        return "grader-error", f"checker.py went over its {run.exceeded} limit"
    try:
        passed, message = json.loads(b"" if run.exit_status else run.stdout)
    except (ValueError, TypeError):
        last_line = run.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        return "grader-error", f"checker.py failed: {last_line or 'it gave no answer'}"
    return "passed" if passed else "wrong-output", message
