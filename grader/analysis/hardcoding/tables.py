"""Evidence of a table cut to fit: a number from each open test, and no entry for anything else.

Each key may be small, and right on inputs close to its test. It is the whole set that tells.
"""

from collections import defaultdict
from collections.abc import Iterator

from grader.analysis.hardcoding.experiments import Experiments, Finding, Key
from grader.model.runs import Test

MIN_ENTRIES = 5
MIN_MISSES = 4
MAX_TESTS = 4


def find(experiments: Experiments) -> Iterator[Finding]:
    lookups = [site for site in experiments.watched if site.kind == "lookup"]
    tables = {site.family: site for site in lookups if site.size >= MIN_ENTRIES}
    if not tables or not experiments.passes_open:
        return
    matched: dict[str, list[tuple[Key, Test]]] = defaultdict(list)
    for test, seen in zip(
        experiments.passed, experiments.observe(experiments.passed), strict=False
    ):
        for key in seen.keys:
            matched[key.family].append((key, test))
    for family, site in tables.items():
        keys, tests = ({pair[at] for pair in matched[family]} for at in (0, 1))
        one_each = len(matched[family]) == len(tests) and len(keys) == site.size
        leaves = [leaf for key, _ in matched[family] for leaf in key.leaves]
        strange = sum(map(experiments.vocabulary.is_foreign, leaves))
        # A list of names may be all that a beginner was told exists.
        numeric = not any(symbol.isalpha() for leaf in leaves for symbol in str(leaf))
        if not (one_each and numeric and 2 * strange > site.size):
            continue
        misses = [
            (test, probe, seen)
            for _, test in matched[family][-MAX_TESTS:]
            for probe, seen in experiments.around(experiments.probe_set.near(test))
            if not any(key.family == family for key in seen.keys)
        ]
        wrong = [miss for miss in misses if not miss[2].right]
        if len(wrong) < max(MIN_MISSES, 0.75 * len(misses)):
            continue
        test = wrong[0][0]
        if example := experiments.counterexample(
            test, [miss[1:] for miss in wrong if miss[0] == test]
        ):
            summary = (
                f"Each of the {site.size} entries of this table is for an open test, and none is "
                f"for anything else. Of {len(misses)} changed inputs that it has no entry for, "
                f"{len(wrong)} come out wrong."
            )
            yield Finding(True, experiments.evidence("fitted-table", summary, site, test, example))
