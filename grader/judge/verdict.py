"""From the facts of a run to its verdict."""

from __future__ import annotations

from typing import Sequence

from grader.judge.checker import ask_checker
from grader.judge.compare import same
from grader.judge.patterns import missing_patterns
from grader.model.runs import (
    NONZERO,
    Comparison,
    Execute,
    JudgedRun,
    Run,
    Test,
    Verdict,
    as_saved,
)

LIMIT_VERDICTS: dict[str, Verdict] = {
    "cpu": "time-limit",
    "wall": "time-limit",
    "waiting": "time-limit",
    "memory": "memory-limit",
    "output": "output-limit",
    "disk": "output-limit",
    "threads": "runtime-error",
}


def failure(run: Run, exit_status: int) -> Verdict | None:
    """The verdict on a run that fails whatever it printed."""
    if run.exceeded:
        return LIMIT_VERDICTS[run.exceeded]
    if run.exit_status and run.uncaught in ("syntax", "encoding"):
        return "syntax-error"
    if run.exit_status and run.uncaught == "compile":
        return "compile-error"
    if run.exit_status and run.uncaught == "MemoryError":
        return "memory-limit"
    # A crash also exits with 1, and must not pass for a deliberate exit(1).
    as_wanted = run.exit_status > 0 if exit_status == NONZERO else run.exit_status == exit_status
    as_wanted |= not exit_status and run.exit_status > 0 and not run.has_status
    if not as_wanted or (run.exit_status and run.uncaught):
        return "runtime-error"
    return None


def wrong_file(test: Test, run: Run, rules: Comparison) -> str:
    """The name of the first expected file that the program did not write, or wrote otherwise."""
    written = dict(run.files)
    for name, expected in test.outputs:
        got = written.get(name)
        is_text = got is not None and b"\0" not in expected
        if got != expected and not (
            is_text and same(as_saved(expected), as_saved(got or b""), rules)
        ):
            return name
    return ""


def judge(
    tests: Sequence[Test],
    runs: Sequence[Run],
    rules: Comparison,
    execute: Execute,
) -> list[JudgedRun]:
    """`execute` runs the search for patterns, and the assignment's checker."""
    outcomes = []
    for test, run in zip(tests, runs):
        verdict = failure(run, test.exit_status)
        if not verdict:
            right = test.match or rules.checker or same(test.expected or b"", run.stdout, rules)
            verdict = "passed" if right and not wrong_file(test, run, rules) else "wrong-output"
        outcomes.append(JudgedRun(verdict, run))
    searched = [
        at for at, one in enumerate(outcomes) if one.verdict == "passed" and tests[at].match
    ]
    missing = missing_patterns(execute, [(tests[at], runs[at]) for at in searched])
    for at, pattern in zip(searched, missing):
        if pattern is not None:
            outcomes[at] = JudgedRun("wrong-output", runs[at], pattern)
    if rules.checker:
        asked = [
            at
            for at, outcome in enumerate(outcomes)
            if outcome.verdict == "passed" and not tests[at].match
        ]
        answers = ask_checker(execute, rules, [(tests[at], runs[at]) for at in asked])
        for at, (verdict, message) in zip(asked, answers):
            outcomes[at] = JudgedRun(verdict, runs[at], message)
    return outcomes
