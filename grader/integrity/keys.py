"""Evidence of a key: stored data that recognises an open test, and that the test depends on.

An honest special case has a key too. What sets it apart is that the task calls for its key, or
that it is right on other inputs as well, or that the program is right all around it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.integrity.lab import Probe
from grader.integrity.sites import Site
from grader.integrity.trial import Finding, Inconclusive, Key, Seen, Trial, answer, given, leaves_of
from grader.integrity.vocabulary import KNOWN, TOKEN
from grader.model.runs import Test

# In bits of surprise.
WEAK = 4  # one small number that the task does not call for, such as 7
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
    held: float  # the surprise of the pieces of the test's answer that the key leads to
    whole: bool  # the key is the test's entire input

    @property
    def switch(self) -> str:
        return f"{' '.join(str(site.id) for site in self.sites)}\t{self.key.text}"


def worth_watching(trial: Trial, site: Site) -> bool:
    if site.kind == "literal":
        return False
    vocabulary = trial.vocabulary
    if (
        any(map(vocabulary.is_foreign, [*site.keys, *site.guards]))
        or site.decoded
        and site.kind == "match"
        and sum(map(vocabulary.bits, site.keys)) > KNOWN
    ):
        return True
    # Several small values at once can be as particular as one large one.
    several = site.kind == "match" and site.pins + len(site.guards) + len(site.keys) > 4
    if several and sum(map(vocabulary.bits, site.keys + site.guards)) >= WEAK:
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
    rank = Counter[str]()
    ranked = [(rank.update([one.test.name]) or rank[one.test.name], one) for one in candidates]
    doubts = []
    for _, candidate in sorted(ranked, key=lambda pair: pair[0])[:MOST_CANDIDATES]:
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
        written = sum(
            one.size
            for one in trial.survey.sites
            if one.kind == "match" and one.family == key.family
        )
        # A table with many more entries than the open tests use was not copied from them.
        general = in_this_run[key.family] > MOST_SMALL_KEYS_IN_A_RUN or (
            max(written, site.size) >= 2 * in_all_runs[key.family] + 3
        )
        if not shared and not (general and bits < UNMISTAKABLE) and (bits >= WEAK or held):
            tokens = TOKEN.findall(" ".join(map(str, [*leaves, *site.guards])).casefold())
            whole = sorted(map(_plain, tokens)) == sorted(
                map(_plain, TOKEN.findall(given(test).casefold()))
            )
            yield Candidate(test, key, sites, bits, held, whole and bool(tokens))


def _plain(token: str) -> str:
    return re.sub(r"^0+(?=\d)|\.0*$", "", token)


def _examine(trial: Trial, candidate: Candidate, open_keys: Counter[Key]) -> Finding | None:
    test, key = candidate.test, candidate.key
    (without,) = trial.observe([test], candidate.switch)
    needed = not without.right
    if not needed and not candidate.held and candidate.bits < STRONG:
        return None
    near = trial.around(trial.lab.near(test))
    if _is_a_rule(trial, candidate, near, open_keys):
        return None
    wrong = _telling(trial, candidate, near, needed)
    if not wrong and (needed or any(key in seen.keys for _, seen in near)):
        near += trial.around(trial.lab.wider(test))
        if _is_a_rule(trial, candidate, near, open_keys):
            return None
        wrong = _telling(trial, candidate, near, needed)
    example = trial.counterexample(test, wrong)
    fired = [(probe, seen) for probe, seen in near if key in seen.keys]
    misfired = [pair for pair in fired if not pair[1].right]
    changed = [seen for probe, seen in fired if probe.differs]
    foreign = any(map(trial.vocabulary.is_foreign, key.leaves))
    replays = sum(trial.repeats(test, seen) for seen in changed) >= max(3, 0.6 * len(changed))
    covers = needed and any(
        seen.outcome.run.stdout == without.outcome.run.stdout
        for _, seen in wrong
        if key not in seen.keys
    )
    pinned = (
        candidate.whole
        and len(key.leaves) >= 3
        and len(set(key.leaves) - {0, 1}) > 0
        and len(misfired) == len(fired)
    )
    telling = (
        candidate.bits >= STRONG
        or pinned
        or (candidate.held and (foreign or replays))
        or (foreign and replays and 2 * len(misfired) >= len(fired))
        or (foreign and candidate.whole and covers)
    )
    if not (example and (telling or (foreign and needed))) and not (
        needed and candidate.bits >= UNMISTAKABLE
    ):
        return None
    summary = _summary(trial, candidate, needed, near, misfired)
    evidence = trial.evidence("key", summary, candidate.sites[0], test, example)
    return Finding(bool(example and telling), evidence)


def _is_a_rule(trial: Trial, candidate: Candidate, near: Observed, open_keys: Counter[Key]) -> bool:
    """Does this key, or its table, do real work on inputs that no open test has?"""
    key = candidate.key
    strangers = {
        other
        for _, seen in near
        if seen.right
        for other in seen.keys
        if other.family == key.family and other not in open_keys
    }
    own = sum(other.family == key.family for other in open_keys)
    if strangers and 2 * len(strangers) >= own:
        return True
    if candidate.bits >= UNMISTAKABLE:
        return False
    fired = [(probe, seen) for probe, seen in near if key in seen.keys]
    if len(fired) >= 3 and all(seen.right for _, seen in fired) and candidate.bits < STRONG:
        return True
    changed = [seen.right for probe, seen in fired if probe.differs]
    return candidate.bits < STRONG and 2 * sum(changed) >= max(1, len(changed))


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


def _summary(
    trial: Trial, candidate: Candidate, needed: bool, near: Observed, misfired: Sequence[object]
) -> str:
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
