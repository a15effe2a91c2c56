"""Measure a program from outside. Nothing here depends on its language."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader.analysis.inputs.texts import alike, answer
from grader.hardcoding.decide import Behaviour
from grader.hardcoding.experiments import Experiments, Observation
from grader.hardcoding.probe_set import Probe
from grader.model.runs import Test

MAX_TESTS = 10
PROBES_PER_TEST = 4


class Failure(NamedTuple):
    test: Test  # the open one that it is near
    probe: Probe
    seen: Observation


def surroundings(
    experiments: Experiments, passed: Sequence[Test], so_far: Behaviour
) -> tuple[Behaviour, list[Failure]]:
    """Try a few inputs near each open test that it passes, until half of them are right."""
    tests, tried, failures = passed[:MAX_TESTS], 0, []
    for test in tests:
        # With only two answers, a changed one is right by chance too often to single out.
        probes = [
            one for one in experiments.probe_set.near(test) if one.differs or so_far.answers == 2
        ]
        near = experiments.around(probes[:PROBES_PER_TEST])
        tried += len(near)
        failures += [Failure(test, probe, seen) for probe, seen in near if not seen.right]
        if 2 * (tried - len(failures)) >= PROBES_PER_TEST * len(tests):
            break
    if tried < 2 * PROBES_PER_TEST:  # too few to say anything of
        return so_far, []
    rules = experiments.loaded.rules
    replays = sum(any(alike(answer(t), one.seen.result, rules) for t in passed) for one in failures)
    labels = so_far.answers == 2 or are_labels(experiments, (one.probe for one in failures))
    found = so_far._replace(near=tried, failures=len(failures), replays=replays, labels=labels)
    return found, failures


def are_labels(experiments: Experiments, probes: Iterable[Probe]) -> bool:
    """Are these inputs' answers mostly the few that open tests have too?"""
    known = set(map(answer, experiments.loaded.open_tests))
    among = [answer(one.test) in known for one in probes if one.differs]
    return 2 * sum(among) >= len(among)


def is_stub(experiments: Experiments, passed: Sequence[Test]) -> bool:
    """Does it give one test's answer whatever it is asked?"""
    test, rules = passed[0], experiments.loaded.rules
    if len(set(map(answer, passed))) > 1:
        return False
    others = [one.test for one in experiments.probe_set.near(test)[:PROBES_PER_TEST]]
    others += experiments.loaded.open_tests[:MAX_TESTS]
    return all(alike(answer(test), one.result, rules) for one in experiments.observe(others))
