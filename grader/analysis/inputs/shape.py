"""What an assignment's inputs have in common, learned from examples and knowing no task.

An edit that keeps these regularities is likely to keep to the statement too.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

Lines = list[str]
Slot = tuple[str, int]  # a line's role, and a place in it (-1 for any)

NUMBER = re.compile(r"(?<![\w.])-?\d{1,18}(?:\.\d{1,12})?(?![\w.])")
WORD = re.compile(r"[^\W\d_]+")
MAX_DRAWING_SYMBOLS = 8
MAX_LINES = 400  # of each example; the rest are like them


class Shape:
    def __init__(self, examples: Sequence[Lines]) -> None:
        self.examples = [lines for lines in examples if lines]
        self.line_counts = {len(lines) for lines in self.examples}
        self._ends_apart = all(
            len(lines) < 3 or _outline(lines[-1]) != _outline(lines[-2]) for lines in self.examples
        )
        self.roles: dict[str, list[str]] = defaultdict(list)
        for lines in self.examples:
            for at, line in _some(lines):
                self.roles[self.role(lines, at)].append(line)
        self._drawn = {role for role, lines in self.roles.items() if _is_drawing(lines)}
        self._widths = {
            role: {len(NUMBER.findall(line)) for line in lines}
            for role, lines in self.roles.items()
        }
        self.numbers: dict[Slot, list[str]] = defaultdict(list)
        self.words: dict[Slot, list[str]] = defaultdict(list)
        self._symbols: dict[tuple[int | None, int | None], set[str]] = defaultdict(set)
        for lines in self.examples:
            self._learn(lines)
        self._orders = {
            role: set.intersection(*(_orders(line) for line in lines))
            for role, lines in self.roles.items()
            if sum(len(NUMBER.findall(line)) > 3 for line in lines) >= 3
        }
        self._header_counts = (
            set.intersection(*map(_counts, self.examples)) if self.examples else set()
        )

    def role(self, lines: Lines, at: int) -> str:
        if at == 0 or (len(self.line_counts) == 1 and len(lines) <= 6):
            return str(at)
        line = lines[at]
        sketch = "".join(sorted(set(WORD.sub("a", NUMBER.sub("9", line))) & set("a9")))
        return "last" if at == len(lines) - 1 and self._ends_apart else f"body {sketch}"

    def is_drawn(self, lines: Lines, at: int) -> bool:
        """Is this line a row of symbols, as opposed to numbers and words?"""
        return self.role(lines, at) in self._drawn

    def slot(self, lines: Lines, at: int, place: int) -> Slot:
        role = self.role(lines, at)
        return role, place if len(self._widths.get(role, ())) == 1 else -1

    def is_count(self, lines: Lines, at: int, place: int) -> bool:
        """Does this number say how much follows? Changing it alone would break the input."""
        if at == 0:
            return any(place in places for places, _ in self._header_counts)
        numbers, below = NUMBER.findall(lines[at]), lines[at + 1 : at + 2]
        stands_out = below and len(numbers) <= 3 and len(numbers) != len(below[0].split())
        return bool(stands_out) and any(place in places for places, _ in _counts(lines[at:]))

    def counts(self) -> Iterator[tuple[int, str]]:
        """The first line's numbers that count just one thing, each with that thing."""
        for places, measure in sorted(self._header_counts):
            if len(places) == 1:
                yield places[0], measure

    def symbols(self, lines: Lines, at: int, column: int) -> set[str]:
        """Those seen at this distance from the edges."""
        if len(lines) == 1:  # a string of symbols has no frame, and too few examples of each end
            return set().union(*self._symbols.values())
        seen = [self._symbols[context] for context in _contexts(lines, at, column)]
        return set.intersection(*seen)

    def allows(self, lines: Lines) -> bool:
        for at, line in _some(lines):
            if not self._orders.get(self.role(lines, at), set()) <= _orders(line):
                return False
            if self.is_drawn(lines, at) and any(
                symbol not in self.symbols(lines, at, column)
                for column, symbol in enumerate(line[:200])
            ):
                return False
        return bool(lines) and self._header_counts <= _counts(lines)

    def _learn(self, lines: Lines) -> None:
        for at, line in _some(lines):
            if self.is_drawn(lines, at):
                for column, symbol in enumerate(line[:200]):
                    for context in _contexts(lines, at, column):
                        self._symbols[context].add(symbol)
                continue
            for place, number in enumerate(NUMBER.findall(line)[:MAX_LINES]):
                self.numbers[self.slot(lines, at, place)].append(number)
            for place, word in enumerate(WORD.findall(line)[:MAX_LINES]):
                self.words[self.role(lines, at), min(place, 1)].append(word)


def _some(lines: Lines) -> Iterator[tuple[int, str]]:
    count = len(lines)
    for at in range(count) if count <= MAX_LINES else [*range(MAX_LINES), count - 1]:
        yield at, lines[at]


def _outline(line: str) -> str:
    return re.sub(r"[^\w\s]+", "#", WORD.sub("a", NUMBER.sub("9", line)))


def _is_drawing(lines: Sequence[str]) -> bool:
    symbols = set("".join(line[:200] for line in lines))
    if not symbols or len(symbols) > MAX_DRAWING_SYMBOLS or len(set(lines)) == 1:
        return False
    if any(symbol.isdigit() for symbol in symbols):  # rows of digits, with no gaps
        padded = any(re.match(r"0\d\d", line) for line in lines)
        return " " not in symbols and len(symbols) <= 4 and (padded or min(map(len, lines)) > 3)
    return sum(symbol.isalpha() for symbol in symbols) <= 4


def _contexts(lines: Lines, at: int, column: int) -> Iterator[tuple[int | None, int | None]]:
    def distances(index: int, length: int, from_end: int) -> list[int | None]:
        near = [index] * (index < 2) + [index - length] * (length - index <= from_end)
        return [*near] or [None]

    return product(distances(at, len(lines), 3), distances(column, len(lines[at]), 2))


def _orders(line: str) -> set[str]:
    numbers = [float(number) for number in NUMBER.findall(line)]
    holds = {
        "rising": numbers == sorted(numbers),
        "falling": numbers == sorted(numbers, reverse=True),
        "distinct": len(set(numbers)) == len(numbers),
    }
    return {order for order in holds if holds[order]}


def _counts(lines: Lines) -> set[tuple[tuple[int, ...], str]]:
    """Which numbers of the first line, or sums of two, equal a measure of the lines below."""
    measures = {f"lines {extra}": len(lines) - extra for extra in range(1, 5)}
    for at in (1, 2, -1, -2):
        if len(lines) > abs(at):
            measures[f"items {at}"] = len(lines[at].split())
            measures[f"characters {at}"] = len(lines[at])
    widths = [len(line.split()) for line in lines[1:]]
    measures["rows"] = next(
        (n for n, width in enumerate(widths) if width != widths[0]), len(widths)
    )
    measures["items after"] = len(lines[0].split()) - 1
    numbers = [float(number) for number in NUMBER.findall(lines[0])[:5]]
    sums: dict[tuple[int, ...], float] = {(a,): x for a, x in enumerate(numbers)}
    sums |= {(a, b): x + y for a, x in enumerate(numbers) for b, y in enumerate(numbers) if a <= b}
    return {
        (places, name) for places in sums for name in measures if sums[places] == measures[name]
    }
