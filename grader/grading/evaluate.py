"""Run programs on an assignment's tests, skipping what the cache already knows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from grader import __version__
from grader.grading.workspace import Workspace
from grader.judge.compare import lines_of
from grader.judge.verdict import judge
from grader.model.attempts import digest
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import SandboxError
from grader.model.results import TestResult
from grader.model.runs import Comparison, JudgedRun, Run, Test
from grader.sandbox.contract import Sandbox

KEPT_BEYOND_EXPECTED = 1 << 14
PROGRAMS_AT_ONCE = 500  # bounds the files and outputs in memory
CAUSES = {"encoding": "source is not UTF-8", "syntax": "", "MemoryError": ""}


class Batch(NamedTuple):
    program: str
    files: Files
    tests: list[Test]


def fingerprints(loaded: LoadedAssignment) -> dict[str, str]:
    """By label, a digest of all that a test's verdict depends on, but the program and Python."""
    return {
        test.label: digest(test, loaded.rules, loaded.assignment.packages) for test in loaded.tests
    }


def try_out(
    sandbox: Sandbox, files: Files, tests: Sequence[Test], rules: Comparison
) -> list[JudgedRun]:
    try:
        return judge(tests, sandbox.run(files, [test.case for test in tests]), rules, sandbox.run)
    except SandboxError as error:
        return [JudgedRun("grader-error", Run(), str(error))] * len(tests)


def run_tests(
    workspace: Workspace,
    loaded: LoadedAssignment,
    programs: Sequence[str],
    files_of: Callable[[str], Files],
    label: str,
) -> dict[str, tuple[TestResult, ...]]:
    """Each program's results, by its digest."""
    sandbox = workspace.sandbox(loaded)
    prints = fingerprints(loaded)
    scope = digest(__version__, sandbox.name, sandbox.python, loaded.assignment.id)
    known: dict[str, dict[str, TestResult]] = {}
    wanted = {}
    for program in dict.fromkeys(programs):
        kept = workspace.recall(scope + program, dict[str, TestResult])
        known[program] = {
            k: one for k, one in (kept or {}).items() if one.verdict != "grader-error"
        }
        if missing := [test for test in loaded.tests if prints[test.label] not in known[program]]:
            wanted[program] = missing

    def run_batch(batch: Batch) -> list[tuple[TestResult, JudgedRun]]:
        outcomes = try_out(sandbox, batch.files, batch.tests, loaded.rules)
        return [
            _summarised(test, outcome, loaded.rules, scope + batch.program + prints[test.label])
            for test, outcome in zip(batch.tests, outcomes, strict=True)
        ]

    # A batch shares one warm-up, so it is split only to keep every core busy.
    pieces = -(-sandbox.jobs // max(1, len(wanted)))
    order = list(wanted)
    with workspace.options.listener.progress(
        f"{loaded.assignment.id}: {label}", len(order) * pieces
    ) as advance:
        for start in range(0, len(order), PROGRAMS_AT_ONCE):
            batches = [
                Batch(program, files_of(program), wanted[program][piece::pieces])
                for program in order[start : start + PROGRAMS_AT_ONCE]
                for piece in range(pieces)
            ]
            for batch, results in zip(batches, sandbox.map(run_batch, batches), strict=True):
                for test, (result, _) in zip(batch.tests, results, strict=True):
                    known[batch.program][prints[test.label]] = result
                failures = [(one.key, outcome) for one, outcome in results if one.key]
                workspace.cache.put([*failures, (scope + batch.program, known[batch.program])])
                advance()
    return {program: tuple(known[program][key] for key in prints.values()) for program in known}


def outcome_of(workspace: Workspace, result: TestResult) -> JudgedRun:
    """The whole story of a test that failed."""
    return workspace.cache.get(result.key, JudgedRun) or JudgedRun(result.verdict, Run())


def _summarised(
    test: Test, outcome: JudgedRun, rules: Comparison, key: str
) -> tuple[TestResult, JudgedRun]:
    run, verdict = outcome.run, outcome.verdict
    cause = output = ""
    if verdict == "wrong-output":
        output = digest(ascii(lines_of(run.stdout, rules)))[:12]
    elif verdict == "grader-error":
        cause = outcome.message
    elif run.exceeded in ("wall", "disk", "threads"):
        cause = run.exceeded
    elif verdict in ("runtime-error", "syntax-error"):
        ending = f"signal {-run.exit_status}" if run.exit_status < 0 else f"exit {run.exit_status}"
        cause = CAUSES.get(run.uncaught, run.uncaught or ending)
    cpu = round(run.cpu_seconds, 4)
    key = "" if verdict == "passed" else key
    stdout = run.stdout[: 2 * len(test.expected or b"") + KEPT_BEYOND_EXPECTED] if key else b""
    kept = outcome._replace(run=run._replace(stdout=stdout, notes=run.notes[-200:]))
    return TestResult(test.suite, test.name, verdict, cpu, cause, output, key), kept
