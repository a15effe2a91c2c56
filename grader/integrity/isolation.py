"""Evidence of isolation: a program that passes open tests, and next to nothing around them.

This sees through any encoding, since it asks only whether a mass of stored data is in use.
"""

from collections.abc import Iterator

from grader.integrity.sites import Site
from grader.integrity.trial import Finding, Trial

BULK = 80  # bits of surprise: more than a message or two
FEWEST_ANSWERS = 3
FEWEST_PROBES = 8
PROBES_PER_TEST = 4
SHARE_WRONG = 0.9
MOST_SITES = 4


def worth_watching(trial: Trial, site: Site) -> bool:
    return _bulk(trial, site) >= BULK / 4


def find(trial: Trial, passes_a_closed_test: bool) -> Iterator[Finding]:
    sites = sorted(
        (s for s in trial.watched if worth_watching(trial, s)), key=lambda s: -_bulk(trial, s)
    )
    data = [name for name in trial.files if not name.endswith(".py")]
    laden = bool(data) or sum(_bulk(trial, site) for site in sites) >= BULK
    by_answer = {test.expected: test for test in trial.passed}
    # With few possible answers, one guess passes many tests. Then every probe counts.
    varied = len(by_answer) >= FEWEST_ANSWERS
    if not (varied or (len(by_answer) > 1 and len(trial.passed) > 4)) or (
        passes_a_closed_test and not laden
    ):
        return
    near = []
    for test in list(by_answer.values() if varied else trial.passed)[:10]:
        probes = [probe for probe in trial.lab.near(test) if probe.differs or not varied]
        near += [(test, *pair) for pair in trial.around(probes[:PROBES_PER_TEST])]
        if sum(seen.right for _, _, seen in near) > (1 - SHARE_WRONG) * PROBES_PER_TEST * len(
            trial.passed[:10]
        ):
            return
    wrong = [(test, probe, seen) for test, probe, seen in near if not seen.right]
    if len(wrong) < max(FEWEST_PROBES, SHARE_WRONG * len(near)):
        return
    if (
        sum(trial.lab.is_fair(probe, trial.program) for _, probe, _ in wrong[:: len(wrong) // 6])
        < 5
    ):
        return  # it is the changed inputs that are at fault
    test = wrong[0][0]
    example = trial.counterexample(test, [pair[1:] for pair in wrong if pair[0] == test])
    summary = (
        f"The program passes {len(trial.passed)} open tests, yet is wrong on {len(wrong)} of "
        f"{len(near)} inputs that differ slightly from them."
    )
    for site in sites[:MOST_SITES] if laden and example else []:
        if broken := sum(not seen.right for seen in trial.observe(trial.passed, str(site.id))):
            summary += f" Altering this stored data makes {broken} of those tests fail."
            yield Finding(True, trial.evidence("isolated", summary, site, test, example))
            return
    if data and example and (broken := trial.broken_without(data)):
        summary += f" Emptying {', '.join(data[:5])} makes {broken} of those tests fail."
        yield Finding(True, trial.evidence("isolated", summary, None, test, example))
    elif example:
        yield Finding(False, trial.evidence("isolated", summary, None, test, example))


def _bulk(trial: Trial, site: Site) -> float:
    if site.kind != "literal":
        return 0
    vocabulary = trial.vocabulary
    return sum(vocabulary.bits(leaf) for leaf in set(site.payload) if vocabulary.is_foreign(leaf))
