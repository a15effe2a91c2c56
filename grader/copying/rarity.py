"""What each fingerprint is worth in one class, and who shares the rare ones."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from heapq import nlargest
from math import log

LOOKED_AT = 2000  # holders of a program's rarest fingerprints, in the search for its likes

Fingerprints = frozenset[int]


class Rarity:
    def __init__(self, students: Sequence[Fingerprints], known: Iterable[Fingerprints]) -> None:
        """`known` are the instructor's solutions. Each shows that its code can be thought of."""
        self._students = students
        self._holders: dict[int, list[int]] = defaultdict(list)
        for at, own in enumerate(students):
            for fingerprint in own:
                self._holders[fingerprint].append(at)
        solutions = list(known)
        self.size = len(students) + len(solutions)
        counts = Counter(x for one in solutions for x in one if x in self._holders)
        self.count = {x: len(holders) + counts[x] for x, holders in self._holders.items()}
        self.surprises = {x: surprise(count, self.size) for x, count in self.count.items()}
        self.worth = {x: worth(count, self.size) for x, count in self.count.items()}

    def surprise(self, fingerprints: Iterable[int]) -> int:
        return sum(map(self.surprises.__getitem__, fingerprints))

    def evidence(self, shared: Iterable[int]) -> int:
        return sum(map(self.worth.__getitem__, shared))

    def if_copied(self, solution: Fingerprints) -> int:
        """The evidence that a whole copy of one of the instructor's programs would give."""
        return sum(self.worth.get(x, worth(2, self.size)) for x in solution)

    def nearest(self, at: int, count: int) -> list[int]:
        """By its rarest fingerprints alone, so that the cost is the same in a class of any size."""
        shared = (one for x in self._students[at] if len(one := self._holders[x]) > 1)
        votes, left = Counter[int](), LOOKED_AT
        for holders in sorted(shared, key=len):
            if left <= 0:
                break
            votes.update(holders)
            left -= len(holders)
        others = (one for one in votes if one != at)
        return nlargest(count, others, key=lambda one: (votes[one], -one))


# Both are in thousandths of a natural logarithm: whole numbers add up alike in any order.


@cache
def surprise(holders: int, size: int) -> int:
    """Of finding a fingerprint in a program. Scores are shares of this."""
    return round(1000 * log((size + 1) / max(2, holders)))


@cache
def worth(holders: int, size: int) -> int:
    """As evidence: all its surprise if no third has it, and nothing once half the others do."""
    others = max(0, holders - 2)
    share = 1 - log(1 + others) / log(size / 2) if others else 1
    return round(surprise(2, size) * max(0, share))
