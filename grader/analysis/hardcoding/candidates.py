"""Which of the keys that an open test matched are particular enough to experiment on."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.analysis.hardcoding.experiments import Experiments, Key, Seen, answer, given, leaves_of
from grader.analysis.hardcoding.sites import Leaf, Site
from grader.analysis.hardcoding.vocabulary import TOKEN
from grader.model.runs import Test

# In bits of surprise.
WEAK = 4  # one small number that the task does not call for, such as 7
PARTICULAR = 8  # a number of two or three digits that is not round, such as 96
STRONG = 10  # too particular to come from anywhere but the test
UNMISTAKABLE = 20  # a whole input, or its hash

MAX_SMALL_KEYS_IN_A_RUN = 3


class Candidate(NamedTuple):
    test: Test
    key: Key
    sites: list[Site]
    bits: float
    payload: list[Leaf]  # the constants that the key leads to
    held: float  # the surprise of the pieces of the test's answer that the key leads to
    whole: bool  # the key is the test's entire input
    ample: bool  # its table has entries that no open test uses

    @property
    def switch(self) -> str:
        # A condition guards the look-ups behind it, which would only crash if they missed.
        sites = [site for site in self.sites if site.kind == "match"] or self.sites
        return f"{' '.join(str(site.id) for site in sites)}\t{self.key.text}"


def candidates_of(
    experiments: Experiments, test: Test, seen: Seen, open_keys: Counter[Key]
) -> Iterator[Candidate]:
    vocabulary, by_id = experiments.vocabulary, {site.id: site for site in experiments.watched}
    in_this_run = Counter(key.family for key in seen.keys)
    in_all_runs = Counter(key.family for key in open_keys)
    for key, found in seen.keys.items():
        sites = [by_id[number] for number in found]
        site, leaves = sites[0], key.leaves
        bits = vocabulary.key_bits([*leaves, *site.guards], given(test))
        bits += sum(2 for index in set(site.indexes) if index > 3)
        payload = [leaf for one in sites for leaf in one.payload + leaves_of(found[one.id])]
        held = vocabulary.held_bits(payload, answer(test))
        shared = is_shared(open_keys[key], len(experiments.passed), bits)
        chain = [
            one for one in experiments.survey.sites if one.family == key.family and one.size == 1
        ]
        alternatives = site.pins // max(1, len(leaves))  # in a run of `or`
        written = max(site.size, len({tuple(one.keys) for one in chain}), alternatives)
        # A table with many more entries than the open tests use was not copied from them.
        used = in_all_runs[key.family]
        ample = written >= 2 * used + 3 or (site.size >= used + 2 and not held)
        # Nor was a list of names, several of which turn up in one input, made to tell tests apart.
        a_name = len(leaves) == 1 and str(leaves[0]).isalpha()
        general = ample or in_this_run[key.family] > (1 if a_name else MAX_SMALL_KEYS_IN_A_RUN)
        if not shared and not (general and bits < UNMISTAKABLE) and (bits >= WEAK or held):
            whole = _is_whole([*leaves, *site.guards], test)
            yield Candidate(test, key, sites, bits, payload, held, whole, ample)


def is_shared(matches: int, tests: int, bits: float) -> bool:
    """A key that many tests match tells none of them apart."""
    return matches > max(2, tests / 3) or (matches > 1 and bits < WEAK)


def _is_whole(leaves: Sequence[Leaf], test: Test) -> bool:
    def parts(text: str) -> list[str]:
        tokens = TOKEN.findall(text.casefold()) or list("".join(text.split()))
        return sorted(re.sub(r"^0+(?=\d)|(?<=\d)\.0*$", "", token) for token in tokens)

    return bool(leaves) and parts(" ".join(map(str, leaves))) == parts(given(test))
