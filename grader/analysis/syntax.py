"""Parse a source in any language with tree-sitter, which also reads one with syntax errors.

A language gives its types of node these roles, so that no analysis needs to know the language.

    block, function, type     hold statements
    branch, loop, each        statements under a `condition`, or run for each of some values
    declaration, assignment, step (x++), operator, prefix (-x, not x), call, member (x.y)
    result, several, entry    `return x`, `a, b`, and `x[key]` or `key: x`
    wrapper                   means no more than its last child does, as brackets or a cast
    name, text, number        single words
    comment, imports, filler  do nothing

A compiled language's `details` tell some more apart.

    switch, case, choice      `switch`, one of its labels, and `a ? b : c`
    table, index, size        `{1, 2}`, `x[i]`, and the size of an array
    address, parameter, macro, truth, assertion
"""

from collections.abc import Iterator
from functools import cache
from importlib import import_module

import tree_sitter
from tree_sitter import Node, Parser, Query, QueryCursor

from grader.languages.base import Grammar


@cache
def _loaded(module: str) -> tree_sitter.Language:
    return tree_sitter.Language(import_module(module).language())


@cache
def _query(module: str, text: str) -> Query:
    return Query(_loaded(module), text)


def parse(source: bytes, grammar: Grammar) -> Node:
    return Parser(_loaded(grammar.module)).parse(source).root_node


def defined_names(root: Node, grammar: Grammar) -> list[Node]:
    """Of the program's own functions, types and fields."""
    return QueryCursor(_query(grammar.module, grammar.definitions)).captures(root).get("name", [])


def walk(root: Node) -> Iterator[Node]:
    """The named nodes, in the order of the source."""
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.named_children)


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""
