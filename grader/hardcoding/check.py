"""Look for hard-coding in programs, skipping what the cache already knows.

A program's finding depends on it and on the assignment alone, and never on a classmate's.
"""

import re
from collections.abc import Mapping, Sequence
from math import ceil

from msgspec.structs import replace

from grader.analysis.inputs.probes import is_fast_test
from grader.grading.evaluate import evaluate
from grader.grading.runner import Runner
from grader.languages.registry import compiled, is_source
from grader.ledger.digests import suites_digest, test_digests
from grader.ledger.store import Ledger
from grader.model.attempts import digest
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import SandboxError
from grader.model.findings import Integrity
from grader.model.results import TestResult
from grader.term.histories import Students
from grader.term.standings import standings
from grader.term.term import Term
from grader.views.first_appearance import attempts_around

OUR_FAULT = "an experiment could not be run: "  # such a result is not kept
NOT_COVERED = "its open tests are pytest files, use `match`, sleep or never end"
AT_ONCE = 200


def check_students(
    term: Term, runner: Runner, loaded: LoadedAssignment, students: Students
) -> None:
    """Check the attempts that count, where their results are on today's tests."""
    suites, counted, results = suites_digest(loaded), [], {}
    for standing in standings(term, loaded.assignment.id, students).values():
        numbered = standing.counted
        result = standing.results.get(numbered.attempt.id) if numbered else None
        if numbered and result and result.suites == suites:
            counted.append((standing.history.attempts, numbered))
            results[numbered.attempt.program] = result.checks
    if not results:
        return
    findings = _check_programs(term.ledger, runner, loaded, results)
    # So that the reports can tell in which attempt the test began to pass.
    earlier = {
        each.attempt.program
        for attempts, numbered in counted
        for evidence in findings[numbered.attempt.program].evidence
        for each in attempts_around(term.ledger, attempts, numbered, evidence)
    }
    evaluate(term.ledger, runner, loaded, earlier - results.keys())


def _check_programs(
    ledger: Ledger,
    runner: Runner,
    loaded: LoadedAssignment,
    results: Mapping[str, Sequence[TestResult]],
) -> dict[str, Integrity]:
    """Record a finding for each program, and return them."""
    sandbox, name = runner.sandbox(loaded), loaded.assignment.id
    own = loaded.reference, loaded.generator, loaded.validator, loaded.solutions, loaded.starter
    scope = digest(sandbox.name, sandbox.python, test_digests(loaded), own, loaded.statements)
    keys = {p: digest(scope, p, [test.verdict for test in tests]) for p, tests in results.items()}
    kept = runner.all_cached(keys.values(), Integrity)
    levels = {program: kept[key] for program, key in keys.items() if key in kept}
    unknown = sorted(results.keys() - levels.keys())
    if waiting := {p: {test.label: test.verdict for test in results[p]} for p in unknown}:
        try:
            levels |= _examine(ledger, runner, loaded, waiting, scope, keys)
        except SandboxError as error:
            runner.warn(f"{name}: the hard-coding check could not finish: {error}")
            levels |= dict.fromkeys(waiting, Integrity(reason=f"{OUR_FAULT}{error}"))
    with ledger.writing():
        before = ledger.verdicts.findings(name, levels)
        news = {
            program: level
            for program, level in levels.items()
            if level != before.get(program)
            and not (program in before and level.reason.startswith(OUR_FAULT))
        }
        ledger.verdicts.add_findings(name, news)
    return levels


def _examine(
    ledger: Ledger,
    runner: Runner,
    whole: LoadedAssignment,
    verdicts: Mapping[str, Mapping[str, str]],
    scope: str,
    keys: Mapping[str, str],
) -> dict[str, Integrity]:
    from grader.analysis.inputs.calls import spelled_out
    from grader.hardcoding.analyse import analyse, result_without_experiments
    from grader.hardcoding.probe_set import Probe, ProbeSet
    from grader.hardcoding.surveys import survey
    from grader.hardcoding.vocabulary import Vocabulary

    # Only where the reference can answer a changed input.
    tests = (t for t in whole.tests if t.kind in ("program", "calls") and not t.match)
    loaded = replace(
        whole, tests=tuple(spelled_out(whole, t) for t in tests if is_fast_test(whole, t))
    )
    if whole.reference is not None and whole.open_tests and not loaded.open_tests:
        return dict.fromkeys(verdicts, Integrity(reason=NOT_COVERED))
    levels = {p: one for p in verdicts if (one := result_without_experiments(loaded, verdicts[p]))}
    if not (waiting := [program for program in verdicts if program not in levels]):
        return levels
    sandbox = runner.sandbox(whole)
    callers = {one.source for one in whole.tests}
    callers |= {text for one in whole.tests for name, text in one.case.files if compiled(name)}
    called = sorted(
        {x for one in callers for x in re.findall(r"\w+", one.decode(errors="replace"))}
    )
    # One in a language that the assignment has no use for says nothing of what it calls for.
    solutions = [x for x in loaded.solutions.values() if is_source(min(x), loaded.languages)]
    instructors = [loaded.reference or {}, loaded.starter, loaded.given, *solutions]
    probes = runner.cached(f"{scope}/probes", dict[str, list[Probe]]) or {}
    probe_set, made = ProbeSet(sandbox, loaded, probes), len(probes)

    def files(program: str) -> Files:
        return {n: x for n, x in ledger.files(program).items() if n not in loaded.given}

    with runner.progress(f"{loaded.assignment.id}: hard-coding", len(waiting)) as advance:
        for start in range(0, len(waiting), AT_ONCE):
            part = waiting[start : start + AT_ONCE]
            every = [*instructors, *map(files, part)]
            size = ceil(len(every) / min(sandbox.jobs, len(part)))
            shares = [every[at : at + size] for at in range(0, len(every), size)]
            surveys = [
                x
                for share in sandbox.map(
                    lambda s: survey(sandbox, whole.assignment, s, called), shares
                )
                for x in share
            ]
            vocabulary = Vocabulary.of_assignment(loaded, surveys[: len(instructors)])

            def analysed(at: int) -> Integrity:
                try:
                    own = every[at], surveys[at], verdicts[part[at - len(instructors)]]  # noqa: B023
                    return analyse(probe_set, vocabulary, *own)  # noqa: B023
                except Exception as error:  # whatever one program provokes, the rest are checked
                    return Integrity(reason=f"{OUR_FAULT}{error!r}")

            found = sandbox.map(analysed, range(len(instructors), len(every)))
            try:
                for program, level in zip(part, found, strict=True):
                    levels[program] = level
                    advance()
            finally:
                sound = (p for p in part if p in levels and OUR_FAULT not in levels[p].reason)
                runner.cache.put([(keys[program], levels[program]) for program in sound])
    if len(probes) > made:
        runner.cache.put([(f"{scope}/probes", probes)])
    return levels
