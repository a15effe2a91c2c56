"""Expected outputs come from the reference, and are held against it before any grading."""

from collections.abc import Sequence

from msgspec.structs import replace

from grader.course.suites import expected_files
from grader.files import write_whole
from grader.judge.verdict import failure, judge
from grader.model.attempts import digest
from grader.model.course import Course, Task
from grader.model.errors import GraderError, UsageError
from grader.model.runs import Run, Test, as_saved
from grader.workflows.desk import DEFAULTS, Desk, Options, chosen, open_desk
from grader.workflows.testing import run_tests, try_out


def generate(
    course: Course, assignment: str | None = None, options: Options = DEFAULTS
) -> dict[str, list[str]]:
    """Write every expected output. Returns, by assignment, the tests whose output changed."""
    changed = {}
    with open_desk(course, options) as desk:
        for task in map(desk.task, chosen(course, assignment)):
            name = task.assignment.id
            if task.reference is None:
                if assignment or any(test.expected is None for test in task.tests):
                    raise UsageError(f"There is no reference/{name}/main.py to generate from.")
                desk.warn(f"{name} has no reference, so its expected outputs stay as they are.")
                continue
            fresh = answered(desk, task, task.tests)
            # An output that a checker still accepts stays, though the reference may vary.
            valid = _accepted(desk, task) if task.rules.checker else set()
            different = [
                new
                for old, new in zip(task.tests, fresh, strict=True)
                if old.expected != new.expected and old.label not in valid
            ]
            save(desk, task, different)
            changed[name] = [test.label for test in different]
    return changed


def current_task(desk: Desk, assignment: str) -> Task:
    """The assignment, with missing outputs generated and the others shown to be current."""
    task = desk.task(assignment)
    missing = [test for test in task.tests if test.expected is None]
    if missing and task.reference is None:
        raise UsageError(
            f"suites/{assignment}/{missing[0].label} has no expected output, and there is no "
            f"reference/{assignment}/main.py to write it. Add either."
        )
    if missing:
        fresh = {test.label: test for test in answered(desk, task, missing)}
        save(desk, task, list(fresh.values()))
        desk.warn(f"{assignment}: generated {len(fresh)} expected output(s) from the reference.")
        task = replace(task, tests=tuple(fresh.get(test.label, test) for test in task.tests))
    if (reference := task.reference) is not None:
        key = digest(reference)
        results = run_tests(desk, task, [key], lambda _: reference, "reference")[key]
        stale = [t for t, one in zip(task.tests, results, strict=True) if one.verdict != "passed"]
        # Running these again tells a stale output from a broken reference, or a passing mishap.
        answered(desk, task, stale)
        valid = _accepted(desk, task) if stale else set()
        if labels := [test.label for test in stale if test.label not in valid]:
            raise GraderError(
                f"suites/{assignment}: the expected output of {', '.join(labels)} is not what the "
                "reference gives now. Nothing was graded. If the reference is right, run "
                f"`grader generate -a {assignment}`."
            )
    return task


def answered(desk: Desk, task: Task, tests: Sequence[Test]) -> list[Test]:
    """The tests with the reference's outputs. Refuses one that fails or does not repeat itself."""
    sandbox = desk.sandbox(task)
    place = f"reference/{task.assignment.id}/main.py"

    def answer(test: Test) -> Test:
        runs = sandbox.run(task.reference or {}, [test.case] * 2)
        for run in runs:
            if verdict := failure(run, test.exit_status):
                raise GraderError(f"{place} fails on {test.label}: {verdict}{_detail(run, test)}")
        if runs[0].stdout != runs[1].stdout and not task.rules.checker:
            raise GraderError(
                f"{place} does not repeat itself on {test.label}. Seed its random numbers, "
                "or add a checker.py if more than one answer is right."
            )
        if not _is_text(runs[0].stdout):
            raise GraderError(f"{place} prints bytes that are not UTF-8 on {test.label}.")
        test = test._replace(expected=as_saved(runs[0].stdout))
        (outcome,) = judge([test], runs[1:], task.rules, sandbox.run)
        if outcome.verdict != "passed":
            cause = outcome.message or "it prints CRLF or a BOM, which suites cannot keep"
            raise GraderError(f"{place} does not pass {test.label}: {cause}")
        return test

    return list(sandbox.map(answer, tests))


def save(desk: Desk, task: Task, tests: Sequence[Test]) -> None:
    for test in [] if desk.options.dry_run else tests:
        for path in expected_files(desk.course.root, task.assignment.id, test):
            write_whole(path, test.expected or b"")


def _accepted(desk: Desk, task: Task) -> set[str]:
    """The tests whose stored output agrees with a run of the reference made just now."""
    sandbox = desk.sandbox(task)
    tests = [test for test in task.tests if test.expected is not None]
    outcomes = try_out(sandbox, task.reference or {}, tests, task.rules)
    stored = [Run(test.expected or b"", exit_status=test.exit_status) for test in tests]
    own = judge(tests, stored, task.rules, sandbox.run)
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
