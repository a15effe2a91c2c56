"""Look for hard-coding in a class's programs, skipping what the cache already knows."""

from collections.abc import Mapping, Sequence
from math import ceil

from msgspec.structs import replace

from grader.grading.queries import recorded_grades
from grader.grading.workspace import Workspace
from grader.ledger.digests import test_digests
from grader.model.attempts import digest
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import SandboxError
from grader.model.results import Integrity, TestResult

Results = Mapping[str, Sequence[TestResult]]

OUR_FAULT = "an experiment could not be run: "  # such a result is not kept
NOT_COVERED = "the check covers only tests that compare what a whole program prints"
SAMPLE = 40  # programs that pass everything, to learn from
PANEL = 5
SURVEYED_AT_ONCE = 20
AT_ONCE = 400


def check_hardcoding(
    workspace: Workspace, loaded: LoadedAssignment, results: Results, whole_class: bool
) -> None:
    """Record a finding for each program. It is judged beside a sample of the class's right ones."""
    sandbox, name = workspace.sandbox(loaded), loaded.assignment.id
    instructors = (
        loaded.reference,
        loaded.generator,
        loaded.validator,
        loaded.solutions,
        loaded.starter,
    )
    scope = digest(sandbox.name, sandbox.python, test_digests(loaded), instructors)
    right = {program for program, tests in results.items() if _all_passed(tests)}
    if not whole_class:
        kept = workspace.cache.get(f"{scope}/sample", set[str])
        right |= _right_programs(workspace, loaded) if kept is None else kept
    sample = sorted(right)[:SAMPLE]
    workspace.cache.put([(f"{scope}/sample", sample)])
    verdicts = {program: [test.verdict for test in tests] for program, tests in results.items()}
    key = digest(scope, verdicts, sample)
    if (levels := workspace.cached(key, dict[str, Integrity])) is None:
        try:
            levels = _examine(workspace, loaded, results, sample, scope)
        except SandboxError as error:
            workspace.warn(f"{name}: the hard-coding check could not finish: {error}")
            levels = dict.fromkeys(results, Integrity(reason=f"{OUR_FAULT}{error}"))
        if not any(level.reason.startswith(OUR_FAULT) for level in levels.values()):
            workspace.cache.put([(key, levels)])
    with workspace.ledger.writing():
        before = workspace.ledger.findings(name, levels)
        news = {
            program: level
            for program, level in levels.items()
            if level != before.get(program)
            and not (program in before and level.reason.startswith(OUR_FAULT))
        }
        workspace.ledger.add_findings(name, news)


def _covered(loaded: LoadedAssignment) -> LoadedAssignment:
    """With only the tests that are a whole run, from stdin and arguments to stdout."""
    tests = tuple(
        test
        for test in loaded.tests
        if test.kind == "program"
        and not (test.match or test.outputs)
        and dict(test.case.files) == loaded.given
    )
    return replace(loaded, tests=tests, rule_check=None)


def _all_passed(tests: Sequence[TestResult]) -> bool:
    return all(test.verdict == "passed" for test in tests)


def _right_programs(workspace: Workspace, loaded: LoadedAssignment) -> set[str]:
    results = recorded_grades(workspace, loaded, quietly=True).results
    return {
        one.counted.attempt.program for one in results if one.counted and _all_passed(one.tests)
    }


def _examine(
    workspace: Workspace,
    loaded: LoadedAssignment,
    results: Results,
    right: Sequence[str],
    scope: str,
) -> dict[str, Integrity]:
    from grader.analysis.hardcoding.analyse import analyse, result_without_experiments
    from grader.analysis.hardcoding.experiments import answer, given
    from grader.analysis.hardcoding.probe_set import ProbeSet
    from grader.analysis.hardcoding.sites import Survey, survey
    from grader.analysis.hardcoding.vocabulary import Vocabulary

    sandbox, covered = workspace.sandbox(loaded), _covered(loaded)
    if (loaded.open_tests and not covered.open_tests) or not covered.tests:
        return dict.fromkeys(results, Integrity(reason=NOT_COVERED))
    labels, loaded = {test.label for test in covered.tests}, covered
    results = {p: [one for one in tests if one.label in labels] for p, tests in results.items()}

    def files(program: str) -> Files:
        own = workspace.ledger.files(program)
        return {name: content for name, content in own.items() if name not in loaded.given}

    levels = {
        p: level
        for p, tests in results.items()
        if (level := result_without_experiments(loaded, tests))
    }
    waiting = sorted(results.keys() - levels.keys())
    if not waiting:
        return levels

    def surveyed(programs: Sequence[str]) -> dict[str, Survey | None]:
        size = max(1, min(SURVEYED_AT_ONCE, ceil(len(programs) / sandbox.jobs)))
        batches = [
            list(map(files, programs[at : at + size])) for at in range(0, len(programs), size)
        ]
        found = [
            one for batch in sandbox.map(lambda b: survey(sandbox, b), batches) for one in batch
        ]
        return dict(zip(programs, found, strict=True))

    sample = {program: found for program, found in surveyed(right).items() if found}
    own = survey(
        sandbox, [loaded.reference or {}, loaded.starter, loaded.given, *loaded.solutions.values()]
    )
    vocabulary = Vocabulary.of_task(
        [leaf for found in own if found for leaf in found.constants],
        [found.constants for found in sample.values()],
        [(given(test), answer(test)) for test in loaded.open_tests],
    )
    # The programs with the fewest strange constants are the likeliest to be simply right.
    plainest = sorted(sample, key=lambda p: sum(map(vocabulary.is_foreign, sample[p].constants)))
    panel = {**loaded.solutions, **{program: files(program) for program in plainest[:PANEL]}}
    probe_set = ProbeSet(sandbox, loaded, vocabulary, panel)
    scope = digest(scope, sorted(map(repr, vocabulary.terms)), panel)

    def analysed(order: tuple[str, Files, Survey | None, Sequence[TestResult]]) -> Integrity:
        try:
            return analyse(probe_set, *order)
        except Exception as error:  # whatever one program provokes, the class is still graded
            return Integrity(reason=f"{OUR_FAULT}{error!r}")

    def key(program: str) -> str:
        return digest(scope, program, [test.verdict for test in results[program]])

    for program in waiting:
        if kept := workspace.cached(key(program), Integrity):
            levels[program] = kept
    waiting = [program for program in waiting if program not in levels]
    with workspace.options.listener.progress(
        f"{loaded.assignment.id}: hard-coding", len(waiting)
    ) as advance:
        for start in range(0, len(waiting), AT_ONCE):
            part = waiting[start : start + AT_ONCE]
            surveys = {**sample, **surveyed([program for program in part if program not in sample])}
            orders = [(p, files(p), surveys[p], results[p]) for p in part]
            for program, level in zip(part, sandbox.map(analysed, orders), strict=True):
                levels[program] = level
                if not level.reason.startswith(OUR_FAULT):
                    workspace.cache.put([(key(program), level)])
                advance()
    return levels
