"""Which lines of two programs hold the code that they share."""

from collections.abc import Collection, Mapping

from grader.copying.fingerprints import Fingerprints, Place
from grader.model.copying import Match, Region

GAP = 2  # statements that a region may skip, such as dead code
MIN_STATEMENTS = 2


def matches_of(
    a: Fingerprints,
    b: Fingerprints,
    shared: Collection[int],
    worth: Mapping[int, int],
    given: Collection[int],
) -> tuple[Match, ...]:
    """`given` holds the fingerprints of the starter, which is never marked."""
    votes: dict[tuple[int, int], int] = {}
    for fingerprint in shared:
        two = a.found[fingerprint], b.found[fingerprint]
        votes[two] = votes.get(two, 0) - worth[fingerprint] - 1
    partner: dict[int, int] = {}
    taken: set[int] = set()

    def is_free(i: int, j: int) -> bool:
        inside = 0 <= i < len(a.statements) and 0 <= j < len(b.statements)
        return inside and i not in partner and j not in taken

    # From the statement with the rarest code, as far each way as the statements are equal.
    for _, (first, second) in sorted(zip(votes.values(), votes, strict=True)):
        if is_free(first, second):
            partner[first] = second
            taken.add(second)
            for step in (-1, 1):
                i, j = first + step, second + step
                while is_free(i, j) and _are_own_and_equal(a.statements[i], b.statements[j], given):
                    partner[i] = j
                    taken.add(j)
                    i, j = i + step, j + step
    runs: list[list[int]] = []
    for i in sorted(partner):
        last = runs[-1][-1] if runs else i
        if not runs or not (_are_near(a, last, i) and _are_near(b, partner[last], partner[i])):
            runs.append([])
        runs[-1].append(i)
    return tuple(
        Match(_region(a, run), _region(b, [partner[i] for i in run]))
        for run in [run for run in runs if len(run) >= MIN_STATEMENTS] or runs
    )


def _are_own_and_equal(one: Place, other: Place, given: Collection[int]) -> bool:
    return one.shape == other.shape and one.in_order not in given


def _are_near(program: Fingerprints, i: int, j: int) -> bool:
    return abs(i - j) <= GAP + 1 and program.statements[i].file == program.statements[j].file


def _region(program: Fingerprints, run: list[int]) -> Region:
    places = [program.statements[at] for at in run]
    return Region(places[0].file, min(x.line for x in places), max(x.end_line for x in places))
