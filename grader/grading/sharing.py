"""Deal an assignment's students out among markers."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

Team = Sequence[str]


def dealt_evenly(
    teams: Iterable[Team], markers: Sequence[str], may_mark: Callable[[str, str], bool]
) -> dict[str, str]:
    """Return each student's marker. Those whom the fewest markers may see are dealt first."""
    able = [(team, [x for x in markers if any(may_mark(x, one) for one in team)]) for team in teams]
    load: Counter[str] = Counter()
    shares: dict[str, str] = {}
    for team, own in sorted(able, key=lambda pair: len(pair[1])):
        if own:
            marker = min(own, key=lambda marker: load[marker])
            load[marker] += 1
            shares |= dict.fromkeys(team, marker)
    return shares
