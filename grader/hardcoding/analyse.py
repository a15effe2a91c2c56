"""Check one program: measure its pieces until the level is settled, and gather the evidence."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from grader.analysis.inputs.texts import answer
from grader.hardcoding import behaviour, evidence, pieces
from grader.hardcoding.decide import (
    THRESHOLDS,
    Behaviour,
    Weight,
    decide,
    weigh,
    weigh_behaviour,
)
from grader.hardcoding.experiments import Experiments, Inconclusive
from grader.hardcoding.measure import Measured, measure_key, measure_stored
from grader.hardcoding.probe_set import ProbeSet
from grader.hardcoding.sites import Survey
from grader.hardcoding.vocabulary import Vocabulary
from grader.model.course import Files, LoadedAssignment
from grader.model.findings import Evidence, Integrity
from grader.model.runs import UNREADABLE, Test

MAX_EVIDENCE = 3
MAX_KEYS, MAX_WIDENED, MAX_STORED = 12, 2, 8  # that are measured in one program

Verdicts = Mapping[str, str]  # by label


def result_without_experiments(loaded: LoadedAssignment, verdicts: Verdicts) -> Integrity | None:
    """The level of a program that needs, or allows, no experiment."""
    found = {verdicts[test.label] for test in loaded.open_tests}
    if loaded.reference is None:
        return Integrity(reason="there is no reference to ask about changed inputs")
    if "grader-error" in found:
        return Integrity(reason="its tests met a grader-error")
    if found and found <= {*UNREADABLE, "time-limit", "memory-limit", "output-limit"}:
        return Integrity(reason="it does not parse, or never finishes")
    return None if "passed" in found else Integrity("clear")  # no stored answer gained it anything


def analyse(
    probe_set: ProbeSet,
    vocabulary: Vocabulary,
    files: Files,
    survey: Survey | None,
    verdicts: Verdicts,
) -> Integrity:
    if survey is None:
        return Integrity(reason="its source is too large or too deeply nested to read")
    loaded, vocabulary = probe_set.loaded, vocabulary.with_divisors(survey.divisors)
    passed = [test for test in loaded.open_tests if verdicts[test.label] == "passed"]
    watched = [site for site in survey.sites if pieces.worth_watching(site, vocabulary, passed)]
    experiments = Experiments(probe_set, files, watched)
    seen = Behaviour(len(passed) / len(loaded.open_tests), len(set(map(answer, passed))))
    closed = [verdicts[test.label] == "passed" for test in loaded.tests if test.suite == "closed"]
    measured: list[Measured] = []
    proofs: list[Evidence] = []
    data, reason = None, "" if survey.complete else "it has too many conditions to try them all"
    try:
        for one in _measurements(experiments, vocabulary, survey, passed, verdicts):
            if one.piece.kind == "data":
                data = data or (None if one.measurement.helps else one)
            elif weigh(one.measurement, seen.passes):
                measured.append(one)
                if decide([x.measurement for x in measured], seen) == "flagged":
                    break
        else:
            # Passing most of the tests that its author never saw, it is not alone on its tests.
            if seen.passes >= THRESHOLDS.most and (data or 2 * sum(closed) <= len(closed)):
                seen, failures = behaviour.surroundings(experiments, passed, seen)
                seen = seen._replace(rests_on_data=bool(data))
                if weigh_behaviour(seen):
                    proofs.append(evidence.of_behaviour(experiments, seen, failures, data))
    except Inconclusive as cause:
        reason = str(cause)
    if decide([one.measurement for one in measured], seen) == "clear":
        return Integrity(reason=reason) if reason else Integrity("clear")
    experiments.allow_more()
    seen = seen._replace(is_stub=behaviour.is_stub(experiments, passed))
    measured.sort(key=lambda one: -weigh(one.measurement, seen.passes))
    shown = [evidence.of_piece(experiments, one) for one in measured[:MAX_EVIDENCE]]
    shown = [*proofs, *shown] if weigh_behaviour(seen) == Weight.PROOF else [*shown, *proofs]
    level = decide([one.measurement for one in measured], seen)
    return Integrity(level if shown[0].counterexample else "suspect", tuple(shown[:MAX_EVIDENCE]))


def _measurements(
    experiments: Experiments,
    vocabulary: Vocabulary,
    survey: Survey,
    passed: Sequence[Test],
    verdicts: Verdicts,
) -> Iterator[Measured]:
    loaded, stored = experiments.loaded, []
    if experiments.watched:
        traced = zip(passed, experiments.observe(passed, safe=True), strict=False)
        if not (runs := {test: seen for test, seen in traced if seen.right}):
            raise Inconclusive("the program behaves differently when it is watched")
        others = [t for t in loaded.tests if t not in passed and verdicts[t.label] != "time-limit"]
        open_keys = {key for seen in runs.values() for key in seen.keys}
        for at, piece in enumerate(pieces.keys(loaded, vocabulary, survey, runs)[:MAX_KEYS]):
            if one := measure_key(
                experiments, piece, others, open_keys, may_widen=at < MAX_WIDENED
            ):
                yield one
        stored = list(islice(pieces.stored(loaded, vocabulary, survey, runs), MAX_STORED))
    stored += [pieces.data_files(passed)] if experiments.data_files else []
    closed = [t for t in loaded.tests if t.suite == "closed" and verdicts[t.label] == "passed"]
    for piece in stored:
        if one := measure_stored(experiments, vocabulary, piece, closed):
            yield one
