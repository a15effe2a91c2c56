"""Find where a compiled program's words suggest that it breaks `forbid` or `require`.

Words can mislead, so rule_proofs.py then asks the compiler.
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
    "if else for while do switch case catch try return new throw goto sizeof synchronized "
    "extends implements throws assert yield".split()
)
CLOSING = {")": "(", "}": "{", "]": "["}
SWITCHED_OFF = re.compile(rb"(?m)^[ \t]*#[ \t]*if[ \t]+0\b.*\n(?:(?![ \t]*#[ \t]*e[ln]).*\n)*")
DIRECTIVE = re.compile(rb"(?m)^[ \t]*#[ \t]*(?:if|else)\b")  # these are no statements
MAX_QUALIFIERS = 12  # between a function's parameters and its body


class Word(NamedTuple):
    text: str
    file: str
    line: int


class Function(NamedTuple):
    name: int  # these are places among the words
    body: range
    commas: int  # between its parameters


class Program:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self.words: list[Word] = []
        for file, source in sources.items():
            code = SWITCHED_OFF.sub(lambda off: b"\n" * off[0].count(b"\n"), source)
            code = DIRECTIVE.sub(b"#", code)
            self.words += [Word(text, file, line) for text, line in (*tokens(code), (";", 1))]
        self.texts = [word.text for word in self.words] + [""] * MAX_QUALIFIERS
        self.closes = _brackets(self.texts)
        self.functions: dict[str, list[Function]] = defaultdict(list)
        for function in self._functions():
            self.functions[self.texts[function.name]].append(function)
        self.macros = {name for word, name in zip(self.texts, self.texts[1:]) if word == "define"}
        declared = filter(None, map(self._declared, range(len(self.words))))
        self.own = {*self.functions, *self.macros, *declared}
        self.files = {name.rpartition("/")[2] for name in sources}
        text = " ".join(self.texts)
        imports = re.findall(r"\bimport (?:static )?([\w. *]+);", text)
        self.imports = {"java.lang.*", *(one.replace(" ", "") for one in imports)}
        # From Java 25, a file with no class has all of java.base, as after `import module`.
        self.imports_unasked = "import module " in text or _has_loose_methods(self.texts)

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
            names |= set() if surely else {"bits/stdc++.h"}
            return [at for at in places if texts[at] == "include" and self._header(at) in names]
        if not surely:  # an import may have made the rest of a name needless
            return [at for at in places if texts[at] == wanted[-1]]
        if wanted[0] == "import" and wanted[1:]:
            return self._imports_of(wanted[1:], places)
        found = [at for at in places if texts[at] == wanted[-1] and self._may_mean(wanted, at)]
        if wanted[-1] not in self.own:
            return found
        # Beside a namesake of the student's, only a call or a full name can be the library's.
        in_full = [
            at
            for at in found
            if texts[at - 2 : at] == ["std", "::"] or self._is_spelt(wanted[-3:], at)
        ]
        if wanted[-1] in self.functions or wanted[-1] in self.macros:
            return in_full
        calls = [at for at in found if texts[at + 1] == "(" and not self._declared(at)]
        return sorted({*in_full, *calls})

    def _may_mean(self, wanted: Sequence[str], at: int) -> bool:
        """Tell whether the rule's last word, which stands here, may be what the rule names."""
        before = self.texts[max(0, at - 2) : at]
        if before == ["include", "<"] or before == [">", "::"]:  # as in numeric_limits<int>::max
            return False
        if wanted == ["delete"] or wanted == ["default"]:
            return before[-1:] != ["="]  # which switches a function off or on
        if wanted[0] == ".":
            return before[-1:] in (["."], ["->"])
        if "::" in wanted:  # `using namespace` lets it go without
            return before[-1:] not in (["."], ["->"], ["::"]) or self._is_spelt(wanted[-3:], at)
        for first in range(0, len(wanted), 2):  # In Java, an import lets it go without its start.
            if self.texts[at + 1 - len(wanted) + first : at + 1] == wanted[first:]:
                start = "".join(wanted[:first])
                imported = (f"{start}*", start + wanted[first])
                if not first or any(one.endswith(imported) for one in self.imports):
                    return True
        return False

    def _is_spelt(self, name: Sequence[str], at: int) -> bool:
        """Tell whether a qualified name ends here."""
        return len(name) == 3 and self.texts[at - 2 : at + 1] == name

    def _imports_of(self, name: Sequence[str], places: Sequence[int]) -> list[int]:
        """Return where Java names that package or class, or else the classes that may be of it."""
        found = [at for at in places if self.texts[at : at + len(name)] == name]
        package = "".join(name[:-1])
        if found or not (self.imports_unasked or f"{package}*" in self.imports):
            return found
        return [at for at in places if self.texts[at][:1].isupper()]

    def _functions(self) -> Iterator[Function]:
        texts, closes, taken = self.texts, self.closes, 0
        opens = {end: start for start, end in closes.items()}
        for at in sorted(one for one in closes if texts[one] == "("):
            start = closes[at] + 1
            while start < closes[at] + MAX_QUALIFIERS and _is_a_qualifier(texts[start]):
                start += 1
            if texts[start] != "{" or start not in closes:
                continue
            body, capture = range(start, closes[start]), opens.get(at - 1, 0)
            if texts[at - 1] == "]" and capture > 1 and texts[capture - 1] == "=":  # a lambda
                yield Function(capture - 2, body, self._commas(at))
            elif at > taken and _is_a_name(texts[at - 1]) and texts[at - 2] != "new":
                yield Function(at - 1, body, self._commas(at))
                taken = closes[start]

    def _commas(self, bracket: int) -> int:
        count, at = 0, bracket + 1
        while at < self.closes.get(bracket, 0):
            count += self.texts[at] == ","
            at = self.closes.get(at, at) + 1
        return count

    def _declared(self, at: int) -> str:
        before, name, after = self.texts[at - 1], self.texts[at], self.texts[at + 1]
        if after in ("(", "{"):  # with a sign before it, this would be a call
            ahead = " ".join(self.texts[max(0, at - MAX_QUALIFIERS) : at])
            typed = _is_a_name(before) or bool(re.search(r"\w <[\w:,<>* ]*>$", ahead))
            return name if typed and _is_a_name(name) else ""
        typed = _is_a_name(before) or before in ("*", "&", "]", ">", ",")
        return name if typed and after in ("=", ";", ",", "[", ")", ":") else ""

    def _calls(self, name: str, surely: bool) -> list[int]:
        """Another object's method, or a library's function, may have the name of one here."""
        texts, functions = self.texts, self.functions

        def is_ours(at: int) -> bool:
            first, *others = functions[texts[at]]
            foreign = texts[at - 1] in (".", "->", "::") and texts[at - 2] != "this"
            fits = texts[at + 1] == "(" and self._commas(at + 1) == first.commas
            return fits and not foreign and not others

        return [
            at
            for function in functions.get(name, ())
            for at in function.body
            if texts[at] in functions and texts[at + 1] in ("(", "<")
            if not surely or is_ours(at)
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
        """Return the library's header that is included here. The student's own is none."""
        text = "".join(self.texts[at + 1 : at + MAX_QUALIFIERS])
        name = re.split('[>"]', text[1:])[0]
        return "" if text.startswith('"') and name in self.files else name


def suspected_in(
    sources: Mapping[str, bytes], rules: Sequence[Sequence[str]]
) -> Iterator[list[BrokenRule]]:
    """Yield the places of each rule that may be broken. The main source comes first."""
    program = Program(sources)
    for verb, function, rule in rules:
        surely, name = verb == "forbid", re.split(r"\.|::", function)[-1]
        if function and name not in program.functions:
            continue  # a function that is absent only fails its tests
        places = program.reach(name, surely) if function else range(len(program.words))
        found = program.uses(rule, places, surely)
        if rule == "recursion" and not found:  # the compiler can tell which of two namesakes it is
            found = program.uses(rule, places, surely=False)
        if surely and found:
            lines = dict.fromkeys(program.words[at][1:] for at in sorted(found))
            yield [BrokenRule(verb, function, rule, *line) for line in lines]
        elif not surely and not found:
            start = program.functions[name][0].name if function else 0
            yield [BrokenRule(verb, function, rule, *program.words[start][1:])]


def _brackets(texts: Sequence[str]) -> dict[int, int]:
    """Where each one closes."""
    opened: dict[str, list[int]] = {bracket: [] for bracket in CLOSING.values()}
    closes = {}
    for at, text in enumerate(texts):
        if text in opened:
            opened[text].append(at)
        elif text in CLOSING and opened[CLOSING[text]]:
            closes[opened[CLOSING[text]].pop()] = at
    return closes


def _has_loose_methods(texts: Sequence[str]) -> bool:
    depth = 0
    for text, following in zip(texts, texts[1:]):
        depth += (text == "{") - (text == "}")
        if not depth and (text, following) == ("main", "("):
            return True
    return False


def _is_a_name(text: str) -> bool:
    return text.isidentifier() and text not in KEYWORDS


def _is_a_qualifier(text: str) -> bool:
    return _is_a_name(text) or text in (",", ".", "->", "::", "<", ">", "*", "&")
