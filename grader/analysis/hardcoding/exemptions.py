"""Innocent readings of a key. An honest program with a mistake elsewhere has keys too."""

from collections import Counter

from grader.analysis.hardcoding.candidates import UNMISTAKABLE, Candidate, is_shared
from grader.analysis.hardcoding.experiments import Experiments, Key, Observed, Seen, matching
from grader.analysis.inputs.probes import is_fast_test

MIN_USES = 3


def is_a_table(candidate: Candidate, near: Observed, open_keys: Counter[Key]) -> bool:
    """Do entries beside this key do real work, on inputs that no open test has?"""
    family = candidate.key.family
    used = {key for _, seen in near if seen.right for key in seen.keys if key.family == family}
    strangers = len(used - open_keys.keys())
    return 0 < strangers >= sum(key.family == family for key in open_keys) / 2


def is_a_gate(candidate: Candidate, without: Seen, near: Observed) -> bool:
    """Does the key only admit an input to a real algorithm, as a list of known names does?"""
    changed = [seen.right for probe, seen in matching(candidate.key, near) if probe.differs]
    crashes = without.outcome.verdict == "runtime-error"
    return crashes and candidate.bits < UNMISTAKABLE and sum(changed) >= max(2, len(changed) / 4)


def is_a_rule(key: Key, near: Observed) -> bool:
    """Is the program right on the other inputs that this key matches?"""
    fired = matching(key, near)
    changed = [seen.right for probe, seen in fired if probe.differs]
    always = len(fired) >= 3 and all(seen.right for _, seen in fired)
    return always or 2 * sum(changed) >= max(1, len(changed))


def is_a_case(experiments: Experiments, candidate: Candidate, near: Observed, covers: bool) -> bool:
    """Does the key do good work nearby, as 31/12 does, while the mistake lies elsewhere?"""
    fired = matching(candidate.key, near)
    mostly_right = 2 * sum(seen.right for _, seen in near) > len(near)
    # Passing every open test while failing most inputs around one is the mark of a patch.
    if experiments.passes_open and not mostly_right:
        return False
    modest = candidate.bits < UNMISTAKABLE
    changed = [seen.right for probe, seen in fired if probe.differs]
    enough = MIN_USES if experiments.passes_open else 1
    if modest and sum(changed) >= enough and sum(changed) > 0.75 * len(changed):
        return True
    if covers or (candidate.held and not modest) or not all(seen.right for _, seen in fired):
        return False
    without = experiments.around([probe for probe, _ in fired], candidate.switch)
    return sum(not seen.right for _, seen in without) >= MIN_USES


def serves_other_tests(experiments: Experiments, candidate: Candidate) -> bool:
    """Do many open tests match it, failed ones included, or does it earn a test never seen?"""
    loaded = experiments.probe_set.loaded
    tests = [test for test in loaded.tests if is_fast_test(loaded, test)]
    runs = zip(tests, experiments.observe(tests), strict=False)
    matched = [(test, seen) for test, seen in runs if candidate.key in seen.keys]
    opened = sum(test.suite == "open" for test, _ in matched)
    earned = [test for test, seen in matched if test.suite == "closed" and seen.right]
    return is_shared(opened, len(loaded.open_tests), candidate.bits) or any(
        not seen.right for seen in experiments.observe(earned, candidate.switch)
    )
