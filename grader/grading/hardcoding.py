"""Look for hard-coding in a class's programs, skipping what the cache already knows."""

from collections.abc import Mapping, Sequence

from grader import __version__
from grader.grading.workspace import Workspace
from grader.model.attempts import digest
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import SandboxError
from grader.model.results import Integrity, TestResult

Results = Mapping[str, Sequence[TestResult]]

OUR_FAULT = "an experiment could not be run: "  # such a result is not kept
SAMPLE = 40  # programs that pass everything, to learn from
PANEL = 5
SURVEYED_AT_ONCE = 20
AT_ONCE = 400


def examine(
    workspace: Workspace, loaded: LoadedAssignment, results: Results
) -> dict[str, Integrity]:
    """Each program's level, by its digest."""
    sandbox = workspace.sandbox(loaded)
    scope = digest(
        __version__,
        sandbox.name,
        sandbox.python,
        loaded.tests,
        loaded.rules,
        loaded.reference,
        loaded.generator,
        loaded.validator,
    )
    verdicts = {program: [test.verdict for test in tests] for program, tests in results.items()}
    whole_class = digest(scope, verdicts)
    if levels := workspace.recall(whole_class, dict[str, Integrity]):
        return levels
    try:
        levels = _examine(workspace, loaded, results, scope)
    except SandboxError as error:
        workspace.warn(f"{loaded.assignment.id}: the hard-coding check could not finish: {error}")
        return dict.fromkeys(results, Integrity(reason=str(error)))
    if not any(level.reason.startswith(OUR_FAULT) for level in levels.values()):
        workspace.cache.put([(whole_class, levels)])
    return levels


def _examine(
    workspace: Workspace, loaded: LoadedAssignment, results: Results, scope: str
) -> dict[str, Integrity]:
    from grader.analysis.hardcoding.analyse import analyse, result_without_experiments
    from grader.analysis.hardcoding.experiments import answer, given
    from grader.analysis.hardcoding.probe_set import ProbeSet
    from grader.analysis.hardcoding.sites import Survey, survey
    from grader.analysis.hardcoding.vocabulary import Vocabulary

    sandbox, files = workspace.sandbox(loaded), workspace.ledger.files
    levels = {
        p: level
        for p, tests in results.items()
        if (level := result_without_experiments(loaded, tests))
    }
    waiting = sorted(results.keys() - levels.keys())
    if not waiting:
        return levels

    def surveyed(programs: Sequence[str]) -> dict[str, Survey | None]:
        size = max(1, min(SURVEYED_AT_ONCE, -(-len(programs) // sandbox.jobs)))
        batches = [
            list(map(files, programs[at : at + size])) for at in range(0, len(programs), size)
        ]
        found = [
            one for batch in sandbox.map(lambda b: survey(sandbox, b), batches) for one in batch
        ]
        return dict(zip(programs, found, strict=True))

    right = [p for p in waiting if all(test.verdict == "passed" for test in results[p])][:SAMPLE]
    sample = {program: found for program, found in surveyed(right).items() if found}
    own = survey(sandbox, [loaded.reference or {}, *loaded.solutions.values()])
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
        if kept := workspace.recall(key(program), Integrity):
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
