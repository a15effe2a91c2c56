"""Turn inputs into tests, by asking the instructor's programs about them."""

import shlex
from collections.abc import Sequence
from functools import partial

from grader.judge.verdict import failure, judge
from grader.kinds.base import run_inputs
from grader.kinds.registry import run_tests
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import SandboxError
from grader.model.runs import JudgedRun, Run, Test, TestInput
from grader.sandbox.contract import Sandbox

BATCH = 48


def is_fast_test(loaded: LoadedAssignment, test: Test) -> bool:
    """Tests that sleep or never end cost too much time to be varied."""
    can_sleep = any(b"sleep" in source for source in (loaded.reference or {}).values())
    return not test.case.first_lines and not (can_sleep and test.case.limits.wall_seconds)


def generated(sandbox: Sandbox, loaded: LoadedAssignment, count: int) -> list[TestInput]:
    """Inputs from generate.py. In an assignment with no stdin, it prints arguments instead."""
    if loaded.generator is None:
        return []

    limits = loaded.assignment.limits
    orders = [
        TestInput(args=(str(seed),), limits=limits._replace(cpu_seconds=10))
        for seed in range(count)
    ]
    texts = dict.fromkeys(
        run.stdout for run in sandbox.run(loaded.generator, orders) if not failure(run, 0)
    )
    cases = [test.case for test in loaded.tests if test.kind == "program"]
    if not cases:
        return []
    like = cases[0]._replace(stdin=b"", args=(), limits=limits, first_lines=0)
    if any(case.stdin for case in cases):
        return [like._replace(stdin=text) for text in texts]
    return [like._replace(args=tuple(shlex.split(x.decode(errors="replace")))) for x in texts]


def answered(
    sandbox: Sandbox, loaded: LoadedAssignment, tests: Sequence[Test], cpu_seconds: float
) -> list[Test]:
    """Those that validate.py and the reference accept, with the reference's outputs.

    Stops once the reference has used `cpu_seconds`.
    """
    accepted = []
    done = 0
    while done < len(tests) and cpu_seconds > 0:
        size = max(1, min(BATCH, int(cpu_seconds / tests[done].case.limits.cpu_seconds)))
        batch = list(tests[done : done + size])
        done += size
        if loaded.validator:
            verdicts = sandbox.run(loaded.validator, [TestInput(*test.case[:3]) for test in batch])
            batch = [test for test, run in zip(batch, verdicts, strict=True) if not failure(run, 0)]
        runs = run_inputs(sandbox.run, loaded.reference or {}, [test.case for test in batch], False)
        for test, run in zip(batch, runs, strict=True):
            cpu_seconds -= test.case.limits.wall if run.exceeded == "wall" else run.cpu_seconds
            # Near the limit, a slower right program would fail by chance.
            if (
                not failure(run, test.exit_status)
                and run.cpu_seconds < test.case.limits.cpu_seconds / 2
            ):
                accepted.append(test._replace(expected=run.stdout, outputs=run.files))
    return accepted


def tried(
    sandbox: Sandbox,
    loaded: LoadedAssignment,
    files: Files,
    tests: Sequence[Test],
    prelude: str = "",
) -> list[JudgedRun]:
    """Whole programs get no second try at the CPU limit: experiments meet many endless ones."""
    if all(test.kind == "program" for test in tests):
        traced = partial(sandbox.run, prelude=prelude)
        runs = run_inputs(traced, files, [test.case for test in tests], False)
        outcomes = judge(tests, runs, loaded.rules, sandbox.run)
    else:

        def execute(program: Files, cases: Sequence[TestInput]) -> list[Run]:
            return sandbox.run(program, cases, "" if "checker.py" in program else prelude)

        outcomes = run_tests(execute, files, tests, loaded.rules)
    if broken := next((one for one in outcomes if one.verdict == "grader-error"), None):
        raise SandboxError(broken.message)
    return outcomes
