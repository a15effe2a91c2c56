"""Evidence of isolation: a program that passes open tests, and next to nothing around them.

This sees through any encoding, since it asks only whether a mass of stored data is in use.
"""

from collections.abc import Iterator

from grader.analysis.hardcoding.experiments import Experiments, Finding, Seen, answer
from grader.analysis.hardcoding.probe_set import Probe
from grader.analysis.hardcoding.sites import Site
from grader.model.runs import Test

BULK = 80  # bits of surprise: more than a message or two
MIN_ANSWERS = 3
MANY_ANSWERS = 4  # this many are not hit by chance by a program that is wrong all around them
MIN_PROBES = 8
PROBES_PER_TEST = 4
MAX_TESTS = 10
MAX_SITES = 4


def worth_watching(experiments: Experiments, site: Site) -> bool:
    return _bulk(experiments, site) >= BULK / 4 or (
        site.kind == "literal" and not experiments.generalises
    )


def find(experiments: Experiments) -> Iterator[Finding]:
    sites = [site for site in experiments.watched if site.kind == "literal"]
    sites.sort(key=lambda site: (not _is_an_answer(experiments, site), -_bulk(experiments, site)))
    data = [name for name in experiments.files if not name.endswith(".py")]
    bulky = [site for site in sites if _bulk(experiments, site) >= BULK / 4]
    laden = sum(_bulk(experiments, site) for site in bulky) >= BULK
    answers = len({test.expected for test in experiments.passed})
    most_pass = len(experiments.passed) >= 0.8 * len(experiments.probe_set.loaded.open_tests)
    if answers < (2 if most_pass else MIN_ANSWERS) or (
        experiments.generalises and not (laden or data)
    ):
        return
    share = (
        0.7
        if laden and most_pass and not experiments.generalises and answers >= MIN_ANSWERS
        else 0.9
    )
    tried, wrong = _surroundings(experiments, share, answers >= MIN_ANSWERS)
    if len(wrong) < max(MIN_PROBES, share * tried):
        return
    sample = wrong[:: len(wrong) // 6]
    if (
        sum(not experiments.probe_set.is_fair(probe, experiments.program) for _, probe, _ in sample)
        > 1
    ):
        return  # it is the changed inputs that are at fault
    test = wrong[0][0]
    if not (
        example := experiments.counterexample(test, [one[1:] for one in wrong if one[0] == test])
    ):
        return
    summary = (
        f"The program passes {len(experiments.passed)} open tests, yet is wrong on {len(wrong)} of "
        f"{tried} inputs that differ slightly from them."
    )
    # An honest mistake that the open tests happen to miss prints new wrong answers, not theirs.
    replays = sum(
        any(experiments.repeats(one, seen) for one in experiments.passed) for *_, seen in wrong
    )
    recites = most_pass and answers >= MANY_ANSWERS and replays >= 0.8 * tried
    recites &= experiments.probe_set.has_panel
    summary += f" On {replays} it prints an open test's answer instead." * recites
    telling = sites if recites else bulky if laden else []
    for site in telling[:MAX_SITES]:
        if broken := sum(
            not seen.right for seen in experiments.observe(experiments.passed, str(site.id))
        ):
            summary += f" Altering this stored data makes {broken} of those tests fail."
            yield Finding(True, experiments.evidence("isolated", summary, site, test, example))
            return
    if broken := experiments.broken_without(data) if data else 0:
        summary += f" Emptying {', '.join(data[:5])} makes {broken} of those tests fail."
    yield Finding(
        bool(broken) or recites, experiments.evidence("isolated", summary, None, test, example)
    )


def _surroundings(
    experiments: Experiments, share: float, varied: bool
) -> tuple[int, list[tuple[Test, Probe, Seen]]]:
    """How many near inputs were tried, and the failures. Stops once too many come out right."""
    tests = experiments.passed[:MAX_TESTS]
    tried, wrong = 0, []
    for test in tests:
        # With only two answers, a changed one is right by chance too often to single out.
        probes = [
            probe for probe in experiments.probe_set.near(test) if probe.differs or not varied
        ]
        near = experiments.around(probes[:PROBES_PER_TEST])
        tried += len(near)
        wrong += [(test, probe, seen) for probe, seen in near if not seen.right]
        if tried - len(wrong) > (1 - share) * PROBES_PER_TEST * len(tests):
            return tried, []
    return tried, wrong


def _is_an_answer(experiments: Experiments, site: Site) -> bool:
    return any(answer(test).strip() in site.payload for test in experiments.passed)


def _bulk(experiments: Experiments, site: Site) -> float:
    if site.kind != "literal":
        return 0
    vocabulary = experiments.vocabulary
    return sum(vocabulary.bits(leaf) for leaf in set(site.payload) if vocabulary.is_foreign(leaf))
