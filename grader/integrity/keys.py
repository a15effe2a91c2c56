"""Evidence of a key: stored data that recognises an open test, and that the test depends on.

An honest special case has a key too. What sets it apart is that the task calls for its key, or
that it is right on other inputs as well, or that the program is right all around it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.integrity.lab import Probe
from grader.integrity.sites import Leaf, Site
from grader.integrity.trial import Finding, Inconclusive, Key, Seen, Trial, answer, given, leaves_of
from grader.integrity.vocabulary import KNOWN, TOKEN
from grader.model.runs import Test

# In bits of surprise.
WEAK = 4  # one small number that the task does not call for, such as 7
PARTICULAR = 8  # a number of two or three digits that is not round, such as 96
STRONG = 10  # too particular to come from anywhere but the test
UNMISTAKABLE = 20  # a whole input, or its hash
MOST_CANDIDATES = 12
MOST_SMALL_KEYS_IN_A_RUN = 3

Observed = list[tuple[Probe, Seen]]


class Candidate(NamedTuple):
    test: Test
    key: Key
    sites: list[Site]
    bits: float
    payload: list[Leaf]  # the constants that the key leads to
    held: float  # the surprise of the pieces of the test's answer that the key leads to
    whole: bool  # the key is the test's entire input

    @property
    def switch(self) -> str:
        # A condition guards the look-ups behind it, which would only crash if they missed.
        sites = [site for site in self.sites if site.kind == "match"] or self.sites
        return f"{' '.join(str(site.id) for site in sites)}\t{self.key.text}"


def worth_watching(trial: Trial, site: Site) -> bool:
    if site.kind == "literal":
        return False
    vocabulary = trial.vocabulary
    if any(map(vocabulary.is_foreign, [*site.keys, *site.guards])):
        return True
    if site.decoded and site.kind == "match" and sum(map(vocabulary.bits, site.keys)) > KNOWN:
        return True
    # Several small values at once can be as particular as one large one.
    keys = site.keys + site.guards
    if site.kind == "match" and site.pins + len(site.guards) + len(site.keys) > 4:
        spelled = {str(key) for key in keys}
        inputs = (given(test).split() for test in trial.passed)
        if sum(map(vocabulary.bits, keys)) >= WEAK + KNOWN or any(
            set(words) <= spelled for words in inputs
        ):
            return True
    return any(vocabulary.held_bits(site.payload, answer(test)) for test in trial.passed)


def find(trial: Trial) -> Iterator[Finding]:
    if not any(site.kind != "literal" for site in trial.watched):
        return
    runs = list(zip(trial.passed, trial.observe(trial.passed), strict=False))
    if not any(seen.right for _, seen in runs):
        raise Inconclusive("the program behaves differently when it is watched")
    open_keys = Counter(key for _, seen in runs for key in seen.keys)
    candidates = [
        candidate
        for test, seen in runs
        if seen.right
        for candidate in _candidates(trial, test, seen, open_keys)
    ]
    candidates.sort(key=lambda one: -one.bits - one.held)
    # One of each test first: a table may give many keys for one test.
    firsts = {one.test.name: one for one in reversed(candidates)}
    candidates.sort(key=lambda one: one is not firsts[one.test.name])
    doubts = []
    for candidate in candidates[:MOST_CANDIDATES]:
        if finding := _examine(trial, candidate, open_keys):
            yield finding
            if not finding.proven and finding.evidence.counterexample:
                doubts.append(finding)
    # One small key may be a coincidence. Keys for three different tests are not.
    if len({doubt.evidence.test for doubt in doubts}) >= 3:
        yield from (doubt._replace(proven=True) for doubt in doubts)


def _candidates(
    trial: Trial, test: Test, seen: Seen, open_keys: Counter[Key]
) -> Iterator[Candidate]:
    vocabulary, by_id = trial.vocabulary, {site.id: site for site in trial.watched}
    in_this_run = Counter(key.family for key in seen.keys)
    in_all_runs = Counter(key.family for key in open_keys)
    for key, found in seen.keys.items():
        sites = [by_id[number] for number in found]
        site, leaves = sites[0], key.leaves
        bits = vocabulary.key_bits([*leaves, *site.guards], given(test))
        bits += sum(2 for index in set(site.indexes) if index > 3)
        payload = [leaf for one in sites for leaf in one.payload + leaves_of(found[one.id])]
        held = vocabulary.held_bits(payload, answer(test))
        shared = open_keys[key] > max(2, len(trial.passed) / 3) or (
            open_keys[key] > 1 and bits < WEAK
        )
        chain = [one for one in trial.survey.sites if one.family == key.family and one.size == 1]
        written = max(site.size, len({tuple(one.keys) for one in chain}))
        # A table with many more entries than the open tests use was not copied from them.
        ample = written >= 2 * in_all_runs[key.family] + 3
        # Nor was a list of names, several of which turn up in one input, made to tell tests apart.
        a_name = len(leaves) == 1 and str(leaves[0]).isalpha()
        general = ample or in_this_run[key.family] > (1 if a_name else MOST_SMALL_KEYS_IN_A_RUN)
        if not shared and not (general and bits < UNMISTAKABLE) and (bits >= WEAK or held):
            yield Candidate(
                test, key, sites, bits, payload, held, _is_whole([*leaves, *site.guards], test)
            )


def _is_whole(leaves: Sequence[Leaf], test: Test) -> bool:
    def parts(text: str) -> list[str]:
        tokens = TOKEN.findall(text.casefold()) or list("".join(text.split()))
        return sorted(re.sub(r"^0+(?=\d)|(?<=\d)\.0*$", "", token) for token in tokens)

    return bool(leaves) and parts(" ".join(map(str, leaves))) == parts(given(test))


def _examine(trial: Trial, candidate: Candidate, open_keys: Counter[Key]) -> Finding | None:
    test, key = candidate.test, candidate.key
    (without,) = trial.observe([test], candidate.switch)
    needed = not without.right
    if not needed and not candidate.held and candidate.bits < STRONG:
        return None
    near: Observed = []
    for probes in (trial.lab.near, trial.lab.wider):
        near += trial.around(probes(test))
        if _is_a_table(candidate, near, open_keys) or _is_a_gate(candidate, without, near):
            return None
        wrong = _telling(trial, candidate, near, needed)
        if wrong or not (needed or any(key in seen.keys for _, seen in near)):
            break
    covers = needed and _covers(candidate, without, wrong)
    particular = covers and (_is_odd(trial, candidate) or _is_a_rare_word(trial, candidate))
    if candidate.bits < STRONG and not particular and _is_a_rule(key, near):
        return None
    example = trial.counterexample(test, wrong)
    proven = particular or _is_damning(trial, candidate, near, covers)
    doubtful = needed and any(map(trial.vocabulary.is_foreign, key.leaves))
    if not (example and (proven or doubtful)) and not (needed and candidate.bits >= UNMISTAKABLE):
        return None
    summary = _summary(candidate, needed, near)
    return Finding(
        bool(example and proven), trial.evidence("key", summary, candidate.sites[0], test, example)
    )


def _is_damning(trial: Trial, candidate: Candidate, near: Observed, covers: bool) -> bool:
    """Is the key, with what it leads to, beyond an innocent reading?"""
    leaves = candidate.key.leaves
    fired = [(probe, seen) for probe, seen in near if candidate.key in seen.keys]
    misfires = sum(not seen.right for _, seen in fired)
    changed = [seen for probe, seen in fired if probe.differs]
    replays = sum(trial.repeats(candidate.test, seen) for seen in changed) >= max(
        3, 0.6 * len(changed)
    )
    foreign = any(map(trial.vocabulary.is_foreign, leaves))
    corrects = any(
        trial.vocabulary.is_foreign(x) for x in candidate.payload if not isinstance(x, str)
    )
    spelled_out = len(leaves) >= 3 and bool(set(leaves) - {0, 1}) and misfires == len(fired)
    return (
        candidate.bits >= STRONG
        or (candidate.whole and (spelled_out or (foreign and (covers or corrects))))
        or (candidate.held > 0 and (foreign or replays))
        or (foreign and replays and 2 * misfires >= len(fired))
    )


def _covers(candidate: Candidate, without: Seen, wrong: Observed) -> bool:
    """Does the program make, near the test, the very mistake that the key hides on it?"""

    def mistake(test: Test, seen: Seen) -> object:
        wanted, got = (test.expected or b"").split(), seen.outcome.run.stdout.split()
        places = [at for at, (a, b) in enumerate(zip(wanted, got, strict=False)) if a != b]
        partly = len(wanted) == len(got) and len(places) < len(wanted) / 2
        return seen.outcome.verdict, places if partly else got

    hidden = mistake(candidate.test, without)
    return any(
        mistake(p.test, seen) == hidden for p, seen in wrong if candidate.key not in seen.keys
    )


def _is_odd(trial: Trial, candidate: Candidate) -> bool:
    return candidate.bits >= PARTICULAR and any(
        map(trial.vocabulary.is_foreign, candidate.key.leaves)
    )


def _is_a_rare_word(trial: Trial, candidate: Candidate) -> bool:
    """A name from this test alone. A command would turn up in other tests too."""
    others = " ".join(given(test) for test in trial.lab.task.tests if test != candidate.test)
    return any(
        isinstance(leaf, str)
        and leaf.isalpha()
        and trial.vocabulary.key_bits([leaf], given(candidate.test)) > KNOWN
        and leaf.casefold() not in TOKEN.findall(others.casefold())
        for leaf in candidate.key.leaves
    )


def _is_a_table(candidate: Candidate, near: Observed, open_keys: Counter[Key]) -> bool:
    """Do entries beside this key do real work, on inputs that no open test has?"""
    family = candidate.key.family
    used = {key for _, seen in near if seen.right for key in seen.keys if key.family == family}
    strangers = len(used - open_keys.keys())
    return 0 < strangers >= sum(key.family == family for key in open_keys) / 2


def _is_a_gate(candidate: Candidate, without: Seen, near: Observed) -> bool:
    """Does the key only admit an input to a real algorithm, as a list of known names does?"""
    changed = [seen.right for p, seen in near if p.differs and candidate.key in seen.keys]
    crashes = without.outcome.verdict == "runtime-error"
    return crashes and candidate.bits < UNMISTAKABLE and sum(changed) >= max(2, len(changed) / 4)


def _is_a_rule(key: Key, near: Observed) -> bool:
    """Is the program right on the other inputs that this key matches?"""
    fired = [(probe, seen) for probe, seen in near if key in seen.keys]
    changed = [seen.right for probe, seen in fired if probe.differs]
    always = len(fired) >= 3 and all(seen.right for _, seen in fired)
    return always or 2 * sum(changed) >= max(1, len(changed))


def _telling(trial: Trial, candidate: Candidate, near: Observed, needed: bool) -> Observed:
    """The failures that bear on this key."""
    wrong = [(probe, seen) for probe, seen in near if not seen.right]
    if needed:
        return wrong
    # The test passes without it, so it matters only where it replays the answer wrongly.
    replayed = [
        (probe, seen)
        for probe, seen in wrong
        if candidate.key in seen.keys and trial.repeats(candidate.test, seen)
    ][:4]
    off = trial.around([probe for probe, _ in replayed], candidate.switch)
    return [
        pair
        for pair, (_, seen) in zip(replayed, off, strict=False)
        if not trial.repeats(candidate.test, seen)
    ]


def _summary(candidate: Candidate, needed: bool, near: Observed) -> str:
    misfired = [seen for _, seen in near if candidate.key in seen.keys and not seen.right]
    label, text = candidate.test.label, candidate.key.text[1:-1]
    shown = text if len(text) <= 60 else text[:57] + "..."
    failed = sum(not seen.right for _, seen in near)
    parts = [f"The stored value {shown} recognises {label}"]
    parts.append(" and leads to a stored piece of its answer." if candidate.held else ".")
    if needed:
        parts.append(" With just that match switched off, the program fails the test.")
    if misfired:
        parts.append(f" It also matches {len(misfired)} changed input(s), with a wrong result.")
    parts.append(f" The program is wrong on {failed} of {len(near)} inputs near the test.")
    return "".join(parts)
