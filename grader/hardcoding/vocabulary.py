"""How surprising a constant is, given what the task itself calls for.

Surprise is counted in rough bits. 0, 1, 2 and single characters have next to none, and so has
anything that the reference or the starter also uses.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from grader.analysis.inputs.texts import answer, whole_input
from grader.hardcoding.sites import Leaf, Survey
from grader.model.course import LoadedAssignment

TRIVIAL, KNOWN = 1.0, 2.0
NUMBER = r"\d{1,18}(?:\.\d{1,18})?"
WORD = r"[^\W\d_]+"
# With letters or digits among its marks: x...o.... or 1*11*2*
DRAWING = re.compile(r"(?=.{6})(?:(?:[a-z]?[.#*_-])+[a-z]?|(?=.*[#*])[\d.#*]+)")
CODE = re.compile(r"[a-z]\d|\d[a-z]")  # a square, a card or a seat
TOKEN = re.compile(f"{NUMBER}|{WORD}")


class Vocabulary:
    def __init__(self, terms: Iterable[Leaf]) -> None:
        self.terms = frozenset(terms)
        self._text = "\0".join(term for term in self.terms if isinstance(term, str))

    @classmethod
    def of_assignment(cls, loaded: LoadedAssignment, own: Sequence[Survey | None]) -> "Vocabulary":
        """`own` holds the surveys of the instructor's programs."""
        opened, closed = (
            [
                _terms(whole_input(one, loaded.given).split())
                for one in loaded.tests
                if one.suite == suite
            ]
            for suite in ("open", "closed")
        )
        counts = Counter(term for terms in opened for term in terms)
        # A word of most open inputs is the task's own, as a command is, if unseen inputs have it
        # too. If they do not, it is a name from an example that those tests share.
        usual = {
            word
            for word, count in counts.items()
            if str(word).isalpha()
            and 2 * count > len(opened)
            and any(word in one for one in closed)
        }
        # What the statement shares with an open test is its example.
        texts = (
            text.decode(errors="replace")
            for text in loaded.statements.values()
            if b"\0" not in text
        )
        examples = _terms(word for one in loaded.open_tests for word in answer(one).split())
        stated = _terms(word for text in texts for word in TOKEN.findall(text))
        stated -= counts.keys() | examples
        return cls(_terms(x for one in own if one for x in one.constants) | usual | stated)

    def with_divisors(self, divisors: Iterable[Leaf]) -> "Vocabulary":
        """A program that divides by 5 has a reason to single out 5. A large one is a hash's."""
        own = [one for one in divisors if not isinstance(one, str) and one < 100]
        return Vocabulary([*self.terms, *own]) if own else self

    def with_terms(self, constants: Iterable[Leaf]) -> "Vocabulary":
        return Vocabulary([*self.terms, *_terms(constants)])

    def mass(self, leaves: Iterable[Leaf]) -> float:
        """The surprise of all that is strange among them."""
        return sum(self.bits(leaf) for leaf in set(leaves) if self.is_foreign(leaf))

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
        if CODE.fullmatch(text) and text not in self.terms:
            return 2.0 * len(text)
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

    def is_a_label(self, answer: str) -> bool:
        """Tell whether this answer is one of the task's few words or numbers, or a truth value."""
        return answer.strip() in ("True", "False", "None") or not self.is_foreign(answer)

    def has(self, word: str) -> bool:
        """Tell whether the task itself speaks of this word or number."""
        return _terms([word]) - {word} <= self.terms if word[0].isdigit() else word in self.terms

    def key_bits(self, key: Sequence[Leaf], given: str) -> float:
        """`given` is the input that the key matched."""
        key = key[:1] if is_one_idea(key) else key
        each = [TRIVIAL if _is_a_state(leaf, given) else self.bits(leaf) for leaf in key]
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


def is_one_idea(key: Sequence[Leaf]) -> bool:
    """As 1, 2, 3, 4, 5 is, or 90, 90, 90, 90."""
    numbers = [leaf for leaf in key if not isinstance(leaf, str)]
    steps = {b - a for a, b in pairwise(numbers)}
    return len(numbers) == len(key) > 2 and steps in ({0}, {1}, {-1})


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


def _is_a_state(leaf: Leaf, given: str) -> bool:
    """A word that is not in the input is the program's own name for a state."""
    if not isinstance(leaf, str) or not re.fullmatch(r"(?:[^\W\d]|[ -])+", leaf):
        return False
    return "".join(leaf.casefold().split()) not in "".join(given.casefold().split())


def _within(text: str, answer: str) -> bool:
    lines = [line.strip() for line in text.strip().split("\n")]
    return all(re.search(rf"(?<!\w){re.escape(line)}(?!\w)", answer) for line in lines[:50] if line)
