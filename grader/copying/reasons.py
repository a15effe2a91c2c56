"""Say what was found. A disciplinary board reads this, so each sentence must be true."""

from collections.abc import Sequence

from grader.copying.chance import MOSTLY, Chance, Level, Likeness
from grader.copying.habits import Habits
from grader.copying.timing import Arrival
from grader.copying.work import Work

TOO_SHORT = (
    "Nobody is flagged: these programs are so short, or so alike, that honest ones coincide. Even "
    "a whole copy of an ordinary one could be chance in a class of this size."
)
SHOWN = 3


def of_code(
    names: Sequence[str],
    shares: Sequence[tuple[float, float]],
    likeness: Likeness,
    chance: Chance,
    level: Level,
) -> list[str]:
    (first, _), (second, _) = shares
    said = [
        f"Whatever the names, layout and order, they share {first:.0%} of what is unusual in "
        f"{names[0]}'s code, and {second:.0%} of what is unusual in {names[1]}'s."
    ]
    if max(first, second) < MOSTLY <= (most := max(function for _, function in shares)):
        said.append(f"Much of it is in one function, of which they share {most:.0%}.")
    if chance.evidence.usual:
        times = likeness.evidence / chance.evidence.usual
        said.append(f"That is {times:.0f} times as much rare code as a usual pair shares here.")
    among = f"{chance.pairs:,} {'pair' if chance.pairs == 1 else 'pairs'} of programs"
    return [
        *said,
        f"Chance is no explanation, even among {among}."
        if level == "flagged"
        else f"It is a lot, but chance, or the same approach, could explain it among {among}.",
    ]


def signs(
    names: Sequence[str],
    tests: Sequence[str],
    habits: Habits,
    arrivals: Sequence[Arrival],
    sooner: int | None,
    group: int,
) -> list[str]:
    """A sentence for each kind of sign besides the code."""
    nobody = "nobody else" if group == 2 else "nobody outside their group"
    said = []
    if tests:
        said.append(f"Both give the same wrong output on {_some(tests)}, and {nobody} does.")
    if habits.comments:
        quoted = _some([f"“{one[:80]}”" for one in habits.comments])
        said.append(f"Both have comments with words that {nobody} has: {quoted}.")
    if habits.names:
        said.append(f"Both use names that {nobody} does: {_some(habits.names)}.")
    if habits.misspellings:
        spelt = _some([f"“{word}” for “{usual}”" for word, usual in habits.misspellings])
        said.append(f"Both write {spelt}, and {nobody} does.")
    if sooner is not None and (later := arrivals[1 - sooner]).replaced:
        said.append(
            f"{names[1 - sooner]}'s attempt {later.program.version.attempt} drops most of attempt "
            f"{later.replaced.version.attempt}, and at once has code that {names[sooner]} had "
            "handed in before."
        )
    return said


def of_order(
    names: Sequence[str], works: Sequence[Work], arrivals: Sequence[Arrival], sooner: int | None
) -> list[str]:
    if outside := [name for name, work in zip(names, works, strict=True) if work.outside]:
        return [f"{outside[0]} is not of this class."]
    if sooner is None:
        return ["The times do not tell who had the code first."]
    first, second = (arrivals[at].program.version for at in (sooner, 1 - sooner))
    assert first.time and second.time
    minutes = (second.time - first.time).total_seconds() / 60
    gap = f"{minutes / 60:.0f} hours" if minutes >= 120 else f"{minutes:.0f} minutes"
    gap = gap if minutes >= 2 else "moments"
    return [
        f"{names[sooner]} handed the shared code in first, in attempt {first.attempt}: {gap} "
        f"before {names[1 - sooner]}'s attempt {second.attempt}. That does not show who wrote it."
    ]


def _some(items: Sequence[str]) -> str:
    more = f" and {len(items) - SHOWN} more" if items[SHOWN:] else ""
    return ", ".join(items[:SHOWN]) + more
