"""How surprising a constant is, given what the task itself calls for.

Surprise is counted in rough bits. 0, 1, 2 and single characters have next to none, and so has
anything that the reference or many right programs also use.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from grader.analysis.hardcoding.sites import Leaf

TRIVIAL, KNOWN = 1.0, 2.0
MANY, NEARLY_ALL = (3, 0.4), (6, 0.8)  # of the right programs: at least so many, and this share
NUMBER = r"\d{1,18}(?:\.\d{1,18})?"
WORD = r"[^\W\d_]+"
# With letters or digits among its marks: x...o.... or 1*11*2*
DRAWING = re.compile(r"(?=.{6})(?:(?:[a-z]?[.#*_-])+[a-z]?|(?=.*[#*])[\d.#*]+)")
TOKEN = re.compile(f"{NUMBER}|{WORD}")


class Vocabulary:
    def __init__(self, terms: Iterable[Leaf]) -> None:
        self.terms = frozenset(terms)
        self._text = "\0".join(term for term in self.terms if isinstance(term, str))

    @classmethod
    def of_task(
        cls,
        own: Iterable[Leaf],
        right_programs: Sequence[Iterable[Leaf]],
        open_tests: Sequence[tuple[str, str]],
    ) -> "Vocabulary":
        """`open_tests` holds each one's input and answer."""
        uses = Counter(term for constants in right_programs for term in _terms(constants))
        in_tests = Counter(t for test in open_tests for t in _terms("\n".join(test).split("\n")))
        # A word that many inputs have, such as a command, is the task's own.
        words = Counter(w for text, _ in open_tests for w in set(re.findall(WORD, text.casefold())))
        usual = {word for word in words if words[word] > max(2, len(open_tests) / 2)}

        def is_common(term: Leaf) -> bool:
            # What stands in just one test may be shared because that patch was passed around.
            fewest, share = NEARLY_ALL if in_tests[term] == 1 else MANY
            return uses[term] >= max(fewest, share * len(right_programs))

        return cls(_terms(own) | usual | set(filter(is_common, uses)))

    def bits(self, leaf: Leaf) -> float:
        if not isinstance(leaf, str):
            return self._number_bits(abs(leaf))
        text = leaf.strip().casefold()
        if re.fullmatch(f"-?{NUMBER}", text):
            return self._number_bits(abs(_number(text)))
        if len(set(text)) <= 1:
            return TRIVIAL
        tokens = TOKEN.findall(text)
        if text in self._text and not any(token[0].isdigit() for token in tokens):
            return KNOWN
        rows_of_marks = text.count("\n") >= 2 and all(len(token) == 1 for token in tokens)
        if not tokens or DRAWING.fullmatch(text) or (rows_of_marks and "%" not in text):
            return len(text) * math.log2(max(3, len(set(text))))
        each = [
            self._number_bits(_number(token)) if token[0].isdigit() else self._word_bits(token)
            for token in tokens
        ]
        numbers = sum(token[0].isdigit() for token in tokens)
        # Three numbers in a row are a datum, however small each is.
        strange = sum(bits for bits in each if bits > KNOWN)
        return sum(each) if numbers >= 3 or (numbers == 2 and strange) else max(KNOWN, strange)

    def is_foreign(self, leaf: Leaf) -> bool:
        return self.bits(leaf) > KNOWN

    def key_bits(self, key: Sequence[Leaf], given: str) -> float:
        """`given` is the input that the key matched."""
        numbers = [leaf for leaf in key if not isinstance(leaf, str)]
        steps = {b - a for a, b in pairwise(numbers)}
        if len(numbers) == len(key) > 3 and steps <= {0, 1, -1} and len(steps) == 1:
            key = key[:1]  # 1, 2, 3, 4, 5 is one idea
        each = [TRIVIAL if _is_a_label(leaf, given) else self.bits(leaf) for leaf in key]
        # A strange value is stranger still when it must come together with others.
        return sum(each) + (3 if len(each) > 1 and max(each) > 5 else 0)

    def held_bits(self, leaves: Iterable[Leaf], answer: str) -> float:
        """The surprise of the constants that are pieces of this answer."""
        numbers = {_number(token) for token in re.findall(NUMBER, answer)}
        return sum(
            self.bits(leaf)
            for leaf in set(leaves)
            if self.is_foreign(leaf)
            and (_within(leaf, answer) if isinstance(leaf, str) else abs(leaf) in numbers)
        )

    def _number_bits(self, number: float) -> float:
        if number in (0, 1, 2, 0.5):
            return TRIVIAL
        if number in self.terms or number == 3:
            return KNOWN
        digits = f"{number:.12g}".partition("e")[0].replace(".", "")
        # 400, 999, 1024 and the like are where a programmer puts a bound.
        edges = (digits.strip("0"), f"{number + 1:.12g}".strip("0"))
        power_of_two = any(n > 16 and math.log2(n).is_integer() for n in (number, number + 1))
        if number > 9 and (min(map(len, edges)) == 1 or power_of_two):
            return 5.0 + (number < 100)
        return 2 + math.log2(int(digits) or 1)

    def _word_bits(self, word: str) -> float:
        return KNOWN if word in self.terms or len(word) < 2 else 2.0 * len(word)


def _terms(constants: Iterable[Leaf]) -> set[Leaf]:
    terms: set[Leaf] = set()
    for leaf in constants:
        if not isinstance(leaf, str):
            terms.add(abs(leaf))
        elif len(leaf) <= 120 and "\n" not in leaf.strip():  # longer ones are examples
            terms.add(leaf.strip().casefold())
            tokens = TOKEN.findall(leaf.casefold())
            terms.update(_number(token) if token[0].isdigit() else token for token in tokens)
    return terms


def _number(text: str) -> float:
    return float(text) if "." in text else int(text)


def _is_a_label(leaf: Leaf, given: str) -> bool:
    """A word that is not in the input is the program's own name for a state."""
    if not isinstance(leaf, str) or not re.fullmatch(r"(?:[^\W\d]|[ -])+", leaf):
        return False
    return "".join(leaf.casefold().split()) not in "".join(given.casefold().split())


def _within(text: str, answer: str) -> bool:
    lines = [line.strip() for line in text.strip().split("\n")]
    return all(re.search(rf"(?<!\w){re.escape(line)}(?!\w)", answer) for line in lines[:50] if line)
