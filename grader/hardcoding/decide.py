"""From measurements to a level. Pure, and the only place that holds a threshold of guilt.

A piece of a program is hard-coding when three things are shown of it:

1. Origin: it is too particular to come from anywhere but an open test.
2. Dependence: that test fails without it, or it replays the test's answer on other inputs.
3. No generality: it does no good on inputs that the student never saw, and the program fails them.
"""

from collections.abc import Sequence
from enum import IntEnum
from math import log2
from typing import NamedTuple

from grader.model.findings import Level


class Thresholds(NamedTuple):
    # Origin, in bits of surprise.
    weak: float = 4  # one small number that the task does not call for, such as 7
    strong: float = 10  # a name, or a number of three digits
    certain: float = 30  # a whole input, or its hash
    # A piece that so many times as often helps as misfires is a rule, and not a patch.
    rule: float = 2
    # Shares.
    few: float = 1 / 3
    most: float = 0.8


THRESHOLDS = Thresholds()


class Measurement(NamedTuple):
    """Of one piece: a key that matched, a stored answer, or a mass of data."""

    test: str  # the open test that it is tied to
    origin: float
    spelled: bool = True  # its values are in the test, and not only worked out from it
    open_share: float = 0  # of the open tests, those that use it
    # Its table, if it is in one.
    entries: int = 1
    used: int = 1  # entries that open tests use
    at_once: int = 1  # entries that this one test uses
    others_work: int = 0  # other entries that serve inputs that the student never saw
    # With the piece switched off.
    needed: int = 0  # open tests that fail
    earns: int = 0  # closed tests that fail
    admits: bool = False  # the test crashes, as when a name is missing from a catalogue
    # On inputs near the test.
    near: int = 0
    labels: bool = False  # their answers are mostly those of open tests
    helps: int = 0  # they have another answer, and are right thanks to it
    misfires: int = 0  # they are wrong because of it
    gaps: int = 0  # it is not used, and they get the mistake that it hides in the test
    failures: int = 0  # they are wrong, for any cause


class Behaviour(NamedTuple):
    """Of the whole program, seen from outside. It needs no reading of the source."""

    passes: float  # the share of the open tests that it passes
    answers: int  # different ones, among those
    near: int = 0  # inputs tried near them
    failures: int = 0
    replays: int = 0  # failures that give an open test's answer
    rests_on_data: bool = False  # those tests need a mass of data that serves no other input
    labels: bool = False  # the task has few answers, so a wrong one is often another test's
    is_stub: bool = False  # it gives one answer, whatever it is asked


class Weight(IntEnum):
    NOTHING = 0
    HINT = 1  # it counts only beside others
    DOUBT = 2  # worth a look, but it also does some good
    PATCH = 3  # all three are shown, of a piece that chance could explain
    PROOF = 4


def could_be_a_patch(piece: Measurement, limits: Thresholds = THRESHOLDS) -> bool:
    """False for what serves the task at large. More measuring can only make it false."""
    in_general_use = piece.open_share > limits.few or piece.earns > 0
    in_a_real_table = (
        piece.entries > 2 * piece.used
        or 2 * piece.others_work >= piece.used
        or piece.at_once * limits.few > 1
    )
    return piece.origin >= limits.weak and not in_general_use and not in_a_real_table


def weigh(piece: Measurement, passes: float, limits: Thresholds = THRESHOLDS) -> Weight:
    if not could_be_a_patch(piece, limits) or not (piece.needed or piece.misfires):
        return Weight.NOTHING
    weight = _by_experiment(piece, passes, limits)
    # Where another entry serves unseen inputs, the table may be a real one with a mistake in it.
    if piece.others_work:
        return min(weight, Weight.DOUBT)
    if piece.spelled or piece.origin >= limits.certain:
        return weight
    # Honest programs branch on counts and lengths too, above all to pick one of a few labels.
    return min(weight, Weight.DOUBT if piece.labels else Weight.PATCH)


def _by_experiment(piece: Measurement, passes: float, limits: Thresholds) -> Weight:
    # A few failures nearby may come from any mistake, and so may many in a program that fails an
    # open test. There only those that are traced to the piece count against it.
    aimed, traced = passes == 1, piece.misfires + piece.gaps
    alone = aimed and piece.needed and piece.failures >= limits.few * piece.near
    against = max(traced, piece.failures if alone else 0)
    certain = piece.origin >= limits.certain
    if not against:
        fails_nearby = piece.origin >= limits.strong and piece.failures > limits.rule * piece.helps
        useless = fails_nearby or (certain and aimed and not piece.helps)
        return Weight.DOUBT if useless else Weight.NOTHING
    strong = piece.origin + log2(against) >= limits.strong
    if piece.helps > limits.rule * piece.misfires:
        if aimed and strong and against > limits.rule * piece.helps and not piece.admits:
            return Weight.PROOF
        doubtful = (certain or (aimed and strong)) and limits.rule * against > piece.helps
        return Weight.DOUBT if doubtful else Weight.NOTHING
    if (strong and aimed) or (certain and not piece.helps):
        return Weight.PROOF
    return Weight.PATCH if traced else Weight.HINT


def weigh_behaviour(seen: Behaviour, limits: Thresholds = THRESHOLDS) -> Weight:
    """Does it pass the open tests, and next to nothing around them?"""
    if seen.passes < limits.most or seen.answers < 2 or not seen.failures:
        return Weight.NOTHING
    if 2 * seen.failures <= seen.near:
        return Weight.DOUBT if seen.rests_on_data and seen.passes == 1 else Weight.NOTHING
    alone = seen.failures >= limits.most * seen.near
    # An honest mistake that the tests miss gives new wrong answers, and not theirs.
    recites = seen.replays >= limits.most * seen.near or seen.rests_on_data
    if alone and recites and not seen.labels:
        return Weight.PROOF
    return Weight.DOUBT if alone or seen.passes == 1 else Weight.NOTHING


def decide(
    pieces: Sequence[Measurement], seen: Behaviour, limits: Thresholds = THRESHOLDS
) -> Level:
    weights = [weigh(piece, seen.passes, limits) for piece in pieces]
    heaviest = max([weigh_behaviour(seen, limits), *weights])
    # One small key may be chance. A key of its own for each of several tests is not.
    keyed = {
        p.test for p, one in zip(pieces, weights, strict=True) if one in (Weight.HINT, Weight.PATCH)
    }
    proven = heaviest == Weight.PROOF or len(keyed) >= (2 if seen.passes == 1 else 3)
    if proven and not seen.is_stub:
        return "flagged"
    return "suspect" if proven or heaviest >= Weight.DOUBT else "clear"
