"""Compare a class: find each student's likes, and weigh each such pair against chance."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from math import sqrt
from statistics import median
from typing import NamedTuple

from grader.copying import reasons
from grader.copying.chance import Level, Likeness, chance_in
from grader.copying.fingerprints import Fingerprints, fingerprints_of
from grader.copying.habits import Writing
from grader.copying.rarity import Rarity
from grader.copying.regions import matches_of
from grader.copying.timing import arrival, earlier
from grader.copying.work import Known, Program, Work
from grader.model.copying import Pair

NEAREST = 6  # classmates that each student is weighed against
FEW = 20  # students: in no more, every pair is needed to show what is usual
SAMPLE = 2000  # pairs that show what is usual. A class with no more has them all weighed.
MAX_CLEAR = 300


class Compared(NamedTuple):
    pairs: list[Pair]  # most alike first
    remarks: list[str]


class Couple(NamedTuple):
    """Two students, with the attempt of each that is most like the other's."""

    who: tuple[int, int]
    programs: tuple[Program, Program]
    likeness: Likeness


def compare(
    assignment: str, works: Sequence[Work], known: Known, *, every_pair: bool = False
) -> Compared:
    """Each family of languages is a class of its own, or its pairs would look rare among all."""
    given = frozenset(x for files in known.given for x in fingerprints_of(files).found)
    solutions = list(map(fingerprints_of, known.solutions))
    read: dict[str, Fingerprints] = {}
    families: dict[str, dict[int, list[Program]]] = defaultdict(lambda: defaultdict(list))
    printers = defaultdict(set)
    for at, work in enumerate(works):
        for output in (one for own in work.wrong_outputs.values() for one in own):
            printers[output].add(work.students)
        for version, files in work.attempts:
            one = read[version.program] = read.get(version.program) or fingerprints_of(files)
            if own := frozenset(one.found) - given:
                families[one.family][at].append(Program(version, files, one, own))
    pairs, remarks = list[Pair](), []
    for family, members in families.items():
        own_works = [works[at] for at in members]
        alike = [frozenset(one.found) - given for one in solutions if one.family == family]
        group = _Class(own_works, list(members.values()), alike, given, known, printers, every_pair)
        pairs += group.pairs(assignment)
        remarks += [reasons.TOO_SHORT] * group.is_short
    pairs.sort(key=lambda one: (-one.score, one.a, one.b))
    return Compared(pairs, remarks[:1])


class _Class:
    def __init__(
        self,
        works: Sequence[Work],
        attempts: Sequence[list[Program]],
        solutions: Sequence[frozenset[int]],
        given: frozenset[int],
        known: Known,
        printers: Mapping[tuple[str, str], set[tuple[str, ...]]],
        every_pair: bool,
    ) -> None:
        self.printers = printers
        self.works, self.attempts, self.given, self.every_pair = works, attempts, given, every_pair
        self.all = [
            own[0].own.union(*(one.own for one in own[1:])) if own[1:] else own[0].own
            for own in attempts
        ]
        self.rarity = rarity = Rarity(self.all, solutions)
        self.sizes = {x.version.program: rarity.surprise(x.own) for own in attempts for x in own}
        self.least = max(1, median(self.sizes.values()) / 2)  # or two stubs would head the list
        self.outside = {at for at, work in enumerate(works) if work.outside}
        self.inside = [at for at, work in enumerate(works) if not work.outside]
        count = len(self.inside) * (len(self.inside) - 1) // 2 + len(self.inside) * len(
            self.outside
        )
        self.chance = chance_in([self.couple(*two).likeness for two in self.sample()], count)
        self.couples = [self.couple(*two) for two in self.candidates(count)]
        # Would a whole copy of an ordinary program here stand out?
        ordinary = median([rarity.evidence(attempts[at][-1].own) for at in self.inside] or [0])
        most = max([ordinary, *map(rarity.if_copied, solutions)])
        self.is_short = bool(count) and self.chance.margin(most) < 0
        texts = [
            x
            for files in (*known.given, *known.solutions, known.statements)
            for x in files.values()
        ]
        self.writing = Writing([[one.files for one in own] for own in attempts], texts)
        self.functions: dict[str, list[tuple[set[int], int]]] = {}

    def sample(self) -> list[tuple[int, int]]:
        """Among the longer half: stubs share nothing, and would make honest programs look alike."""
        by_size = sorted(range(len(self.all)), key=lambda at: len(self.attempts[at][-1].own))
        longer = by_size[len(by_size) // 2 :] if len(by_size) > FEW else by_size
        if len(longer) * (len(longer) - 1) // 2 <= SAMPLE:
            return list(combinations(longer, 2))
        chooser = random.Random(0)
        return [(a, b) for a, b in (chooser.sample(longer, 2) for _ in range(SAMPLE))]

    def candidates(self, count: int) -> list[tuple[int, int]]:
        if self.every_pair or count <= SAMPLE:
            near = ((a, b) for a in self.inside for b in range(len(self.all)) if a != b)
        else:
            near = ((a, b) for a in self.inside for b in self.rarity.nearest(a, NEAREST))
        return sorted({(min(two), max(two)) for two in near})

    def couple(self, a: int, b: int) -> Couple:
        """Each side in turn picks its best attempt: far fewer tries than all against all."""

        def closest(who: int, code: frozenset[int]) -> Program:
            if len(own := self.attempts[who]) == 1:
                return own[0]
            return max(own, key=lambda one: self.rarity.surprise(one.own & code))

        shared = self.all[a] & self.all[b]
        second = closest(b, shared & closest(a, shared).own)
        first = closest(a, shared := shared & second.own)
        shared &= first.own
        sizes = (max(self.least, self.sizes[one.version.program]) for one in (first, second))
        score = self.rarity.surprise(shared) / sqrt(next(sizes) * next(sizes))
        return Couple((a, b), (first, second), Likeness(self.rarity.evidence(shared), score))

    def stands_out(self, likeness: Likeness) -> bool:
        return self.chance.margin(likeness.evidence) >= 0

    def pairs(self, assignment: str) -> Iterator[Pair]:
        clear, partners = 0, defaultdict(set)
        for (a, b), _, likeness in self.couples:
            if self.stands_out(likeness):
                partners[a].add(b)
                partners[b].add(a)
        for couple in sorted(self.couples, key=lambda one: -one.likeness.score):
            a, b = couple.who
            clear += not self.stands_out(couple.likeness)
            listed = couple.likeness.score > 0 and clear <= MAX_CLEAR
            if self.stands_out(couple.likeness) or listed or self.every_pair:
                yield from self.explained(assignment, couple, {a, b} | partners[a] & partners[b])

    def explained(self, assignment: str, couple: Couple, group: set[int]) -> Iterator[Pair]:
        """A pair for each two members, if these are teams."""
        rarity, (first, second) = self.rarity, couple.programs
        shared, works = first.own & second.own, [self.works[at] for at in couple.who]
        names = [" and ".join(work.students) for work in works]
        matches = matches_of(first.read, second.read, shared, rarity.worth, self.given)
        said: list[str] = []
        level: Level = "clear"
        arrivals = [arrival(self.attempts[at], shared, rarity, self.least) for at in couple.who]
        sooner = earlier(*arrivals)
        if self.stands_out(couple.likeness):
            outputs = works[0].wrong_outputs.get(first.version.program, set())
            outputs = outputs & works[1].wrong_outputs.get(second.version.program, set())
            members = {self.works[at].students for at in group}
            rare = sorted({test for test, x in outputs if self.printers[test, x] <= members})
            habits = self.writing.shared(first, second, group)
            signs = reasons.signs(names, rare, habits, arrivals, sooner, len(group))
            shares = [self.shares(one, shared) for one in couple.programs]
            level = self.chance.level(couple.likeness, max(map(max, shares)), len(signs))
            level = "suspect" if self.is_short and level == "flagged" else level
            if level != "clear":
                said = reasons.of_code(names, shares, couple.likeness, self.chance, level) + signs
        said += reasons.of_order(names, works, arrivals, sooner)
        for two in product(*(work.students for work in works)):
            yield Pair(
                *(assignment, two[0], two[1], round(couple.likeness.score, 4), level, matches),
                versions=(first.version, second.version),
                first=None if sooner is None else two[sooner],
                reasons=tuple(said),
            )

    def shares(self, program: Program, shared: frozenset[int]) -> tuple[float, float]:
        """Of the whole program, and of the function that holds the most of the shared code."""
        surprise, key = self.rarity.surprise, program.version.program
        if key not in self.functions:
            parts = defaultdict(set)
            for fingerprint in sorted(program.own):
                place = program.read.statements[program.read.found[fingerprint]]
                parts[place.file, place.function].add(fingerprint)
            self.functions[key] = [(one, surprise(one)) for one in parts.values()]
        each = [(surprise(shared & own), whole) for own, whole in self.functions[key]]
        common, whole = max(each)
        return sum(common for common, _ in each) / self.sizes[key], common / max(1, whole)
