"""Evidence of isolation: a program that passes open tests, and next to nothing around them.

This sees through any encoding, since it asks only whether a mass of stored data is in use.
"""

from collections.abc import Iterator

from grader.integrity.lab import Probe
from grader.integrity.sites import Site
from grader.integrity.trial import Finding, Seen, Trial, answer
from grader.model.runs import Test

BULK = 80  # bits of surprise: more than a message or two
FEWEST_ANSWERS = 3
MANY_ANSWERS = 4  # this many are not hit by chance by a program that is wrong all around them
FEWEST_PROBES = 8
PROBES_PER_TEST = 4
MOST_TESTS = 10
MOST_SITES = 4


def worth_watching(trial: Trial, site: Site) -> bool:
    return _bulk(trial, site) >= BULK / 4 or (site.kind == "literal" and not trial.generalises)


def find(trial: Trial) -> Iterator[Finding]:
    sites = [site for site in trial.watched if site.kind == "literal"]
    sites.sort(key=lambda site: (not _is_an_answer(trial, site), -_bulk(trial, site)))
    data = [name for name in trial.files if not name.endswith(".py")]
    bulky = [site for site in sites if _bulk(trial, site) >= BULK / 4]
    laden = sum(_bulk(trial, site) for site in bulky) >= BULK
    answers = len({test.expected for test in trial.passed})
    most_pass = len(trial.passed) >= 0.8 * len(trial.lab.task.open_tests)
    if answers < (2 if most_pass else FEWEST_ANSWERS) or (
        trial.generalises and not (laden or data)
    ):
        return
    share = (
        0.7 if laden and most_pass and not trial.generalises and answers >= FEWEST_ANSWERS else 0.9
    )
    tried, wrong = _surroundings(trial, share, answers >= FEWEST_ANSWERS)
    if len(wrong) < max(FEWEST_PROBES, share * tried):
        return
    sample = wrong[:: len(wrong) // 6]
    if sum(not trial.lab.is_fair(probe, trial.program) for _, probe, _ in sample) > 1:
        return  # it is the changed inputs that are at fault
    test = wrong[0][0]
    if not (example := trial.counterexample(test, [one[1:] for one in wrong if one[0] == test])):
        return
    summary = (
        f"The program passes {len(trial.passed)} open tests, yet is wrong on {len(wrong)} of "
        f"{tried} inputs that differ slightly from them."
    )
    # An honest mistake that the open tests happen to miss prints new wrong answers, not theirs.
    replays = sum(any(trial.repeats(one, seen) for one in trial.passed) for *_, seen in wrong)
    recites = most_pass and answers >= MANY_ANSWERS and replays >= 0.8 * tried
    recites &= trial.lab.has_panel
    summary += f" On {replays} it prints an open test's answer instead." * recites
    telling = sites if recites else bulky if laden else []
    for site in telling[:MOST_SITES]:
        if broken := sum(not seen.right for seen in trial.observe(trial.passed, str(site.id))):
            summary += f" Altering this stored data makes {broken} of those tests fail."
            yield Finding(True, trial.evidence("isolated", summary, site, test, example))
            return
    if broken := trial.broken_without(data) if data else 0:
        summary += f" Emptying {', '.join(data[:5])} makes {broken} of those tests fail."
    yield Finding(bool(broken) or recites, trial.evidence("isolated", summary, None, test, example))


def _surroundings(
    trial: Trial, share: float, varied: bool
) -> tuple[int, list[tuple[Test, Probe, Seen]]]:
    """How many near inputs were tried, and the failures. Stops once too many come out right."""
    tests = trial.passed[:MOST_TESTS]
    tried, wrong = 0, []
    for test in tests:
        # With only two answers, a changed one is right by chance too often to single out.
        probes = [probe for probe in trial.lab.near(test) if probe.differs or not varied]
        near = trial.around(probes[:PROBES_PER_TEST])
        tried += len(near)
        wrong += [(test, probe, seen) for probe, seen in near if not seen.right]
        if tried - len(wrong) > (1 - share) * PROBES_PER_TEST * len(tests):
            return tried, []
    return tried, wrong


def _is_an_answer(trial: Trial, site: Site) -> bool:
    return any(answer(test).strip() in site.payload for test in trial.passed)


def _bulk(trial: Trial, site: Site) -> float:
    if site.kind != "literal":
        return 0
    vocabulary = trial.vocabulary
    return sum(vocabulary.bits(leaf) for leaf in set(site.payload) if vocabulary.is_foreign(leaf))
