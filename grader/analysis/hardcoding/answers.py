"""Evidence of a stored answer: a literal with one open test's output, however reached."""

from collections.abc import Iterator

from grader.analysis.hardcoding.candidates import STRONG, UNMISTAKABLE
from grader.analysis.hardcoding.experiments import Experiments, Finding
from grader.analysis.hardcoding.sites import Site
from grader.model.runs import Test

MAX_SITES = 10
MIN_USES = 4
SHARE_WRONG = 0.75


def worth_watching(experiments: Experiments, site: Site) -> bool:
    return _owner(experiments, site) is not None


def find(experiments: Experiments) -> Iterator[Finding]:
    owned = [(site, test) for site in experiments.watched if (test := _owner(experiments, site))]
    for site, test in owned[:MAX_SITES]:
        switch = str(site.id)
        (normal,), (spoiled,) = experiments.observe([test]), experiments.observe([test], switch)
        if not normal.right or spoiled.right:
            continue  # an example that is held, but not used
        broken = sum(not seen.right for seen in experiments.observe(experiments.passed, switch))
        if broken > max(2, len(experiments.passed) / 2) and len(experiments.passed) > 2:
            continue  # most tests need it, as they would a table of the task's own
        probes = [probe for probe in experiments.probe_set.near(test) if probe.differs]
        used = [
            (probe, seen)
            for (probe, seen), (_, off) in zip(
                experiments.around(probes), experiments.around(probes, switch), strict=False
            )
            if seen.outcome.run.stdout != off.outcome.run.stdout
        ]
        wrong = [(probe, seen) for probe, seen in used if not seen.right]
        # A label of the task's stays in the answers nearby. A copied answer does not, and
        # unlike a constant that a formula builds on, it is printed as it stands.
        held = _shows(experiments, site, test.expected)
        misplaced = [
            (probe, seen)
            for probe, seen in wrong
            if _shows(experiments, site, seen.outcome.run.stdout)
            and (held >= UNMISTAKABLE or _shows(experiments, site, probe.test.expected) < held)
        ]
        mostly_wrong = len(wrong) >= SHARE_WRONG * len(used)
        if not mostly_wrong or len(misplaced) < max(MIN_USES, len(used) / 2):
            continue
        if example := experiments.counterexample(test, misplaced):
            summary = (
                f"This constant holds output of {test.label}, which fails when it is altered. "
                f"It is also used on {len(used)} changed inputs that have other answers, "
                f"and {len(wrong)} of those come out wrong."
            )
            # A stub that prints one example whatever it reads has recognised nothing.
            everywhere = experiments.observe(experiments.probe_set.loaded.open_tests)
            is_stub = all(experiments.repeats(test, seen) for seen in everywhere)
            summary += (
                " It prints the same for every input, so it may be an unfinished stub." * is_stub
            )
            yield Finding(
                not is_stub, experiments.evidence("stored-answer", summary, site, test, example)
            )


def _shows(experiments: Experiments, site: Site, output: bytes | None) -> float:
    return experiments.vocabulary.held_bits(site.payload, (output or b"").decode(errors="replace"))


def _owner(experiments: Experiments, site: Site) -> Test | None:
    """The open test whose answer this literal holds, if it holds a surprising piece of one."""
    if site.kind != "literal" or not any(map(experiments.vocabulary.is_foreign, site.payload)):
        return None
    held = {test: _shows(experiments, site, test.expected) for test in experiments.passed}
    best = max(held, key=held.__getitem__)
    alone = sum(bits == held[best] for bits in held.values()) == 1
    return best if alone and held[best] >= STRONG else None
