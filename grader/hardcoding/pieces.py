"""Find the pieces of a Python program that could come from an open test, likeliest first."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.analysis.inputs.texts import answer, whole_input
from grader.hardcoding.decide import THRESHOLDS, Measurement, could_be_a_patch
from grader.hardcoding.experiments import NO_DATA, Key, Observation, leaves_of
from grader.hardcoding.sites import Leaf, Site, Survey
from grader.hardcoding.vocabulary import KNOWN, TOKEN, TRIVIAL, Vocabulary, is_one_idea
from grader.model.course import LoadedAssignment
from grader.model.runs import Test

WHOLE_INPUT_BITS = 8  # added for a key that is all of a test's input, however small its values


class Piece(NamedTuple):
    kind: str  # key, answer, or data for a mass of it in any encoding
    site: Site | None  # None for the program's data files
    switch: str
    tests: list[Test]  # the open tests that use it
    so_far: Measurement
    key: Key | None = None


def worth_watching(site: Site, vocabulary: Vocabulary, passed: Sequence[Test]) -> bool:
    """Could anything that it holds have an origin in an open test?"""
    holds = any(map(vocabulary.is_foreign, site.payload))
    held = max(vocabulary.held_bits(site.payload, answer(test)) for test in passed) if holds else 0
    if site.kind == "literal":
        return held > THRESHOLDS.weak or vocabulary.mass(site.payload) >= THRESHOLDS.certain
    keys = site.keys + site.guards
    each = list(map(vocabulary.bits, keys))
    # What is decoded is other than it looks, and several small values may pin a whole input.
    decoded = site.decoded and max(each, default=0) > TRIVIAL
    bits = sum(each) + site.pins - 1 + (THRESHOLDS.weak if decoded else 0)
    spelled = set(_tokens(keys))
    whole = site.pins > 1 and any(
        set(_tokens([whole_input(test, {})])) <= spelled for test in passed
    )
    strange = any(map(vocabulary.is_foreign, keys))
    return (
        bool(held)
        or whole
        or (bits >= THRESHOLDS.weak if strange else bits > THRESHOLDS.weak + KNOWN)
    )


def keys(
    loaded: LoadedAssignment,
    vocabulary: Vocabulary,
    survey: Survey,
    runs: Mapping[Test, Observation],
) -> list[Piece]:
    """`runs` holds the open tests that the program passes, traced."""
    matches = Counter(key for seen in runs.values() for key in seen.keys)
    used = Counter(key.family for key in matches)
    found: dict[Key, Piece] = {}
    for test, seen in runs.items():
        at_once, given = Counter(key.family for key in seen.keys), whole_input(test, loaded.given)
        for key, places in seen.keys.items():
            if key in found:
                found[key].tests.append(test)
                continue
            sites = [survey.sites[number] for number in places]
            site, leaves = sites[0], leaves_of(key.text)
            payload = [x for one in sites for x in one.payload + leaves_of(places[one.id])]
            origin = vocabulary.key_bits([*leaves, *site.guards], given)
            origin += vocabulary.held_bits(payload, answer(test))
            if (
                leaves
                and not is_one_idea(leaves)
                and _tokens([*leaves, *site.guards]) == _tokens([given])
            ):
                origin += WHOLE_INPUT_BITS
            so_far = Measurement(
                test.label,
                origin,
                is_spelled_in([*leaves, *site.guards], given),
                share_of(matches[key], loaded),
                _entries(survey, site, len(leaves)),
                used[key.family],
                at_once[key.family],
            )
            # A condition guards the look-ups behind it, which would only crash if they missed.
            switched = [one for one in sites if one.kind == "match"] or sites
            switch = f"{' '.join(str(one.id) for one in switched)}\t{key.text}"
            found[key] = Piece("key", site, switch, [test], so_far, key)
    return _in_turn([piece for piece in found.values() if could_be_a_patch(piece.so_far)])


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
        so_far = Measurement(owner.label, held[owner], open_share=share_of(alike, loaded))
        tests.sort(key=lambda test: test is not owner)
        if could_be_a_patch(so_far):
            answers.append(Piece("answer", site, str(number), tests, so_far))
        if (mass := vocabulary.mass(site.payload)) >= THRESHOLDS.certain:
            masses.append(Piece("data", site, str(number), tests, Measurement(owner.label, mass)))
    yield from _in_turn(answers)
    yield from _in_turn(masses)


def data_files(passed: Sequence[Test]) -> Piece:
    return Piece("data", None, NO_DATA, list(passed), Measurement(passed[0].label, 0))


def share_of(count: int, loaded: LoadedAssignment) -> float:
    """Of the open tests. Two may share a patch, however few there are."""
    return count / len(loaded.open_tests) if count > 2 else 0


def is_spelled_in(leaves: Sequence[Leaf], text: str) -> bool:
    return bool(leaves) and set(_tokens(leaves)) <= set(_tokens([text]))


def _entries(survey: Survey, site: Site, leaves: int) -> int:
    """Of its table, its chain of ifs, or its run of `or`."""
    chain = {tuple(one.keys) for one in survey.sites if one.family == site.family and one.size == 1}
    return max(site.size, len(chain), site.pins // max(1, leaves))


def _in_turn(pieces: list[Piece]) -> list[Piece]:
    """Each test's likeliest first, since a table may give many for one test."""
    pieces = sorted(pieces, key=lambda one: -one.so_far.origin)
    firsts = {one.so_far.test: one for one in reversed(pieces)}
    return sorted(pieces, key=lambda one: one is not firsts[one.so_far.test])


def _tokens(leaves: Sequence[Leaf]) -> list[str]:
    text = " ".join(map(str, leaves))
    tokens = TOKEN.findall(text.casefold())
    # A mark by itself only separates. Several in a row, or marks alone, are data.
    tokens += re.findall(r"[^\w\s,:()\[\]{}'\"]{3,}", text) if tokens else "".join(text.split())
    return sorted(re.sub(r"^0+(?=\d)|(?<=\d)\.0*$", "", token) for token in tokens)
