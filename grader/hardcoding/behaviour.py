"""Measure a program from outside. Nothing here depends on its language."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from grader.analysis.inputs.texts import alike, answer
from grader.hardcoding.decide import ENOUGH_INPUTS, Behaviour
from grader.hardcoding.experiments import Experiments, Observation
from grader.hardcoding.pieces import is_an_example, is_written_in
from grader.hardcoding.probe_set import NEAR, Probe
from grader.hardcoding.sites import Survey
from grader.hardcoding.vocabulary import Vocabulary
from grader.model.runs import Test

MAX_TESTS = 10


class Trial(NamedTuple):
    test: Test  # the open one that it is near
    probe: Probe
    seen: Observation


def from_outside(
    experiments: Experiments,
    vocabulary: Vocabulary,
    survey: Survey,
    passed: Sequence[Test],
    keyed: Sequence[Test],
    stored: Sequence[Test],
) -> tuple[Behaviour, list[Trial]]:
    """Try inputs near the open tests that it passes.

    Of those, `keyed` have an unearned key, and `stored` need data that serves nothing else.
    """
    loaded = experiments.loaded
    passes = len(passed) / len(loaded.open_tests)
    trials = _surroundings(
        experiments, [*dict.fromkeys([*stored, *passed])], passes == 1 or bool(stored)
    )
    recited: Sequence[Test] = []
    around_stored = [one.seen.right for one in trials if one.test in stored]
    if len(around_stored) >= ENOUGH_INPUTS and 2 * sum(around_stored) < len(around_stored):
        recited = stored
    elif _works_nothing_out(experiments, passed, trials):
        trials = _surroundings(experiments, passed, False, NEAR)  # it must hold of many
        if _works_nothing_out(experiments, passed, trials):
            # A wrong program gives a label as readily as one that has it by heart.
            recited = [test for test in passed if not vocabulary.is_a_label(answer(test))]
    # A program that never reads its input may have the example's written in it.
    written = [test for test in passed if is_written_in(survey, test, loaded)]
    program = Behaviour(
        passes,
        recited=len(set(map(answer, recited))),
        knows_only_examples=passes < 1
        and _knows_only_examples(experiments, passed, trials, [*keyed, *recited, *written]),
        is_stub=len({*map(answer, passed)}) == 1
        and all(alike(answer(passed[0]), one.seen.result, loaded.rules) for one in trials),
        near=len(trials),
        failures=sum(not one.seen.right for one in trials),
    )
    return program, trials


def is_new(experiments: Experiments, test: Test) -> bool:
    """Tell whether its answer is that of no open test."""
    loaded = experiments.loaded
    return not any(alike(answer(one), answer(test), loaded.rules) for one in loaded.open_tests)


def _surroundings(
    experiments: Experiments, passed: Sequence[Test], is_thorough: bool, each: int = ENOUGH_INPUTS
) -> list[Trial]:
    """Stop when half are right or, unless `is_thorough`, at the first new answer that is."""
    tests, trials = passed[:MAX_TESTS], list[Trial]()
    has_two_answers = len(set(map(answer, experiments.loaded.open_tests))) == 2
    each = max(each, 2 * ENOUGH_INPUTS // len(tests))
    for test in tests:
        # With only two answers, a changed one is right by chance too often to single out.
        probes = [one for one in experiments.probe_set.near(test) if one.differs or has_two_answers]
        trials += [Trial(test, *pair) for pair in experiments.around(probes[:each])]
        right = [one.probe.test for one in trials if one.seen.right]
        works_one_out = any(is_new(experiments, one) for one in right)
        if 2 * len(right) >= each * len(tests) or (works_one_out and not is_thorough):
            break
    return trials


def _works_nothing_out(
    experiments: Experiments, passed: Sequence[Test], trials: Sequence[Trial]
) -> bool:
    """Tell whether it meets inputs that have new answers with open answers and one fallback."""
    rules, new = experiments.loaded.rules, [x for x in trials if is_new(experiments, x.probe.test)]
    if len(new) < ENOUGH_INPUTS or 2 * len(new) < len(trials) or any(x.seen.right for x in new):
        return False
    results = {one.seen.result for one in trials}
    fallbacks = [x for x in results if not any(alike(answer(test), x, rules) for test in passed)]
    return len(fallbacks) <= 1


def _knows_only_examples(
    experiments: Experiments,
    passed: Sequence[Test],
    trials: Sequence[Trial],
    recognised: Sequence[Test],
) -> bool:
    """Tell whether it has one usual answer, and apart from that only the statement's examples."""
    loaded, results = experiments.loaded, Counter(one.seen.result for one in trials)
    usual = max(results, key=results.__getitem__, default="")
    if any(x.seen.right and x.probe.differs and x.seen.result != usual for x in trials):
        return False
    unusual = [test for test in passed if not alike(answer(test), usual, loaded.rules)]
    if not all(is_an_example(test, loaded) for test in unusual):
        return False
    return any(is_an_example(test, loaded) for test in recognised)
