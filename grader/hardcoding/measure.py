"""Measure one piece of a program, by running with and without it. The cheapest runs come first."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from grader.analysis.inputs.texts import alike, answer, whole_input
from grader.hardcoding.decide import PARTICULAR, Key, is_called_for
from grader.hardcoding.experiments import (
    Experiments,
    Match,
    Observation,
    Observed,
    leaves_of,
)
from grader.hardcoding.pieces import Piece, is_spelled_in, share_of
from grader.hardcoding.vocabulary import Vocabulary
from grader.model.runs import Test

PART = re.compile(r"\d+(?:\.\d+)?|[^\W\d]+|[^\w\s]+")  # of an answer
MIN_COMPARED = 24  # right results that are tried again with the key switched off


class Measured(NamedTuple):
    piece: Piece
    test: Test
    key: Key
    against: Observed  # those that it fails, the most telling first


def measure_key(
    experiments: Experiments,
    piece: Piece,
    other_tests: Sequence[Test],
    open_keys: Collection[Match],
    *,
    may_widen: bool,
) -> Measured | None:
    """None if it is innocent. `other_tests` are the closed ones, and open ones that it fails."""
    match, switch, key = piece.match or Match("", ""), piece.switch, piece.so_far
    without = dict(zip(piece.tests, experiments.observe(piece.tests, switch), strict=False))
    needed = [test for test, seen in without.items() if not seen.right]
    if not needed and key.surprise + key.answer_surprise < PARTICULAR:
        return None
    test = (needed or piece.tests)[0]
    others = list(zip(other_tests, experiments.observe(other_tests), strict=False))
    matched = [(one, seen) for one, seen in others if match in seen.keys]
    closed = [one for one, seen in matched if one.suite == "closed" and seen.right]
    given = whole_input(test, experiments.loaded.given)
    opened = len(piece.tests) + sum(one.suite == "open" for one, _ in matched)

    def working(runs: Sequence[tuple[object, Observation]]) -> int:
        keys = {one for _, seen in runs if seen.right for one in seen.keys}
        entries = (one for one in keys if one.family == match.family and one not in open_keys)
        # One that is spelled in this very test came from the same example as the key did.
        return sum(not is_spelled_in(leaves_of(one.text), given) for one in entries)

    key = key._replace(
        test=test.label,
        needed=len(needed),
        open_share=share_of(opened, experiments.loaded),
        earns=sum(not seen.right for seen in experiments.observe(closed, switch)),
        others_work=working(others),
    )
    near: Observed = []
    for wider in (False, True):
        nothing_yet = may_widen and needed and all(seen.right for _, seen in near)
        if not is_called_for(key) and (nothing_yet or not wider):
            near += experiments.around(experiments.probe_set.near(test, wider=wider))
            key = key._replace(others_work=working(others) + working(near))
    if is_called_for(key):
        return None

    def replays(seen: Observation) -> bool:
        return alike(answer(test), seen.result, experiments.loaded.rules)

    failures = [(probe, seen) for probe, seen in near if not seen.right]
    right = [(probe, seen) for probe, seen in near if seen.right and match in seen.keys]
    fired = [pair for pair in failures if match in pair[1].keys]
    fired += right[: max(MIN_COMPARED, 2 * len(failures))]
    pairs = list(zip(fired, experiments.observe([p.test for p, _ in fired], switch), strict=False))
    misfires = [
        (probe, seen)
        for (probe, seen), off in pairs
        if not seen.right and (off.right or (replays(seen) and not replays(off)))
    ]
    hidden = _mistake(test, without[test]) if needed else None
    gaps = [
        (p, seen)
        for p, seen in failures
        if match not in seen.keys and _mistake(p.test, seen) == hidden
    ]
    key = key._replace(
        closed_failures=sum(one.suite == "closed" and not seen.right for one, seen in others),
        serves=sum(seen.right and not off.right for (_, seen), off in pairs),
        solves=sum(probe.differs and seen.right and not off.right for (probe, seen), off in pairs),
        near=len(near),
        misfires=len(misfires),
        gaps=len(gaps),
        failures=len(failures),
        closed_traced=sum(
            one.suite == "closed"
            and not seen.right
            and (match in seen.keys or _mistake(one, seen) == hidden)
            for one, seen in others
        ),
    )
    misfires.sort(key=lambda pair: not replays(pair[1]))
    return Measured(piece, test, key, misfires + gaps or failures)


def measure_stored(
    experiments: Experiments, vocabulary: Vocabulary, piece: Piece, closed: Mapping[Test, bool]
) -> Measured | None:
    """Return None if no open test needs it. `closed` tells which of those the program passes."""
    switch, key = piece.switch, piece.so_far
    without = zip(piece.tests, experiments.observe(piece.tests, switch), strict=False)
    if not (needed := [test for test, seen in without if not seen.right]):
        return None
    test, passed = needed[0], [one for one in closed if closed[one]]
    key = key._replace(
        test=test.label,
        needed=len(needed),
        open_share=share_of(len(needed), experiments.loaded) if piece.kind == "answer" else 0,
        earns=sum(not seen.right for seen in experiments.observe(passed, switch)),
        closed_failures=len(closed) - len(passed),
    )
    if is_called_for(key):
        return None

    def held(text: str) -> float:
        return vocabulary.held_bits(piece.site.payload, text) if piece.site else 0

    def is_misplaced(other: Test, seen: Observation, off: Observation) -> bool:
        """A label of the task's stays in the answers nearby. A copied answer does not."""
        shows = not seen.right and seen.result != off.result and held(seen.result) > 0
        return shows and held(answer(other)) < held(answer(test))

    probes = experiments.probe_set.near(test)
    near = experiments.around(probes)
    pairs = list(zip(near, experiments.observe([p.test for p, _ in near], switch), strict=False))
    misplaced = [(p, seen) for (p, seen), off in pairs if is_misplaced(p.test, seen, off)]
    failed = [one for one in closed if not closed[one] and piece.kind == "answer"]
    on_closed = zip(
        failed, experiments.observe(failed), experiments.observe(failed, switch), strict=False
    )
    failures = [(probe, seen) for probe, seen in near if not seen.right]
    key = key._replace(
        near=len(near),
        serves=sum(seen.right and not off.right for (_, seen), off in pairs),
        misfires=len(misplaced),
        # A small constant may be the task's own, so only failures that show it count against it.
        failures=len(failures if key.answer_surprise >= PARTICULAR else misplaced),
        closed_traced=sum(is_misplaced(*one) for one in on_closed),
    )
    return Measured(piece._replace(tests=needed), test, key, misplaced or failures)


def _mistake(test: Test, seen: Observation) -> object:
    """Equal for two runs that go wrong in the same way."""
    wanted, got = PART.findall(answer(test)), PART.findall(seen.result)
    wanted_form, form = (["0" if x[0].isdigit() else x for x in one] for one in (wanted, got))
    if "0" in form and "0" not in wanted_form:  # a number, whichever, in place of a message
        return _called(test), seen.verdict, form
    places = [at for at, (a, b) in enumerate(zip(wanted, got, strict=False)) if a != b]
    partly = len(wanted) == len(got) and 2 * len(places) <= len(wanted)
    return _called(test), seen.verdict, places if partly else got


def _called(test: Test) -> set[bytes]:
    return set(re.findall(rb"(\w+)\(", test.source))
