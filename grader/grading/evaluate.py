"""Give programs their verdicts. Each is found once, and is then a record in the ledger."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain
from math import ceil
from typing import NamedTuple

from grader.grading.workspace import Workspace
from grader.judge.compare import lines_of
from grader.kinds.registry import run_tests
from grader.ledger.digests import test_digests
from grader.ledger.format1 import old_settings_digest, old_test_digests
from grader.ledger.store import Evaluation, NewEvaluation
from grader.model.attempts import digest
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import SandboxError
from grader.model.results import TestResult
from grader.model.runs import JudgedRun, Run, Test
from grader.report.feedback import feedback_for
from grader.sandbox.contract import Sandbox

PROGRAMS_AT_ONCE = 500  # bounds the files and outputs in memory
SAVE_SECONDS = 0.5  # what a killed run loses, at most
CAUSES = {
    "encoding": "source is not UTF-8",
    "syntax": "",
    "MemoryError": "",
    "missing": "no such program",
}
REFUSED = {
    "process": "tried to start a process",
    "network": "tried to use the network",
    "file": "tried a file outside its folder",
}

Verdicts = dict[str, tuple[TestResult, ...]]  # by program


class _Job(NamedTuple):
    program: str
    files: Files
    tests: list[Test]


def evaluate(
    workspace: Workspace, loaded: LoadedAssignment, programs: Collection[str]
) -> tuple[Verdicts, set[str]]:
    """Run what has no verdict yet. Also returns the programs on which the sandbox failed."""
    ledger, name, digests = workspace.ledger, loaded.assignment.id, test_digests(loaded)
    if workspace.options.cache:
        adopt_from_format_1(workspace, loaded, programs)
    known = ledger.evaluations(name, programs)
    wanted = {}
    for program in programs:
        done = known[program] if workspace.options.cache else {}
        if tests := [one for one in loaded.checks if not _is_final(done.get(digests[one.label]))]:
            wanted[program] = tests
    failed: set[str] = set()
    if wanted:
        unsaved: list[NewEvaluation] = []
        saved_at = time.monotonic()
        try:
            for new, sandbox_failed in _run(workspace, loaded, wanted):
                unsaved += new
                failed.update(one.program for one in new if sandbox_failed)
                if time.monotonic() - saved_at > SAVE_SECONDS:
                    batch, unsaved, saved_at = unsaved, [], time.monotonic()
                    _save(workspace, loaded, batch)
        finally:
            _save(workspace, loaded, unsaved)
        known = ledger.evaluations(name, programs)
        found = (
            known[program][digests[one.label]] for program in wanted for one in wanted[program]
        )
        if error := next((one for one in found if not _is_final(one)), None):
            workspace.warn(f"{name}: a program could not be graded: {error.cause}")
    return {
        program: tuple(as_result(label, known[program][one]) for label, one in digests.items())
        for program in programs
    }, failed


def as_result(label: str, evaluation: Evaluation) -> TestResult:
    suite, _, name = label.partition("/")
    verdict, cpu_seconds, cause, output, sandbox, number = evaluation
    key = "" if verdict == "passed" else str(number)
    return TestResult(suite, name, verdict, cpu_seconds, cause, output, key, sandbox)


def adopt_from_format_1(
    workspace: Workspace, loaded: LoadedAssignment, programs: Collection[str]
) -> None:
    """File that format's verdicts under today's digests, for tests that have not changed."""
    ledger, assignment = workspace.ledger, loaded.assignment
    known = ledger.evaluations(assignment.id, ledger.from_format_1(assignment.id, programs))
    if not known:
        return
    # Its tests' digests left out the `python` setting, which only its grades' settings held.
    settings = {record.settings for record in ledger.latest_grades(assignment.id)}
    if assignment.python and old_settings_digest(assignment) not in settings:
        return
    new, old = test_digests(loaded), old_test_digests(loaded)
    with ledger.writing():
        ledger.add_evaluations(
            assignment.id,
            "",
            [
                NewEvaluation(program, new[label], one, ledger.feedback(one.id))
                for program, theirs in known.items()
                for label in old
                if (one := theirs.get(old[label]))
            ],
        )


def try_tests(
    sandbox: Sandbox, files: Files, loaded: LoadedAssignment, tests: Sequence[Test]
) -> list[JudgedRun]:
    """Just as a student's program is graded, but with nothing recorded."""
    return run_tests(sandbox.run, files, tests, loaded.rules)


def in_pieces(tests: Sequence[Test], count: int) -> list[list[Test]]:
    """At most so many, each to be run by itself. Tests that share a process stay together."""
    if count == 1:
        return [list(tests)]
    groups = defaultdict(list)
    for test in tests:
        groups[test.suite, test.kind == "faulty" or test.stem].append(test)
    together = list(groups.values())
    return [list(chain(*together[at::count])) for at in range(min(count, len(together)))]


def output_digest(loaded: LoadedAssignment, printed: bytes, *others: object) -> str:
    return digest(ascii(lines_of(printed, loaded.rules)), *others)[:12]


def _is_final(evaluation: Evaluation | None) -> bool:
    return evaluation is not None and evaluation.verdict != "grader-error"


def _run(
    workspace: Workspace, loaded: LoadedAssignment, wanted: Mapping[str, list[Test]]
) -> Iterator[tuple[list[NewEvaluation], bool]]:
    sandbox, digests = workspace.sandbox(loaded), test_digests(loaded)

    def do(job: _Job) -> tuple[list[NewEvaluation], bool]:
        try:
            outcomes, failed = try_tests(sandbox, job.files, loaded, job.tests), False
        except SandboxError as error:
            outcomes, failed = [JudgedRun("grader-error", Run(), str(error))] * len(job.tests), True
        return [
            NewEvaluation(
                job.program,
                digests[test.label],
                _summary(loaded, test, outcome, sandbox.name),
                feedback_for(loaded, test, outcome, job.files),
            )
            for test, outcome in zip(job.tests, outcomes, strict=True)
        ], failed

    # A job shares one warm-up, so a program is split only to keep every core busy.
    pieces, order = ceil(sandbox.jobs / len(wanted)), list(wanted)
    label = f"{loaded.assignment.id}: grading"
    split = {program: in_pieces(tests, pieces) for program, tests in wanted.items()}
    with workspace.options.listener.progress(label, sum(map(len, split.values()))) as advance:
        for start in range(0, len(order), PROGRAMS_AT_ONCE):
            jobs = [
                _Job(program, workspace.ledger.files(program), piece)
                for program in order[start : start + PROGRAMS_AT_ONCE]
                for piece in split[program]
            ]
            for done in sandbox.map(do, jobs):
                yield done
                advance()


def _save(workspace: Workspace, loaded: LoadedAssignment, new: Sequence[NewEvaluation]) -> None:
    """Should another command have been quicker, its verdict stands."""
    ledger, name = workspace.ledger, loaded.assignment.id

    def is_news(one: NewEvaluation) -> bool:
        before = known[one.program].get(one.test)
        if before is None:
            return True
        if one.evaluation.verdict == "grader-error":  # it never replaces a verdict
            return not _is_final(before) and before.cause != one.evaluation.cause
        return not _is_final(before) or not workspace.options.cache

    with ledger.writing():
        known = ledger.evaluations(name, {one.program for one in new})
        ledger.add_evaluations(name, workspace.sandbox(loaded).python, filter(is_news, new))


def _summary(loaded: LoadedAssignment, test: Test, outcome: JudgedRun, sandbox: str) -> Evaluation:
    run, verdict = outcome.run, outcome.verdict
    cause = output = ""
    if verdict == "wrong-output" and test.kind not in ("faulty", "rules"):
        others = [run.notes, run.stderr] if test.case.driver else []
        output = output_digest(loaded, run.stdout, *others, *run.files)
    elif verdict in ("grader-error", "wrong-output"):
        cause = outcome.message
    elif verdict == "compile-error":
        cause = "the compiler went over a limit" if run.noted("over") else ""
    elif run.exceeded in ("wall", "disk", "threads"):
        cause = run.exceeded
    elif verdict == "runtime-error" and run.refused:
        cause = REFUSED.get(run.refused, run.uncaught)
    elif verdict in ("runtime-error", "syntax-error"):
        ending = f"signal {-run.exit_status}" if run.exit_status < 0 else f"exit {run.exit_status}"
        cause = CAUSES.get(run.uncaught, run.uncaught or ending)
    return Evaluation(verdict, round(run.cpu_seconds, 4), cause, output, sandbox)
