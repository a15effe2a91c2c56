"""Find the pieces of a Python program that could come from an open test, likeliest first."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.analysis.inputs.texts import answer, whole_input
from grader.hardcoding.decide import UNIQUE, UNUSUAL, Key, is_called_for
from grader.hardcoding.experiments import NO_DATA, Match, Observation, leaves_of
from grader.hardcoding.sites import Leaf, Site, Survey
from grader.hardcoding.vocabulary import KNOWN, TOKEN, TRIVIAL, Vocabulary, is_one_idea
from grader.model.course import LoadedAssignment
from grader.model.runs import Test

MAX_WORDS_BETWEEN = 4
BASE_CASES = {"0", "1", "2"}


class Piece(NamedTuple):
    kind: str  # key, answer, or data for a mass of it in any encoding
    site: Site | None  # None for the program's data files
    switch: str
    tests: list[Test]  # the open tests that use it
    so_far: Key
    match: Match | None = None


def worth_watching(site: Site, vocabulary: Vocabulary, passed: Sequence[Test]) -> bool:
    """Could anything that it holds have an origin in an open test?"""
    holds = any(map(vocabulary.is_foreign, site.payload))
    held = max(vocabulary.held_bits(site.payload, answer(test)) for test in passed) if holds else 0
    if site.kind == "literal":
        return held > UNUSUAL or vocabulary.mass(site.payload) >= UNIQUE
    keys = site.keys + site.guards
    each = list(map(vocabulary.bits, keys))
    # What is decoded is other than it looks, and several small values may pin a whole input.
    decoded = site.decoded and max(each, default=0) > TRIVIAL
    bits = sum(each) + site.pins - 1 + (UNUSUAL if decoded else 0)
    spelled = set(_tokens(keys))
    inputs = (set(_tokens([whole_input(test, {})])) for test in passed)
    whole = any(tokens <= spelled and not tokens <= BASE_CASES for tokens in inputs)
    strange = any(map(vocabulary.is_foreign, keys))
    return bool(held) or whole or (bits >= UNUSUAL if strange else bits > UNUSUAL + KNOWN)


def keys(
    loaded: LoadedAssignment,
    vocabulary: Vocabulary,
    survey: Survey,
    runs: Mapping[Test, Observation],
) -> list[Piece]:
    """`runs` holds the open tests that the program passes, traced."""
    matches = Counter(key for seen in runs.values() for key in seen.keys)
    used = Counter(key.family for key in matches)
    found: dict[Match, Piece] = {}
    for test, seen in runs.items():
        at_once, given = Counter(key.family for key in seen.keys), whole_input(test, loaded.given)
        for key, places in seen.keys.items():
            if key in found:
                found[key].tests.append(test)
                continue
            sites = [survey.sites[number] for number in places]
            site, leaves = sites[0], leaves_of(key.text)
            payload = [x for one in sites for x in one.payload + leaves_of(places[one.id])]
            values = [*leaves, *site.guards]
            so_far = Key(
                test.label,
                vocabulary.key_bits(values, given),
                # An answer that only repeats the key tells nothing more of where it came from.
                vocabulary.with_terms(values).held_bits(payload, answer(test)),
                is_spelled_in(values, given),
                bool(leaves) and _is_whole_input(vocabulary, values, given),
                vocabulary.is_a_label(answer(test)),
                share_of(matches[key], loaded),
                key.family,
                _entries(vocabulary, survey, site, len(leaves)),
                used[key.family],
                at_once[key.family],
            )
            # A condition guards the look-ups behind it, which would only crash if they missed.
            switched = [one for one in sites if one.kind == "match"] or sites
            switch = f"{' '.join(str(one.id) for one in switched)}\t{key.text}"
            found[key] = Piece("key", site, switch, [test], so_far, key)
    return _in_turn([piece for piece in found.values() if not is_called_for(piece.so_far)])


def stored(
    loaded: LoadedAssignment,
    vocabulary: Vocabulary,
    survey: Survey,
    runs: Mapping[Test, Observation],
) -> Iterator[Piece]:
    """Literals that were evaluated in those runs, and hold an answer or a mass of data."""
    answers, masses = [], []
    for number in sorted({number for seen in runs.values() for number in seen.reached}):
        site, tests = survey.sites[number], [t for t in runs if number in runs[t].reached]
        held = {
            test: vocabulary.held_bits(site.payload, answer(test)) for test in loaded.open_tests
        }
        owner = max(tests, key=held.__getitem__)
        alike = sum(bits == held[owner] for bits in held.values())
        so_far = Key(owner.label, 0, held[owner], open_share=share_of(alike, loaded))
        tests.sort(key=lambda test: test is not owner)
        if not is_called_for(so_far):
            answers.append(Piece("answer", site, str(number), tests, so_far))
        if (mass := vocabulary.mass(site.payload)) >= UNIQUE:
            masses.append(Piece("data", site, str(number), tests, Key(owner.label, mass)))
    yield from _in_turn(answers)
    yield from _in_turn(masses)


def data_files(passed: Sequence[Test]) -> Piece:
    return Piece("data", None, NO_DATA, list(passed), Key(passed[0].label, UNUSUAL))


def share_of(count: int, loaded: LoadedAssignment) -> float:
    """Of the open tests. Two may share a patch, however few there are."""
    return count / len(loaded.open_tests) if count > 2 else 0


def is_spelled_in(leaves: Sequence[Leaf], text: str) -> bool:
    return bool(leaves) and set(_tokens(leaves)) <= set(_tokens([text]))


def is_an_example(test: Test, loaded: LoadedAssignment) -> bool:
    """Tell whether the statement shows this test's input, with a few words between its values."""
    given = _words(whole_input(test, loaded.given))
    for statement in loaded.statements.values():
        words = _words(statement.decode(errors="replace"))
        places: Iterable[int] = range(len(words))  # where the next value may stand
        for value in given:
            found = [at for at in places if at < len(words) and words[at] == value]
            places = {at + step for at in found for step in range(1, MAX_WORDS_BETWEEN + 2)}
        if places and given:
            return True
    return False


def _words(text: str) -> list[str]:
    return re.findall(rf"{TOKEN.pattern}|[#@*]", text.casefold())


def is_written_in(survey: Survey, test: Test, loaded: LoadedAssignment) -> bool:
    """Tell whether the program's constants spell all of this test's input."""
    given = set(_tokens([whole_input(test, loaded.given)]))
    return not given <= BASE_CASES and given <= set(_tokens(survey.constants))


def _is_whole_input(vocabulary: Vocabulary, values: Sequence[Leaf], given: str) -> bool:
    """A base case does not count, nor does one value that the task itself speaks of."""
    tokens = _tokens(values)
    if is_one_idea(values) or tokens != _tokens([given]):
        return False
    if len(tokens) == 1 and vocabulary.has(tokens[0]):
        return False
    return len(tokens) > 2 or not set(tokens) <= BASE_CASES


def _entries(vocabulary: Vocabulary, survey: Survey, site: Site, leaves: int) -> int:
    """Count those of its table, of its run of `or`, or of its chain of ifs.

    The task's own words in a chain say nothing for the links that are added to them.
    """
    links = (one for one in survey.sites if one.family == site.family and one.size == 1)
    chain = {tuple(one.keys) for one in links if any(map(vocabulary.is_foreign, one.keys))}
    return max(site.size, len(chain), site.pins // max(1, leaves))


def _in_turn(pieces: list[Piece]) -> list[Piece]:
    """Each test's likeliest first, since a table may give many for one test."""
    pieces = sorted(pieces, key=lambda one: -one.so_far.surprise - one.so_far.answer_surprise)
    firsts = {one.so_far.test: one for one in reversed(pieces)}
    return sorted(pieces, key=lambda one: one is not firsts[one.so_far.test])


def _tokens(leaves: Sequence[Leaf]) -> list[str]:
    text = " ".join(map(str, leaves))
    tokens = TOKEN.findall(text.casefold())
    # A mark by itself only separates. Several in a row, or marks alone, are data.
    tokens += re.findall(r"[^\w\s,:()\[\]{}'\"]{3,}", text) if tokens else "".join(text.split())
    return sorted(re.sub(r"^0+(?=\d)|(?<=\d)\.0*$", "", token) for token in tokens)
