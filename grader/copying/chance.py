"""Could two honest programs share this much? The only place that holds a threshold of guilt.

Most pairs of a class are honest, so they show how much honest programs share on this task. The
chance of sharing more falls off at a steady rate, which is measured between the middle pair and
the one that nine in ten are below. Times the number of pairs, it gives how many honest pairs
would be as alike as the one in question.
"""

from collections.abc import Iterable, Sequence
from math import log
from typing import Literal, NamedTuple

FLAGGED_ONCE_IN = 100  # classes, one honest pair may be expected. For suspect, it is in each.
SIGN = 10  # how many times less likely each sign besides the code makes chance
# A small or a varied class is held to what real ones show: so many pairs, and a fall this slow.
MIN_PAIRS = 110
MIN_EVIDENCE_SCALE, MIN_SCORE_SCALE = 12_000, 0.04
MOSTLY = 0.4  # of a program or a function: what is spread thinner is only the same approach

Level = Literal["flagged", "suspect", "clear"]


class Likeness(NamedTuple):
    evidence: int  # how much rare code they share
    score: float  # what share of the programs that is


class Tail(NamedTuple):
    usual: float  # in the middle pair
    scale: float  # over which the chance falls e-fold

    def rarity(self, value: float) -> float:
        return (value - self.usual) / self.scale


class Chance(NamedTuple):
    evidence: Tail
    score: Tail
    pairs: int

    def margin(self, evidence: float) -> float:
        """Above zero, less than one honest pair of this class would share so much."""
        return self.evidence.rarity(evidence) - log(max(MIN_PAIRS, self.pairs) / 2)

    def level(self, likeness: Likeness, share: float, signs: int) -> Level:
        """`share` is the greatest, of either program or of any function."""
        if (margin := self.margin(likeness.evidence)) < 0:
            return "clear"
        # The two measures are far from independent, so a rarer score adds only half its lead.
        lead = self.score.rarity(likeness.score) - self.evidence.rarity(likeness.evidence)
        beyond = margin + max(0, lead) / 2 + signs * log(SIGN) >= log(FLAGGED_ONCE_IN)
        if share < MOSTLY:
            return "suspect" if beyond else "clear"
        return "flagged" if beyond else "suspect"


def chance_in(sample: Sequence[Likeness], pairs: int) -> Chance:
    """Plain copies are left out of the sample, or a small class's would hide themselves."""
    least = Chance(Tail(0, MIN_EVIDENCE_SCALE), Tail(0, MIN_SCORE_SCALE), pairs)
    rest = [one for one in sample if least.level(one._replace(score=0), one.score, 0) != "flagged"]
    return Chance(
        _tail((one.evidence for one in rest), MIN_EVIDENCE_SCALE),
        _tail((one.score for one in rest), MIN_SCORE_SCALE),
        pairs,
    )


def _tail(values: Iterable[float], least: float) -> Tail:
    ordered = sorted(values) or [0]
    middle, high = (ordered[int(share * (len(ordered) - 1))] for share in (0.5, 0.9))
    return Tail(middle, max(least, (high - middle) / log(5)))
