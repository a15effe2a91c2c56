"""A script: list the places in each program where it could recognise or replay a test.

Reads a JSON list of programs, and prints a line of JSON for each. A site comes with the text to
put around parts of the source, so that the tracer can watch it and switch it off.
"""

from __future__ import annotations

import ast
import json
import sys
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from grader.hardcoding.inside.stored import Stored, is_comment, leaf

CONTAINERS = (ast.List, ast.Tuple, ast.Set, ast.Dict)
NEGATIVE = (ast.NotEq, ast.NotIn)
MAX_SITES = 20_000


class Atom(NamedTuple):
    """One comparison with stored data."""

    node: ast.AST
    key: ast.AST  # the operand whose value tells what matched
    table: ast.AST
    subjects: list[ast.AST]
    positive: bool  # is the comparison true when it matches?


class Surveyor:
    def __init__(self, file: str, source: str, stored: Stored, sites: list[dict[str, Any]]) -> None:
        self.file, self.stored, self.sites = file, stored, sites
        self.source = source.encode()
        self.starts = [0, *accumulate(len(line) + 1 for line in self.source.split(b"\n"))]
        self.guards: dict[ast.AST, list[Any]] = {}  # the keys of the conditions around a node
        self.guard_lines: dict[ast.AST, int] = {}
        self.in_condition: set[ast.AST] = set()
        self.in_literal: set[ast.AST] = set()
        self.printing: dict[ast.AST, dict[str, Any]] = {}

    def survey(self, nodes: list[ast.AST]) -> list[Any]:
        """Adds this file's sites, and returns its constants."""
        skipped: set[ast.AST] = set()
        constants = []
        for node in nodes:
            parent = self.stored.parent.get(node)
            if parent in skipped or is_comment(node) or self.stored.is_unused(node):
                skipped.add(node)
                continue
            self.guards.setdefault(node, self.guards[parent] if parent else [])
            self.guard_lines.setdefault(node, self.guard_lines[parent] if parent else 0)
            constants += leaf(node.value) if isinstance(node, ast.Constant) else []
            # Before Python 3.12, places inside an f-string are not reported truly.
            if isinstance(parent, ast.JoinedStr) or type(node).__name__.startswith("MatchV"):
                constants += self.stored.leaves(node)
                skipped.add(node)
            elif len(self.sites) < MAX_SITES:
                self.condition(node)
                self.case(node)
                self.lookup(node)
                self.literal(node)
        return constants

    def condition(self, node: Any) -> None:
        if node in self.in_condition or not isinstance(
            node, (ast.BoolOp, ast.Compare, ast.UnaryOp, ast.Call)
        ):
            return
        found = list(self.atoms(node, True))
        if not found:
            return
        polarity = max(found, key=lambda pair: len(str(self.stored.leaves(pair[0].table))))[1]
        atoms = [atom for atom, sense in found if sense == polarity]
        site, branch = len(self.sites), self.branch(node, polarity)
        wraps = [self.wrap(node, f"__site__.condition({site}, {polarity}, ")]
        for atom in atoms:
            extra = len(atom.subjects) - 1
            wraps.append(self.wrap(atom.node, f"__site__.atom({site}, {atom.positive}, {extra}, "))
            wraps.append(self.wrap(atom.key, f"__site__.see({site}, "))
        keys = [leaf for atom in atoms for leaf in self.entries(atom.table)]
        indexes = [
            one.value
            for atom in atoms
            for part in (part for subject in atom.subjects for part in ast.walk(subject))
            if isinstance(part, ast.Subscript)
            for one in ast.walk(part.slice)
            if isinstance(one, ast.Constant) and isinstance(one.value, int)
        ]
        named = [self.text(atom.table) for atom in atoms if atom.key is not atom.table]
        subjects = sorted({self.text(subject) for atom in atoms for subject in atom.subjects})
        # A name that a loop takes from a table is no link in the chain of ifs beside it.
        subjects += [self.text(one.table) for one in atoms if self.stored.choices(one.table) > 1]
        one_table = len(atoms) == 1 and named and not isinstance(atoms[0].table, CONTAINERS)
        self.add(
            "match",
            node,
            wraps,
            family=named[0].partition(".keys")[0] if one_table else " ".join(subjects),
            keys=keys,
            pins=sum(len(atom.subjects) for atom in atoms),
            indexes=indexes[:20],
            size=max(
                (self.stored.choices if a.key is a.table else self.stored.size)(a.table)
                for a in atoms
            ),
            seeded=any(not self.stored.holds(atom.table) for atom in atoms),
            decoded=any(self.is_decoded(atom.table) for atom in atoms),
            payload=self.stored.leaves(*branch),
            end_line=max([node.end_lineno or 0, *(one.end_lineno for one in branch if polarity)]),
        )
        for inner in branch:
            self.guards[inner] = self.guards[node] + (keys if len(keys) <= 4 else [])
            self.guard_lines[inner] = self.guard_lines[node] or (
                node.lineno if self.guards[inner] else 0
            )

    def atoms(self, node: Any, sense: bool) -> Iterator[tuple[Atom, bool]]:
        """Each with the value of the whole condition that its matching makes for."""
        if isinstance(node, ast.BoolOp):
            for part in node.values:
                yield from self.atoms(part, sense)
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            yield from self.atoms(node.operand, not sense)
        elif atom := self.atom(node):
            yield atom, sense == atom.positive
        self.in_condition.add(node)

    def atom(self, node: Any) -> Atom | None:
        holds = self.stored.holds
        if isinstance(node, ast.Call) and len(node.args) == 1:
            method, parent = getattr(node.func, "attr", ""), self.stored.parent[node]
            tested = isinstance(parent, (ast.If, ast.BoolOp))
            asks = method in ("startswith", "endswith") or (method == "count" and tested)
            subject = getattr(node.func, "value", node)
            if asks and self.has_data(node.args[0]) and not holds(subject):
                return Atom(node, node.args[0], node.args[0], [subject], True)
        if not isinstance(node, ast.Compare):
            return None
        operands, kind = [node.left, *node.comparators], type(node.ops[0])
        free: list[ast.AST] = [one for one in operands if not holds(one)]
        tables = [one for one in operands if self.has_data(one)]
        if kind in (ast.In, ast.NotIn) and len(operands) == 2:
            item, collection = operands
            if not holds(item) and (self.has_data(collection) or self.stored.seeds(collection)):
                return Atom(node, item, collection, [item], kind is ast.In)
        elif not all(isinstance(op, kind) for op in node.ops) or kind not in (ast.Eq, ast.NotEq):
            return self.nearness(node)
        elif getattr(operands[-1], "value", None) == 0 and (
            atom := self.difference(node, operands[0], kind is ast.Eq)
        ):
            return atom
        return (
            Atom(node, tables[0], tables[0], free, kind not in NEGATIVE)
            if free and tables
            else None
        )

    def nearness(self, node: ast.Compare) -> Atom | None:
        """Equality as it is written for floats, abs(x - 3.14) < 0.001, or as 97 < x < 99."""
        call: Any = node.left
        ends = [getattr(one, "value", None) for one in (node.left, node.comparators[-1])]
        if len(node.ops) == 2 and all(isinstance(op, (ast.Lt, ast.LtE)) for op in node.ops):
            low, high = (one if isinstance(one, (int, float)) else float("nan") for one in ends)
            is_open = all(isinstance(op, ast.Lt) for op in node.ops)
            is_narrow = high - low < 1 or (is_open and high - low == 2)
            subjects: list[ast.AST] = [node.comparators[0]]
            return Atom(node, node.left, node.left, subjects, True) if is_narrow else None
        if getattr(getattr(call, "func", None), "id", "") != "abs" or len(call.args) != 1:
            return None
        below = isinstance(node.ops[0], (ast.Lt, ast.LtE))
        bounds = self.stored.leaves(node.comparators[0])
        small = any(not isinstance(bound, str) and 0 < bound < 1 for bound in bounds)
        return self.difference(node, call.args[0], True) if below and small else None

    def difference(self, node: ast.AST, gap: Any, positive: bool) -> Atom | None:
        """Equality written as a gap of zero: x - 7 == 0."""
        if isinstance(getattr(gap, "op", None), (ast.Sub, ast.BitXor)):
            for table, subject in ((gap.right, gap.left), (gap.left, gap.right)):
                if self.has_data(table) and not self.stored.holds(subject):
                    return Atom(node, table, table, [subject], positive)
        return None

    def case(self, node: Any) -> None:
        if type(node).__name__ != "match_case" or node.guard:
            return
        _, end = self.span(node.pattern)
        patterns: Iterator[Any] = ast.walk(node.pattern)
        values = [one.value for one in patterns if type(one).__name__ == "MatchValue"]
        keys, site = self.stored.leaves(*values), len(self.sites)
        if keys and self.source[end:].lstrip().startswith(b":"):
            match: Any = self.stored.parent[node]
            self.add(
                "match",
                node.pattern,
                [[end, end, "", f" if __site__.case({site}, {keys!a})"]],
                family=self.text(match.subject),
                keys=keys,
                pins=len(keys),
                payload=self.stored.leaves(*node.body),
                end_line=node.body[-1].end_lineno,
            )

    def lookup(self, node: Any) -> None:
        method = getattr(getattr(node, "func", None), "attr", "")
        if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
            key: Any = node.slice
            table, key = node.value, key.value if type(key).__name__ == "Index" else key
            method = "item"
        elif method in ("get", "index", "replace") and node.args:
            table, key = node.func.value, node.args[0]
        else:
            return
        sliced = any(
            isinstance(one, (ast.Slice, ast.Starred)) for one in [key, *getattr(key, "elts", ())]
        )
        seeded = bool(self.stored.seeds(table))
        replaces = method == "replace" and self.has_data(key) and not self.stored.holds(table)
        if sliced or not hasattr(key, "lineno") or (self.stored.holds(key) and not replaces):
            return
        if replaces or (method != "replace" and (seeded or self.has_data(table))):
            site = len(self.sites)
            wraps = [
                self.wrap(table, f"__site__.see({site}, "),
                self.wrap(key, f"__site__.key({site}, {method!r}, "),
            ]
            self.add(
                "lookup",
                node,
                wraps,
                family=self.text(table),
                keys=self.entries(key if replaces else table),
                payload=self.stored.leaves(*node.args[1:2]) if replaces else [],
                size=self.stored.size(table),
                seeded=seeded,
                decoded=self.is_decoded(table),
            )

    def literal(self, node: Any) -> None:
        parent = self.stored.parent.get(node)
        if parent in self.in_literal:
            self.in_literal.add(node)
            return
        if not isinstance(node, (ast.Constant, ast.JoinedStr, *CONTAINERS)):
            return
        written = (ast.Constant, ast.UnaryOp, ast.unaryop, ast.Load, *CONTAINERS)
        if isinstance(node, CONTAINERS) and not all(isinstance(x, written) for x in ast.walk(node)):
            return
        self.in_literal.add(node)
        parts = [one for one in getattr(node, "values", ()) if isinstance(one, ast.Constant)]
        leaves = self.stored.leaves(*(parts if isinstance(node, ast.JoinedStr) else [node]))
        beside = parent.args if isinstance(parent, ast.Call) else []
        listed = sum(isinstance(one, ast.Constant) for one in beside) >= 3  # print(4, 6, 11)
        short = sum(len(str(one)) for one in leaves) < (1 if listed else 2)
        if type(parent).__name__.startswith("Match") or short:
            return
        # An answer printed line by line is one site.
        statement = self.stored.parent.get(parent) if isinstance(parent, ast.Call) else None
        block = self.stored.parent[statement] if isinstance(statement, ast.Expr) else None
        site = self.printing.get(block) if block else None
        if site is None or site["end_line"] + 1 < node.lineno:
            site = self.add("literal", node, [], payload=[])
        site["wraps"].append(self.wrap(node, f"__site__.literal({site['id']}, "))
        site.update(payload=site["payload"] + leaves, end_line=node.end_lineno)
        if block:
            self.printing[block] = site

    def branch(self, condition: ast.AST, polarity: bool) -> list[Any]:
        """What runs when the condition matches."""
        parent = self.stored.parent[condition]
        if isinstance(parent, ast.IfExp) and parent.test is condition:
            return [parent.body if polarity else parent.orelse]
        if not isinstance(parent, ast.If):
            return []
        if polarity or parent.orelse:
            return parent.body if polarity else parent.orelse
        block = getattr(self.stored.parent[parent], "body", [])
        returns = isinstance(parent.body[-1], ast.Return) and parent in block
        return list(block[block.index(parent) + 1 :]) if returns else []

    def entries(self, table: ast.AST) -> list[Any]:
        return self.stored.leaves(*(self.stored.seeds(table) or [table]))

    def has_data(self, node: ast.AST) -> bool:
        stored = self.stored
        return (
            stored.holds(node) and not isinstance(node, ast.Starred) and bool(stored.leaves(node))
        )

    def is_decoded(self, node: ast.AST) -> bool:
        """Could its value be other than its constants suggest?"""
        parts = [node, *(one for one in self.stored.definitions(node) if one)]
        return any(isinstance(x, (ast.Call, ast.BinOp)) for part in parts for x in ast.walk(part))

    def add(self, kind: str, node: Any, wraps: list[Any], **details: Any) -> dict[str, Any]:
        place = {"file": self.file, "line": node.lineno, "end_line": node.end_lineno}
        guards = self.guards.get(node, [])
        site = {"id": len(self.sites), "kind": kind, "wraps": wraps, "guards": guards}
        site["guard_line"] = self.guard_lines.get(node, 0)
        self.sites.append({**site, **place, **details})
        return self.sites[-1]

    def span(self, node: Any) -> tuple[int, int]:
        start = self.starts[node.lineno - 1] + node.col_offset
        return start, self.starts[node.end_lineno - 1] + node.end_col_offset

    def text(self, node: ast.AST) -> str:
        start, end = self.span(node)
        return "".join(self.source[start:end].decode(errors="replace").split())[:80]

    def wrap(self, node: ast.AST, call: str) -> list[Any]:
        return [*self.span(node), f" {call}(", "))"]


def survey(sources: dict[str, str], data_files: list[str], called: list[str]) -> dict[str, Any]:
    """`called` holds the names that tests use."""
    trees = {}
    for file, source in sources.items():
        try:
            trees[file] = ast.parse(source)
        except (SyntaxError, ValueError):
            continue  # it cannot have run in a test that passed
    stored = Stored(trees.values(), data_files, called)
    sites: list[dict[str, Any]] = []
    constants, divisors = [], []
    for file, tree in trees.items():
        constants += Surveyor(file, sources[file], stored, sites).survey(stored.nodes[tree])
        for node in stored.nodes[tree]:
            if isinstance(getattr(node, "op", None), (ast.Mod, ast.FloorDiv)):
                divisor = getattr(node, "right", None) or getattr(node, "value", None)
                divisors += leaf(divisor.value) if isinstance(divisor, ast.Constant) else []
    complete = len(sites) < MAX_SITES
    return {"sites": sites, "constants": constants, "divisors": divisors, "complete": complete}


if __name__ == "__main__":
    for program in json.load(sys.stdin):
        try:
            print(json.dumps(survey(*program)), flush=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            print("null", flush=True)
