"""What two students write that nobody else does, apart from the code: comments, names, spelling."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import NamedTuple

from grader.copying.fingerprints import Fingerprints, sources_of
from grader.copying.work import Program
from grader.model.course import Files

WORD = re.compile(r"[^\W\d_]+")
NAME = re.compile(r"\w+")
PHRASE = 4  # words in a row: fewer are often the same by chance
MIN_NAMES = 4  # likewise
MIN_LETTERS = 5  # a shorter word is one letter away from many others
ALIKE = 0.85  # as a word is to itself with one letter wrong


class Habits(NamedTuple):
    comments: list[str]
    names: list[str]
    misspellings: list[tuple[str, str]]  # each with the usual spelling


class _Written(NamedTuple):
    comments: dict[str, str]  # each phrase with its line
    names: set[str]
    words: set[str]


class Writing:
    """All that the class and the instructor wrote. Each part is indexed when it is first needed."""

    def __init__(self, students: Sequence[Iterable[Files]], instructors: Iterable[bytes]) -> None:
        self._programs, self._instructors = students, instructors
        self._read: dict[str, _Written] = {}

    def shared(self, a: Program, b: Program, group: set[int]) -> Habits:
        """`group` holds the two, and any others who share their code."""

        def only_theirs(items: Iterable[str]) -> list[str]:
            return sorted(one for one in items if self._holders.get(one.casefold(), {-1}) <= group)

        one, other = self._written(a), self._written(b)
        comments = (
            one.comments[x] for x in only_theirs(one.comments.keys() & other.comments.keys())
        )
        names = only_theirs(one.names & other.names)
        odd = only_theirs(one.words & other.words)
        return Habits(
            list(dict.fromkeys(comments)),
            names if len(names) >= MIN_NAMES else [],
            [(word, usual) for word in odd if (usual := self._meant(word))],
        )

    def _written(self, program: Program) -> _Written:
        if (key := program.version.program) not in self._read:
            self._read[key] = _read(program.read)
        return self._read[key]

    @cached_property
    def _holders(self) -> dict[str, set[int]]:
        """By word, name and phrase. The instructor is -1."""
        texts = ["\n".join(map(_text, programs)) for programs in self._programs]
        holders = defaultdict(set)
        for at, text in enumerate(["\n".join(map(_decoded, self._instructors)), *texts], -1):
            lines = set(text.casefold().split("\n"))
            for one in {word for line in lines for word in _in_line(line)}:
                holders[one].add(at)
        return holders

    @cached_property
    def _usual(self) -> dict[str, list[str]]:
        """By their first and last letters, which a slip keeps and a plural or a tense does not."""
        found = defaultdict(list)
        for word, holders in self._holders.items():
            if word.isalpha() and (len(holders) > 2 or -1 in holders):
                found[word[0] + word[-1]].append(word)
        return found

    def _meant(self, word: str) -> str:
        others = (one for one in self._usual[word[0] + word[-1]] if one != word)
        return "".join(get_close_matches(word, others, 1, ALIKE))


def _decoded(content: bytes) -> str:
    return content.decode(errors="replace")


def _text(files: Files) -> str:
    return "\n".join(_decoded(source) for _, source, _ in sources_of(files))


def _read(program: Fingerprints) -> _Written:
    comments = _decoded(b"\n".join(program.comments)).split("\n")
    names = set(map(_decoded, program.names))
    spelt = WORD.findall(" ".join([*comments, *names]).casefold())
    return _Written(
        {phrase: line.strip() for line in comments for phrase in _phrases(line)},
        names,
        {word for word in spelt if len(word) >= MIN_LETTERS},
    )


@lru_cache(1 << 16)
def _in_line(line: str) -> frozenset[str]:
    return frozenset([*WORD.findall(line), *NAME.findall(line), *_phrases(line)])


def _phrases(line: str) -> list[str]:
    found = WORD.findall(line.casefold())
    return [" ".join(found[at : at + PHRASE]) for at in range(len(found) - PHRASE + 1)]
