"""Inputs near a given one: slightly changed, and of the same shape."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from random import Random

from grader.analysis.inputs.shape import NUMBER, WORD, Lines, Shape
from grader.model.runs import TestInput

TRIES_PER_INPUT = 25
DOTTED = re.compile(r"(?<![\w.])\d{1,9}(?:\.\d{1,9}){2,}")  # as an address or a version is
EMBEDDED_DIGIT = re.compile(r"(?<=[^\W\d_])\d|\d(?=[^\W\d_])")


class NearInputs:
    def __init__(
        self,
        examples: Sequence[TestInput],
        landmarks: Sequence[float] | None = None,
        names: Collection[str] = (),
    ) -> None:
        """Numbers stay within the range seen.

        Given `landmarks`, they also aim at those values, and one digit may grow to two.
        The words in `names`, in lower case, are the task's own, and are never misspelt.
        """
        self._landmarks, self._names = landmarks, names
        self._stdin = Shape([_lines(case.stdin) for case in examples])
        self._args = Shape([list(case.args) for case in examples])

    def around(
        self, case: TestInput, count: int, most_edits: int = 3
    ) -> Iterator[tuple[TestInput, str]]:
        """Up to `count` different inputs, each with its change in words. Always the same ones."""
        random = Random(case.stdin[:4096] + ascii(case.args).encode())
        seen = {case}
        original = _lines(case.stdin)
        # A missing final newline, or a blank last line, stays as it is.
        ending = case.stdin[len(case.stdin.rstrip(b"\n")) :]
        for _ in range(count * TRIES_PER_INPUT if len(case.stdin) < 1 << 16 else count * 2):
            on_args = case.args and (not original or random.random() < 0.4)
            shape, before = (self._args, list(case.args)) if on_args else (self._stdin, original)
            editor = Editor(shape, list(before), random, not on_args, self._landmarks, self._names)
            if not before or not editor.edit(random.choice([1, 1, *range(1, most_edits + 1)])):
                continue
            if on_args:
                near = case._replace(args=tuple(editor.lines))
            else:
                near = case._replace(stdin="\n".join(editor.lines).encode() + ending)
            if near not in seen and shape.allows(editor.lines):
                seen.add(near)
                yield near, _describe(before, editor.lines, "argument" if on_args else "line")
                if len(seen) > count:
                    return


class Editor:
    """Each edit changes `lines` at a given line, and says whether it could."""

    def __init__(
        self,
        shape: Shape,
        lines: Lines,
        random: Random,
        resizable: bool,
        landmarks: Sequence[float] | None,
        names: Collection[str],
    ) -> None:
        self.landmarks, self.names = landmarks, names
        self.shape, self.lines, self.random, self.resizable = shape, lines, random, resizable

    def edit(self, times: int) -> bool:
        done = 0
        for _ in range(8 * times):
            at = self._pick_line()
            edits: list[Callable[[int], bool]] = [self.resize, self.swap_lines]
            if self.shape.is_drawn(self.lines, at):
                edits += [self.symbol] * 6 + [self.move_symbol] * 2 + [self.splice] * 5
            else:
                edits += [self.number] * 6 + [self.word] * 3 + [self.swap_items, self.scale]
                edits += [self.digit] * 2 * bool(EMBEDDED_DIGIT.search(self.lines[at]))
                edits += [self.dotted_part] * 6 * bool(DOTTED.search(self.lines[at]))
            done += self.random.choice(edits)(at)
            if done == times:
                break
        return done > 0

    def _pick_line(self) -> int:
        """The first and last lines often hold what governs the rest."""
        count = len(self.lines)
        edge = self.random.random() < 0.2
        return self.random.choice([0, count - 1]) if edge else self.random.randrange(count)

    def symbol(self, at: int) -> bool:
        line = self.lines[at]
        column = self.random.randrange(len(line) or 1)
        others = sorted(self.shape.symbols(self.lines, at, column) - set(line[column : column + 1]))
        if line and others:
            self.lines[at] = line[:column] + self.random.choice(others) + line[column + 1 :]
        return self.lines[at] != line

    def move_symbol(self, at: int) -> bool:
        line = self.lines[at]
        places = [c for c in range(len(line) - 1) if line[c] != line[c + 1]]
        self.random.shuffle(places)
        for c in places[:8]:
            fits = (self.shape.symbols(self.lines, at, c + step) for step in (0, 1))
            if all(
                symbol in seen for symbol, seen in zip(line[c : c + 2][::-1], fits, strict=True)
            ):
                self.lines[at] = line[:c] + line[c + 1] + line[c] + line[c + 2 :]
                return True
        return False

    def splice(self, at: int) -> bool:
        """Lengthen or shorten a line of symbols that is not a row of a grid."""
        peers = self.shape.roles[self.shape.role(self.lines, at)]
        drawn = sum(self.shape.is_drawn(self.lines, row) for row in range(min(len(self.lines), 9)))
        if drawn > 1 or len(set(map(len, peers))) == 1:
            return False
        line, other = self.lines[at], self.random.choice(peers)
        cut, start = self.random.randint(0, len(line)), self.random.randint(0, len(other))
        piece = self.random.choice([other, other, other[start : start + 2], ""])
        spliced = line[:cut] + piece + line[cut + (0 if piece else self.random.randint(1, 2)) :]
        if min(map(len, peers)) <= len(spliced) <= 1.5 * max(map(len, peers)):
            self.lines[at] = spliced
        return self.lines[at] != line

    def number(self, at: int) -> bool:
        line = self.lines[at]
        if not (matches := list(NUMBER.finditer(line))):
            return False
        place = self.random.randrange(len(matches))
        match, peers = matches[place], self._peers(at, place)
        if len(set(peers)) < 2:
            return False
        decimals = len(match[0].partition(".")[2])
        value, *others = (
            round(float(x) * 10**decimals) if decimals or "." in x else int(x)
            for x in (match[0], *peers)
        )
        low, high, reach = min(others), max(others), max(3, abs(value) // 2)
        draw = self.random.randint
        choices = [value + draw(-2, 2), value + draw(-9, 9), value + draw(-reach, reach)]
        one_digit = value + draw(-3, 3) * 10 ** self.random.randrange(len(str(abs(value))))
        choices += [*choices, one_digit, one_digit, self.random.choice(others), draw(low, high)]
        new = self.random.choice(choices)
        if self.landmarks and self.random.random() < 0.4:
            new = round(self.random.choice(self.landmarks) * 10**decimals) + draw(-1, 1)
        if (
            self.landmarks is not None
            and 4 < high < 10
            and len(set(others)) > 3
            and self.random.random() < 0.3
        ):
            new = high = draw(10, 12)
        if len(set(others)) >= 6 and all(other % 2 for other in others):
            new += 1 - new % 2  # so many odd values are no accident
        if new == value or not low <= new <= high:
            return False
        padded = [len(peer) for peer in peers if re.fullmatch(r"0\d+", peer)]
        text = (
            f"{new / 10**decimals:.{decimals}f}"
            if decimals
            else str(new).zfill(max(padded, default=0))
        )
        if self.random.random() < 0.3 and line.split().count(match[0]) > 1 and at:
            self.lines[at] = NUMBER.sub(
                lambda m: text if m[0] == match[0] else m[0], line
            )  # keep ties
        else:
            self.lines[at] = line[: match.start()] + text + line[match.end() :]
        return True

    def scale(self, at: int) -> bool:
        """Multiply or shift all of a line's numbers, which keeps ties, ratios or gaps."""
        line = self.lines[at]
        numbers = NUMBER.findall(line)[:50]
        if len(numbers) < 2 or not all(re.fullmatch(r"-?[1-9]\d*|0", x) for x in numbers):
            return False
        factor, shift = self.random.choice([(2, 0), (3, 0), (1, 1), (1, 2), (1, -1)])
        for place, number in enumerate(numbers):
            peers = [float(peer) for peer in self._peers(at, place)]
            if not peers or not min(peers) <= int(number) * factor + shift <= max(peers):
                return False
        self.lines[at] = NUMBER.sub(lambda m: str(int(m[0]) * factor + shift), line, len(numbers))
        return True

    def _peers(self, at: int, place: int) -> list[str]:
        if self.shape.is_count(self.lines, at, place):
            return []
        return self.shape.numbers.get(self.shape.slot(self.lines, at, place), [])

    def word(self, at: int) -> bool:
        line = self.lines[at]
        if not (matches := list(WORD.finditer(line))):
            return False
        place = self.random.randrange(len(matches))
        match = matches[place]
        peers = self.shape.words.get((self.shape.role(self.lines, at), min(place, 1)), [])
        if len(set(peers)) < 2 or line[match.end() :].startswith("="):
            return False
        new = self.random.choice(peers)
        # Words that seldom repeat are free text. The others are commands or names.
        is_free = len(set(peers)) > 0.6 * len(peers) and match[0].lower() not in self.names
        if is_free and self.random.random() < 0.7:
            new = self._misspelt(match[0], peers)
        self.lines[at] = line[: match.start()] + new + line[match.end() :]
        return new != match[0]

    def _misspelt(self, word: str, peers: Sequence[str]) -> str:
        """Change a letter to one that such words have, or drop one from an end if they vary so."""
        if len(word) > min(map(len, peers)) and self.random.random() < 0.3:
            return self.random.choice([word[1:], word[:-1]])
        cut, letter = self.random.randrange(len(word)), self.random.choice("".join(peers))
        return (
            word[:cut]
            + (letter.upper() if word[cut].isupper() else letter.lower())
            + word[cut + 1 :]
        )

    def dotted_part(self, at: int) -> bool:
        """Change one number among the dots, to one seen among dots or a little less."""
        line, peers = self.lines[at], self.shape.roles[self.shape.role(self.lines, at)]
        match = self.random.choice(list(DOTTED.finditer(line)))
        seen = ".".join(DOTTED.findall("\n".join([line, *peers[:50]]))).split(".")
        parts = match[0].split(".")
        place = self.random.randrange(len(parts))
        moved = min(max(0, int(parts[place]) + self.random.randint(-3, 3)), max(map(int, seen)))
        parts[place] = self.random.choice([str(moved), self.random.choice(seen)])
        self.lines[at] = line[: match.start()] + ".".join(parts) + line[match.end() :]
        return self.lines[at] != line

    def digit(self, at: int) -> bool:
        """Change a digit inside a word, to one that such lines are seen to have."""
        line, peers = self.lines[at], self.shape.roles[self.shape.role(self.lines, at)]
        match = self.random.choice(list(EMBEDDED_DIGIT.finditer(line)))
        new = self.random.choice(EMBEDDED_DIGIT.findall("\n".join(peers[:50])) or [match[0]])
        self.lines[at] = line[: match.start()] + new + line[match.end() :]
        return self.lines[at] != line

    def swap_items(self, at: int) -> bool:
        items = self.lines[at].split(" ")
        a, b = (self.random.randrange(len(items)) for _ in range(2))
        if not all(map(NUMBER.fullmatch, items)) or items[a] == items[b]:
            return False
        for source, target in ((a, b), (b, a)):
            peers = [float(peer) for peer in self._peers(at, target)]
            if not peers or not min(peers) <= float(items[source]) <= max(peers):
                return False
        items[a], items[b] = items[b], items[a]
        self.lines[at] = " ".join(items)
        return True

    def swap_lines(self, at: int) -> bool:
        other = self.random.randrange(len(self.lines))
        if self.lines[at] == self.lines[other] or not self._alike(at, other):
            return False
        self.lines[at], self.lines[other] = self.lines[other], self.lines[at]
        return True

    def resize(self, at: int) -> bool:
        """Repeat or drop one line or one item, and bring its count up to date."""
        step = self.random.choice([1, -1])
        lines = self.lines
        places = list(self.shape.counts())
        if any(measure == f"items {at}" for _, measure in places) and len(lines) <= 3:
            items, unit = lines[at].split(), f"items {at}"
            most = max(len(example[at].split()) for example in self.shape.examples)
            cut = self.random.randrange(len(items) or 1)
            if not 1 < len(items) + step <= most:
                return False
            lines[at] = " ".join(items[: cut + (step > 0)] + items[cut + (step < 0) :])
        else:
            unit = "lines"
            counts = self.shape.line_counts
            listed = at + 1 < len(lines) and self._alike(at, at + 1)
            if not (self.resizable and listed and min(counts) <= len(lines) + step <= max(counts)):
                return False
            lines[at : at + 1] = [lines[at]] * (1 + step)
        for place in {place for place, measure in places if measure.startswith(unit)}:
            match = list(NUMBER.finditer(lines[0]))[place]
            count = str(int(float(match[0])) + step)
            lines[0] = lines[0][: match.start()] + count + lines[0][match.end() :]
        return True

    def _alike(self, a: int, b: int) -> bool:
        shape, lines = self.shape, self.lines
        if not shape.role(lines, a).startswith("body") or shape.role(lines, a) != shape.role(
            lines, b
        ):
            return False
        if shape.is_drawn(lines, a):
            return len(lines[a]) == len(lines[b])
        return len(lines[a].split()) == len(lines[b].split())


def _lines(stdin: bytes) -> Lines:
    text = stdin.decode(errors="replace").rstrip("\n")
    return text.split("\n") if text else []


def _describe(before: Lines, after: Lines, unit: str) -> str:
    if len(before) != len(after):
        return f"{len(after)} {unit}s instead of {len(before)}"
    changed = [str(at) for at, (a, b) in enumerate(zip(before, after, strict=True), 1) if a != b]
    return f"{unit}{'s' * (len(changed) > 1)} {', '.join(changed)} changed"
