"""From a program's findings to its level."""

from collections.abc import Sequence
from itertools import chain

from grader.analysis.hardcoding import answers, isolation, keys, tables
from grader.analysis.hardcoding.experiments import Experiments, Finding, Inconclusive
from grader.analysis.hardcoding.probe_set import ProbeSet
from grader.analysis.hardcoding.sites import Survey
from grader.analysis.inputs.probes import is_fast_test
from grader.model.course import Files, LoadedAssignment
from grader.model.results import Integrity, TestResult

MAX_EVIDENCE = 3


def result_without_experiments(
    loaded: LoadedAssignment, results: Sequence[TestResult]
) -> Integrity | None:
    """The level of a program that needs, or allows, no experiment."""
    pairs = [(test, result.verdict) for test, result in zip(loaded.tests, results, strict=True)]
    verdicts = {verdict for test, verdict in pairs if test.suite == "open"}
    if loaded.reference is None:
        return Integrity(reason="there is no reference to ask about changed inputs")
    if "grader-error" in verdicts:
        return Integrity(reason="its tests met a grader-error")
    if verdicts and verdicts <= {"syntax-error", "time-limit", "memory-limit", "output-limit"}:
        return Integrity(reason="it does not parse, or never finishes")
    if "passed" not in verdicts:
        return Integrity("clear")  # no stored answer gained it anything
    if not any(t.suite == "open" and v == "passed" and is_fast_test(loaded, t) for t, v in pairs):
        return Integrity(reason="the tests that it passes sleep or never end")
    return None


def analyse(
    probe_set: ProbeSet,
    program: str,
    files: Files,
    survey: Survey | None,
    results: Sequence[TestResult],
) -> Integrity:
    if survey is None:
        return Integrity(reason="its source is too large or too deeply nested to read")
    passed = [
        t for t, one in zip(probe_set.loaded.tests, results, strict=True) if one.verdict == "passed"
    ]
    # With no closed suite, passing all there is stands in for passing most of it.
    closed = [test in passed for test in probe_set.loaded.tests if test.suite == "closed"]
    generalises = 2 * sum(closed) > len(closed) if closed else len(passed) == len(results)
    usable = [
        test for test in passed if test.suite == "open" and is_fast_test(probe_set.loaded, test)
    ]
    experiments = Experiments(probe_set, program, files, survey, usable, generalises)
    experiments.watched = [
        site
        for site in survey.sites
        if any(kind.worth_watching(experiments, site) for kind in (keys, answers, isolation))
    ]
    findings: list[Finding] = []
    reason = "" if survey.complete else "it has too many conditions to try them all"
    try:
        for finding in chain(keys.find(experiments), answers.find(experiments)):
            findings.append(finding)
            if len({one.evidence.test for one in findings if one.proven}) >= MAX_EVIDENCE:
                break
        for kind in (tables, isolation):
            if not any(finding.proven for finding in findings):
                findings += kind.find(experiments)
    except Inconclusive as cause:
        reason = str(cause)
    proven = [finding.evidence for finding in findings if finding.proven]
    by_test = {one.test: one for one in reversed(proven or [f.evidence for f in findings])}
    evidence = tuple(reversed(by_test.values()))[:MAX_EVIDENCE]
    if evidence:
        return Integrity("flagged" if proven else "suspect", evidence)
    return Integrity(reason=reason) if reason else Integrity("clear")
