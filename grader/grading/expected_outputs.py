"""Expected outputs come from the reference, and are held against it before any grading."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from grader.course.suites import expected_files
from grader.files import write_whole
from grader.grading.evaluate import try_tests
from grader.grading.workspace import (
    Workspace,
)
from grader.judge.run_tests import run_with_retries
from grader.judge.verdict import failure, judge
from grader.ledger.digests import test_digests
from grader.model.attempts import digest
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import GraderError, UsageError
from grader.model.runs import Run, Test, as_saved


def load_and_verify(workspace: Workspace, assignment: str) -> LoadedAssignment:
    """The assignment, with missing outputs generated and the others shown to be current."""
    loaded = workspace.load(assignment)
    missing = [test for test in loaded.tests if test.expected is None]
    if missing and loaded.reference is None:
        raise UsageError(
            f"suites/{assignment}/{missing[0].label} has no expected output, and there is no "
            f"reference/{assignment}/main.py to write it. Add either."
        )
    if missing:
        fresh = {test.label: test for test in answered_by_reference(workspace, loaded, missing)}
        save_outputs(workspace, loaded, list(fresh.values()))
        workspace.warn(
            f"{assignment}: generated {len(fresh)} expected output(s) from the reference."
        )
        loaded = replace(loaded, tests=tuple(fresh.get(test.label, test) for test in loaded.tests))
    if loaded.reference is not None:
        _verify(workspace, loaded, loaded.reference)
    return loaded


def _verify(workspace: Workspace, loaded: LoadedAssignment, reference: Files) -> None:
    sandbox, name = workspace.sandbox(loaded), loaded.assignment.id
    key = digest("reference", sandbox.name, sandbox.python, reference)
    digests, passed = test_digests(loaded), workspace.cached(key, set[str]) or set()
    tests = [test for test in loaded.tests if digests[test.label] not in passed]
    if not tests:
        return
    parts = [tests[at :: sandbox.jobs] for at in range(min(sandbox.jobs, len(tests)))]
    tried = sandbox.map(lambda part: try_tests(sandbox, reference, loaded, part), parts)
    verdicts = dict(zip(chain(*parts), (one.verdict for one in chain(*tried)), strict=True))
    stale = [test for test in tests if verdicts[test] != "passed"]
    # Running these again tells a stale output from a broken reference, or a passing mishap.
    answered_by_reference(workspace, loaded, stale)
    valid = accepted_outputs(workspace, loaded) if stale else set()
    if labels := [test.label for test in stale if test.label not in valid]:
        raise GraderError(
            f"suites/{name}: the expected output of {', '.join(labels)} is not what the reference "
            f"gives now. Nothing was graded. If the reference is right, run `grader generate -a "
            f"{name}`."
        )
    workspace.cache.put([(key, passed | set(digests.values()))])


def answered_by_reference(
    workspace: Workspace, loaded: LoadedAssignment, tests: Sequence[Test]
) -> list[Test]:
    """The tests with the reference's outputs. Refuses one that fails or does not repeat itself."""
    sandbox = workspace.sandbox(loaded)
    place = f"reference/{loaded.assignment.id}/main.py"

    def answer(test: Test) -> Test:
        runs = run_with_retries(sandbox.run, loaded.reference or {}, [test.case] * 2)
        for run in runs:
            if verdict := failure(run, test.exit_status):
                raise GraderError(f"{place} fails on {test.label}: {verdict}{_detail(run, test)}")
        if runs[0].stdout != runs[1].stdout and not loaded.rules.checker:
            raise GraderError(
                f"{place} does not repeat itself on {test.label}. Seed its random numbers, "
                "or add a checker.py if more than one answer is right."
            )
        if not _is_text(runs[0].stdout):
            raise GraderError(f"{place} prints bytes that are not UTF-8 on {test.label}.")
        test = test._replace(expected=as_saved(runs[0].stdout))
        (outcome,) = judge([test], runs[1:], loaded.rules, sandbox.run)
        if outcome.verdict != "passed":
            cause = outcome.message or "it prints CRLF or a BOM, which suites cannot keep"
            raise GraderError(f"{place} does not pass {test.label}: {cause}")
        return test

    return list(sandbox.map(answer, tests))


def save_outputs(workspace: Workspace, loaded: LoadedAssignment, tests: Sequence[Test]) -> None:
    for test in [] if workspace.options.dry_run else tests:
        for path in expected_files(workspace.course.root, loaded.assignment.id, test):
            write_whole(path, test.expected or b"")


def accepted_outputs(workspace: Workspace, loaded: LoadedAssignment) -> set[str]:
    """The tests whose stored output agrees with a run of the reference made just now."""
    sandbox = workspace.sandbox(loaded)
    tests = [test for test in loaded.tests if test.expected is not None]
    outcomes = try_tests(sandbox, loaded.reference or {}, loaded, tests)
    stored = [Run(test.expected or b"", exit_status=test.exit_status) for test in tests]
    own = judge(tests, stored, loaded.rules, sandbox.run)
    return {
        test.label
        for test, *both in zip(tests, outcomes, own, strict=True)
        if all(outcome.verdict == "passed" for outcome in both)
    }


def _detail(run: Run, test: Test) -> str:
    if run.exceeded:
        return f" (over its {run.exceeded} limit)."
    errors = "\n".join(run.stderr.decode(errors="replace").splitlines()[-12:])
    if run.uncaught or run.exit_status < 0:
        return f"\n{errors}"
    advice = f"If that is right, put `exit_status: {run.exit_status}` in {test.name}.yaml."
    return f" (exit status {run.exit_status}). {advice}\n{errors}".rstrip()


def _is_text(data: bytes) -> bool:
    return data.decode(errors="replace").encode() == data
