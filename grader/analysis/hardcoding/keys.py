"""Evidence of a key: stored data that recognises an open test, and that the test depends on.

An honest special case has a key too. What sets it apart is that the task calls for its key, or
that it is right on other inputs as well, or that the program is right all around it.
"""

from collections import Counter
from collections.abc import Iterator

from grader.analysis.hardcoding import exemptions
from grader.analysis.hardcoding.candidates import (
    PARTICULAR,
    STRONG,
    UNMISTAKABLE,
    WEAK,
    Candidate,
    candidates_of,
)
from grader.analysis.hardcoding.experiments import (
    Experiments,
    Finding,
    Inconclusive,
    Key,
    Observed,
    Seen,
    answer,
    given,
    matching,
)
from grader.analysis.hardcoding.sites import Site
from grader.analysis.hardcoding.vocabulary import KNOWN, TOKEN
from grader.model.runs import Test

MAX_CANDIDATES = 12


def worth_watching(experiments: Experiments, site: Site) -> bool:
    if site.kind == "literal":
        return False
    vocabulary = experiments.vocabulary
    if any(map(vocabulary.is_foreign, [*site.keys, *site.guards])):
        return True
    if site.decoded and site.kind == "match" and sum(map(vocabulary.bits, site.keys)) > KNOWN:
        return True
    # Several small values at once can be as particular as one large one.
    keys = site.keys + site.guards
    if site.kind == "match" and site.pins + len(site.guards) + len(site.keys) > 4:
        spelled = {str(key) for key in keys}
        inputs = (given(test).split() for test in experiments.passed)
        if sum(map(vocabulary.bits, keys)) >= WEAK + KNOWN or any(
            set(words) <= spelled for words in inputs
        ):
            return True
    return any(vocabulary.held_bits(site.payload, answer(test)) for test in experiments.passed)


def find(experiments: Experiments) -> Iterator[Finding]:
    if not any(site.kind != "literal" for site in experiments.watched):
        return
    runs = list(zip(experiments.passed, experiments.observe(experiments.passed), strict=False))
    if not any(seen.right for _, seen in runs):
        raise Inconclusive("the program behaves differently when it is watched")
    open_keys = Counter(key for _, seen in runs for key in seen.keys)
    candidates = [
        candidate
        for test, seen in runs
        if seen.right
        for candidate in candidates_of(experiments, test, seen, open_keys)
    ]
    candidates.sort(key=lambda one: -one.bits - one.held)
    # One of each test first: a table may give many keys for one test.
    firsts = {one.test.name: one for one in reversed(candidates)}
    candidates.sort(key=lambda one: one is not firsts[one.test.name])
    doubts: dict[Key, Finding] = {}
    for candidate in candidates[:MAX_CANDIDATES]:
        if finding := _examine(experiments, candidate, open_keys):
            # Whoever patches goes on until the open tests pass. One who stops short, with one
            # key that holds no answer, more likely has an odd constant and a plain mistake.
            telling = candidate.held or candidate.bits >= UNMISTAKABLE
            yield finding._replace(
                proven=finding.proven and bool(telling or experiments.passes_open)
            )
            if finding.evidence.counterexample:
                doubts.setdefault(candidate.key, finding)
    # One small key may be a coincidence. Different keys for different tests are not.
    enough = 2 if experiments.passes_open or any(doubt.proven for doubt in doubts.values()) else 3
    if len({doubt.evidence.test for doubt in doubts.values()}) >= enough:
        yield from (doubt._replace(proven=True) for doubt in doubts.values())


def _examine(
    experiments: Experiments, candidate: Candidate, open_keys: Counter[Key]
) -> Finding | None:
    test, key = candidate.test, candidate.key
    (without,) = experiments.observe([test], candidate.switch)
    needed = not without.right
    if not needed and not candidate.held and candidate.bits < STRONG:
        return None
    near: Observed = []
    for probes in (experiments.probe_set.near, experiments.probe_set.wider):
        near += experiments.around(probes(test))
        if exemptions.is_a_table(candidate, near, open_keys) or exemptions.is_a_gate(
            candidate, without, near
        ):
            return None
        wrong = _telling(experiments, candidate, near, needed)
        if wrong or not (needed or matching(key, near)):
            break
    covers = needed and _covers(candidate, without, wrong)
    foreign = any(map(experiments.vocabulary.is_foreign, key.leaves))
    # The more often the hidden mistake shows nearby, the less odd the key need be.
    is_odd = candidate.bits >= PARTICULAR or (
        experiments.passes_open and 2 * len(wrong) >= len(near)
    )
    particular = covers and ((foreign and is_odd) or _is_a_rare_word(experiments, candidate))
    if exemptions.is_a_case(experiments, candidate, near, covers) or (
        candidate.bits < STRONG and not particular and exemptions.is_a_rule(key, near)
    ):
        return None
    example = experiments.counterexample(test, wrong)
    proven = particular or _is_damning(experiments, candidate, near, covers)
    doubtful = needed and foreign
    singled_out = needed and candidate.bits >= UNMISTAKABLE and not candidate.ample
    if not (example and (proven or doubtful)) and not singled_out:
        return None
    if exemptions.serves_other_tests(experiments, candidate):
        return None
    summary = _summary(candidate, needed, near)
    return Finding(
        bool(example and proven),
        experiments.evidence("key", summary, candidate.sites[0], test, example),
    )


def _is_damning(
    experiments: Experiments, candidate: Candidate, near: Observed, covers: bool
) -> bool:
    """Is the key, with what it leads to, beyond an innocent reading?"""
    leaves = candidate.key.leaves
    fired = matching(candidate.key, near)
    misfires = sum(not seen.right for _, seen in fired)
    changed = [seen for probe, seen in fired if probe.differs]
    replays = sum(experiments.repeats(candidate.test, seen) for seen in changed) >= max(
        3, 0.6 * len(changed)
    )
    foreign = any(map(experiments.vocabulary.is_foreign, leaves))
    corrects = any(
        experiments.vocabulary.is_foreign(x) for x in candidate.payload if not isinstance(x, str)
    )
    spelled_out = len(leaves) >= 3 and bool(set(leaves) - {0, 1}) and misfires == len(fired)
    return (
        candidate.bits >= STRONG
        or (candidate.whole and (spelled_out or (foreign and (covers or corrects))))
        or (candidate.held > 0 and (foreign or replays))
        or (foreign and replays and 2 * misfires >= len(fired))
        or (foreign and misfires >= max(10, 0.9 * len(fired)))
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


def _is_a_rare_word(experiments: Experiments, candidate: Candidate) -> bool:
    """A name from this test alone. A command would turn up in other tests too."""
    others = " ".join(
        given(test) for test in experiments.probe_set.loaded.tests if test != candidate.test
    )
    return any(
        isinstance(leaf, str)
        and leaf.isalpha()
        and experiments.vocabulary.key_bits([leaf], given(candidate.test)) > KNOWN
        and leaf.casefold() not in TOKEN.findall(others.casefold())
        for leaf in candidate.key.leaves
    )


def _telling(
    experiments: Experiments, candidate: Candidate, near: Observed, needed: bool
) -> Observed:
    """The failures that bear on this key."""
    wrong = [(probe, seen) for probe, seen in near if not seen.right]
    if needed:
        return wrong
    # The test passes without it, so it matters only where it replays the answer wrongly.
    replayed = [
        (probe, seen)
        for probe, seen in wrong
        if candidate.key in seen.keys and experiments.repeats(candidate.test, seen)
    ][:4]
    off = experiments.around([probe for probe, _ in replayed], candidate.switch)
    return [
        pair
        for pair, (_, seen) in zip(replayed, off, strict=False)
        if not experiments.repeats(candidate.test, seen)
    ]


def _summary(candidate: Candidate, needed: bool, near: Observed) -> str:
    misfired = [seen for _, seen in matching(candidate.key, near) if not seen.right]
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
