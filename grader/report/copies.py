"""Pairs of programs that are alike: as JSON, in the terminal and as pages. For staff only."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import msgspec

from grader.judge.excerpt import listed, visible
from grader.locales import counted
from grader.model.attempts import digest
from grader.model.copying import Copies, Pair, Region
from grader.model.course import Course
from grader.model.events import Fraud, Review
from grader.model.runs import natural
from grader.report.events import NAMES, in_words
from grader.report.listing import Listing, listings
from grader.report.rendering import render
from grader.views.figures import moment

SCHEMA = 1
CLEAR_SHOWN = 5  # the most alike of the clear pairs, to compare with
LEVELS = ("flagged", "suspect", "clear")


class Side(NamedTuple):
    student: str
    name: str
    attempt: str
    sources: list[Listing]
    regions: dict[tuple[str, int], int]  # the number of each marked line's match


class Case:
    """An assignment's comparison, with all that bears on it."""

    def __init__(
        self,
        course: Course,
        copies: Copies,
        names: Mapping[str, str],
        reviews: Mapping[str, Sequence[Review]],
        elsewhere: Mapping[frozenset[str], list[str]],
    ) -> None:
        self.course, self.copies, self.names = course, copies, names
        self.reviews, self._elsewhere = reviews, elsewhere

    @cached_property
    def listed(self) -> list[Pair]:
        """Flagged pairs first."""
        pairs = sorted(self.copies.pairs, key=lambda one: LEVELS.index(one.level))
        return pairs[: sum(one.level != "clear" for one in pairs) + CLEAR_SHOWN]

    @cached_property
    def groups(self) -> list[list[str]]:
        return groups_of(self.copies.pairs)

    def elsewhere(self, pair: Pair) -> str:
        return ", ".join(self._elsewhere.get(frozenset((pair.a, pair.b)), ()))

    def reviews_of(self, pair: Pair, student: str) -> list[Review]:
        other = pair.a if student == pair.b else pair.b
        return [one for one in self.reviews.get(student, ()) if one.copying == other]

    def decided(self, pair: Pair, student: str) -> Review | None:
        """A clearing holds only for the programs that it had before it."""
        for last in self.reviews_of(pair, student)[-1:]:
            if isinstance(last, Fraud) or _programs(pair) in map(_programs, last.pairs):
                return last
        return None

    def standing(self, pair: Pair) -> str:
        events = {who: self.decided(pair, who) for who in (pair.a, pair.b)}
        return "; ".join(f"{visible(who)}: {NAMES[x.kind]}" for who, x in events.items() if x)

    def is_waiting(self, pair: Pair) -> bool:
        own = (who for who in (pair.a, pair.b) if who not in self.copies.outside)
        return pair.level != "clear" and not all(self.decided(pair, who) for who in own)


def groups_of(pairs: Sequence[Pair]) -> list[list[str]]:
    """Those whom flagged pairs join, the largest first."""
    group: dict[str, set[str]] = defaultdict(set)
    for pair in (one for one in pairs if one.level == "flagged"):
        if group[pair.a] is not group[pair.b]:
            joined = group[pair.a] | group[pair.b] | {pair.a, pair.b}
            group.update(dict.fromkeys(joined, joined))
    distinct = {id(one): sorted(one, key=natural) for one in group.values()}
    return sorted(distinct.values(), key=lambda one: (-len(one), one))


def copies_json(found: Sequence[Copies]) -> bytes:
    """Programs depend on its form: add to it, and never take away."""
    pairs = sorted((pair for one in found for pair in one.pairs), key=lambda pair: -pair.score)
    head = {
        "schema": SCHEMA,
        "groups": [
            {"assignment": one.assignment, "students": group}
            for one in found
            for group in groups_of(one.pairs)
        ],
        "remarks": [{"assignment": x.assignment, "text": one} for x in found for one in x.remarks],
    }
    rows = b",\n".join(map(msgspec.json.encode, pairs))
    return msgspec.json.encode(head)[:-1] + b',"pairs":[\n' + rows + b"\n]}\n"


def summary(copies: Copies) -> str:
    flagged, suspect = (sum(one.level == level for one in copies.pairs) for level in LEVELS[:2])
    outside = f" and {counted(len(copies.outside), 'other program')}" if copies.outside else ""
    compared = counted(copies.students, "student") + outside
    return f"{compared}; {counted(flagged, 'pair')} flagged, {suspect} suspect."


def copies_text(case: Case, max_rows: int) -> str:
    from tabulate import tabulate

    pairs = [one for one in case.listed if one.level != "clear"]
    rows = [
        (
            *(visible(x.a), visible(x.b), f"{x.score:.2f}", x.level, visible(x.first or "")),
            "; ".join(filter(None, [case.standing(x), case.elsewhere(x)])),
        )
        for x in pairs[:max_rows]
    ]
    lines = [
        f"{case.copies.assignment}: {summary(case.copies)}",
        *map(visible, case.copies.remarks),
    ]
    if rows:
        header = ("student", "with", "score", "level", "first", "notes")
        lines += ["", tabulate(rows, header, disable_numparse=True)]
    lines += [f"(+{len(pairs) - max_rows} more)"] if pairs[max_rows:] else []
    lines += [f"A group: {listed(group)}" for group in case.groups[:max_rows] if group[2:]]
    return "\n".join(lines)


def file_of(pair: Pair) -> str:
    return digest(pair.a, pair.b)[:12]


def copies_page(
    course: Course,
    name: str,
    case: Case | None,
    pages: int | None = None,
    frame: Mapping[str, object] = {},
) -> str:
    """Only the first `pages` pairs have a page."""
    links = {"home": "index.html", "href": lambda pair: f"copies/{file_of(pair)}.html"}
    return render(
        "copies.html",
        **{**links, **frame},
        assignment=course.assignments[name],
        case=case,
        summary=case and summary(case.copies),
        when=case and moment(case.copies.at, course.timezone),
        pages=pages,
    )


def pair_page(case: Case, pair: Pair, frame: Mapping[str, object] = {}) -> str:
    course, assignment = case.course, case.course.assignments[pair.assignment]

    def side(at: int, regions: Sequence[Region]) -> Side:
        student, version = (pair.a, pair.b)[at], pair.versions[at]
        marked = {
            (one.file, line): number
            for number, one in reversed(list(enumerate(regions, 1)))
            for line in range(one.line, one.end_line + 1)
        }
        attempt = f"attempt {version.attempt}, {moment(version.time, course.timezone)}"
        sources = listings(case.copies.sources[version.program], assignment.main, marked)
        return Side(
            *(student, case.names.get(student, ""), attempt if version.attempt else ""),
            sources=[one for one in sources if one.lines],
            regions=marked,
        )

    return render(
        "pair.html",
        **{"home": "../copies.html", **frame},
        course=course.name,
        assignment=assignment,
        case=case,
        pair=pair,
        when=moment(case.copies.at, course.timezone),
        group=next((one for one in case.groups if pair.a in one and one[2:]), None),
        sides=[side(0, [x.a for x in pair.matches]), side(1, [x.b for x in pair.matches])],
        decisions=[
            f"{visible(who)}, {moment(x.at, course.timezone)}: "
            f"{in_words(x, course.timezone)} (event {x.id}, by {visible(x.by)})"
            for who in (pair.a, pair.b)
            for x in case.reviews_of(pair, who)
        ],
    )


def _programs(pair: Pair) -> set[str]:
    return {one.program for one in pair.versions}
