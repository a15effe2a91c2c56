"""Find where a compiled program breaks `forbid` and `require`, from its words alone.

Where the source leaves a doubt, the student has the benefit of it.
Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.languages.base import tokens
from grader.model.runs import BrokenRule

# Followed by a name or by brackets, they still declare nothing.
KEYWORDS = frozenset(
    "if else for while do switch case catch try return new throw goto sizeof synchronized".split()
)
CLOSING = {")": "(", "}": "{"}
SWITCHED_OFF = re.compile(rb"(?m)^[ \t]*#[ \t]*if[ \t]+0\b.*\n(?:(?![ \t]*#[ \t]*e[ln]).*\n)*")
MAX_QUALIFIERS = 12  # between a function's parameters and its body


class Word(NamedTuple):
    text: str
    file: str
    line: int


class Function(NamedTuple):
    name: int  # these are places among the words
    body: range


class Program:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self.words: list[Word] = []
        for file, source in sources.items():
            code = SWITCHED_OFF.sub(lambda off: b"\n" * off[0].count(b"\n"), source)
            self.words += [Word(text, file, line) for text, line in (*tokens(code), (";", 1))]
        self.texts = [word.text for word in self.words] + [""] * MAX_QUALIFIERS
        self.functions: dict[str, list[Function]] = defaultdict(list)
        for function in self._functions():
            self.functions[self.texts[function.name]].append(function)
        self.own = {*self.functions, *filter(None, map(self._declared, range(len(self.words))))}

    def reach(self, name: str, surely: bool) -> list[int]:
        """The words of a function, and of those that it calls."""
        names, seen = [name], {name}
        for one in names:
            new = {self.texts[at] for at in self._calls(one, surely)} - seen
            names += new
            seen |= new
        return sorted({at for one in names for own in self.functions[one] for at in own.body})

    def uses(self, rule: str, places: Sequence[int], surely: bool) -> list[int]:
        if rule == "recursion":
            return self._recursion(set(places), surely)
        texts, wanted = self.texts, [text for text, _ in tokens(rule.encode())]
        if wanted[0] == "include" and wanted[1:]:
            header = "".join(wanted[1:])
            names = {header, f"c{header[:-2]}", f"{header[1:]}.h"}  # <cstdio> is <stdio.h>
            return [at for at in places if texts[at] == "include" and self._header(at) in names]
        found = [at for at in places if texts[at : at + len(wanted)] == wanted]
        if "::" in wanted:  # `using namespace` lets it go without
            wanted = wanted[-1:]
            found += [
                x for x in places if texts[x] == wanted[0] and texts[x - 1] not in (".", "->")
            ]
        if wanted[-1] in self.own and len(wanted) <= 2:
            is_a_variable = wanted[-1] not in self.functions
            return [at for at in found if is_a_variable and texts[at + len(wanted)] == "("]
        return found

    def _functions(self) -> Iterator[Function]:
        texts, closes = self.texts, {}
        opened: dict[str, list[int]] = {"(": [], "{": []}
        for at, text in enumerate(texts):
            if text in opened:
                opened[text].append(at)
            elif text in CLOSING and opened[CLOSING[text]]:
                closes[opened[CLOSING[text]].pop()] = at
        taken = 0
        for at in sorted(one for one in closes if texts[one] == "("):
            start = closes[at] + 1
            while start < closes[at] + MAX_QUALIFIERS and _is_a_qualifier(texts[start]):
                start += 1
            is_named = at > taken and _is_a_name(texts[at - 1]) and texts[at - 2] != "new"
            if is_named and texts[start] == "{" and start in closes:
                yield Function(at - 1, range(start, closes[start]))
                taken = closes[start]

    def _declared(self, at: int) -> str:
        before, name, after = self.texts[at - 1], self.texts[at], self.texts[at + 1]
        typed = _is_a_name(before) or before in ("*", "&", "]", ">", ",")
        is_a_type = before in ("class", "struct") and after == "{"
        return name if is_a_type or (typed and after in ("=", ";", ",", "[", ")", ":")) else ""

    def _calls(self, name: str, surely: bool) -> list[int]:
        """A method of another object, or one of several with a name, may be any other."""
        texts = self.texts
        return [
            at
            for function in self.functions.get(name, ())
            for at in function.body
            if texts[at] in self.functions
            and texts[at + 1] == "("
            and not (surely and texts[at - 1] in (".", "->") and texts[at - 2] != "this")
            and not (surely and self.functions[texts[at]][1:])
        ]

    def _recursion(self, places: set[int], surely: bool) -> list[int]:
        """The calls that are left once every function that must come to an end is taken away."""
        calls = {x: [at for at in self._calls(x, surely) if at in places] for x in self.functions}
        left, callers = {name: len(own) for name, own in calls.items()}, defaultdict(list)
        for name, own in calls.items():
            for at in own:
                callers[self.texts[at]].append(name)
        ending = [name for name in left if not left[name]]
        for name in ending:
            for caller in callers[name]:
                left[caller] -= 1
                ending += [] if left[caller] else [caller]
        return [at for x in calls if callers[x] for at in calls[x] if left[self.texts[at]]]

    def _header(self, at: int) -> str:
        return "".join(self.texts[at + 1 : at + MAX_QUALIFIERS])[1:].partition(">")[0]


def broken_in(sources: Mapping[str, bytes], rules: Sequence[Sequence[str]]) -> Iterator[BrokenRule]:
    """The main source comes first."""
    program = Program(sources)
    for verb, function, rule in rules:
        surely, name = verb == "forbid", re.split(r"\.|::", function)[-1]
        if function and name not in program.functions:
            continue  # a function that is absent only fails its tests
        places = program.reach(name, surely) if function else range(len(program.words))
        found = program.uses(rule, places, surely)
        if surely and found:
            yield BrokenRule(verb, function, rule, *program.words[min(found)][1:])
        elif not surely and not found:
            start = program.functions[name][0].name if function else 0
            yield BrokenRule(verb, function, rule, *program.words[start][1:])


def _is_a_name(text: str) -> bool:
    return text.isidentifier() and text not in KEYWORDS


def _is_a_qualifier(text: str) -> bool:
    return _is_a_name(text) or text in (",", ".")
