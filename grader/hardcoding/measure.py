"""Measure one piece of a program, by running with and without it. The cheapest runs come first."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from grader.analysis.inputs.texts import alike, answer, whole_input
from grader.hardcoding.behaviour import are_labels
from grader.hardcoding.decide import THRESHOLDS, Measurement, could_be_a_patch
from grader.hardcoding.experiments import (
    Experiments,
    Key,
    Observation,
    Observed,
    leaves_of,
)
from grader.hardcoding.pieces import Piece, is_spelled_in, share_of
from grader.hardcoding.vocabulary import Vocabulary
from grader.model.runs import Test

MAX_COMPARED = 24  # near inputs that are also run with the piece switched off


class Measured(NamedTuple):
    piece: Piece
    test: Test
    measurement: Measurement
    against: Observed  # those that it fails, the most telling first


def measure_key(
    experiments: Experiments,
    piece: Piece,
    other_tests: Sequence[Test],
    open_keys: Collection[Key],
    *,
    may_widen: bool,
) -> Measured | None:
    """None if it is innocent. `other_tests` are the closed ones, and open ones that it fails."""
    key, switch, found = piece.key or Key("", ""), piece.switch, piece.so_far
    without = dict(zip(piece.tests, experiments.observe(piece.tests, switch), strict=False))
    needed = [test for test, seen in without.items() if not seen.right]
    if not needed and found.origin < THRESHOLDS.strong:
        return None
    test = (needed or piece.tests)[0]
    others = list(zip(other_tests, experiments.observe(other_tests), strict=False))
    matched = [(one, seen) for one, seen in others if key in seen.keys]
    closed = [one for one, seen in matched if one.suite == "closed" and seen.right]
    given = whole_input(test, experiments.loaded.given)
    opened = len(piece.tests) + sum(one.suite == "open" for one, _ in matched)

    def working(runs: Sequence[tuple[object, Observation]]) -> int:
        keys = {one for _, seen in runs if seen.right for one in seen.keys}
        entries = (one for one in keys if one.family == key.family and one not in open_keys)
        # One that is spelled in this very test came from the same example as the key did.
        return sum(not is_spelled_in(leaves_of(one.text), given) for one in entries)

    found = found._replace(
        test=test.label,
        needed=len(needed),
        open_share=share_of(opened, experiments.loaded),
        earns=sum(not seen.right for seen in experiments.observe(closed, switch)),
        others_work=working(others),
        admits=bool(needed) and without[test].verdict == "runtime-error",
    )
    near: Observed = []
    for wider in (False, True):
        nothing_yet = may_widen and needed and all(seen.right for _, seen in near)
        if could_be_a_patch(found) and (nothing_yet or not wider):
            near += experiments.around(experiments.probe_set.near(test, wider=wider))
            found = found._replace(others_work=working(others) + working(near))
    if not could_be_a_patch(found):
        return None

    def replays(seen: Observation) -> bool:
        return alike(answer(test), seen.result, experiments.loaded.rules)

    fired = [pair for pair in near if key in pair[1].keys]
    fired = sorted(fired, key=lambda pair: pair[1].right and len(fired) > 2 * MAX_COMPARED)[
        :MAX_COMPARED
    ]
    pairs = list(zip(fired, experiments.observe([p.test for p, _ in fired], switch), strict=False))
    misfires = [
        (probe, seen)
        for (probe, seen), off in pairs
        if not seen.right and (off.right or (replays(seen) and not replays(off)))
    ]
    hidden = _mistake(test, without[test]) if needed else None
    failures = [(probe, seen) for probe, seen in near if not seen.right]
    gaps = [
        (p, seen)
        for p, seen in failures
        if key not in seen.keys and _mistake(p.test, seen) == hidden
    ]
    found = found._replace(
        helps=sum(probe.differs and seen.right and not off.right for (probe, seen), off in pairs),
        near=len(near),
        labels=are_labels(experiments, (probe for probe, _ in near)),
        misfires=len(misfires),
        gaps=len(gaps),
        failures=len(failures),
    )
    misfires.sort(key=lambda pair: not replays(pair[1]))
    return Measured(piece, test, found, misfires + gaps or failures)


def measure_stored(
    experiments: Experiments, vocabulary: Vocabulary, piece: Piece, closed: Sequence[Test]
) -> Measured | None:
    """`closed` holds those that the program passes. None if no open test needs it."""
    switch, found = piece.switch, piece.so_far
    without = zip(piece.tests, experiments.observe(piece.tests, switch), strict=False)
    if not (needed := [test for test, seen in without if not seen.right]):
        return None
    test = needed[0]
    found = found._replace(
        test=test.label,
        needed=len(needed),
        open_share=share_of(len(needed), experiments.loaded),
        earns=sum(not seen.right for seen in experiments.observe(closed, switch)),
    )
    if found.earns or (piece.kind == "answer" and not could_be_a_patch(found)):
        return None
    probes = [probe for probe in experiments.probe_set.near(test) if probe.differs]
    near = experiments.around(probes)
    pairs = list(zip(near, experiments.observe([p.test for p, _ in near], switch), strict=False))

    def held(text: str) -> float:
        return vocabulary.held_bits(piece.site.payload, text) if piece.site else 0

    # A label of the task's stays in the answers nearby. A copied answer does not.
    misplaced = [
        (probe, seen)
        for (probe, seen), off in pairs
        if not seen.right
        and seen.result != off.result
        and held(seen.result)
        and held(answer(probe.test)) < held(answer(test))
    ]
    helps = sum(seen.right and not off.right for (_, seen), off in pairs)
    found = found._replace(near=len(near), helps=helps, misfires=len(misplaced))
    return Measured(piece, test, found, misplaced)


def _mistake(test: Test, seen: Observation) -> object:
    """Equal for two runs that go wrong in the same way."""
    wanted, got = answer(test).split(), seen.result.split()
    places = [at for at, (a, b) in enumerate(zip(wanted, got, strict=False)) if a != b]
    partly = len(wanted) == len(got) and 2 * len(places) < len(wanted)
    return seen.verdict, places if partly else got
