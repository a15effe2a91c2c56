"""What a language's file says. Part of the kit: standard library only, Python 3.8."""

from __future__ import annotations

from typing import Mapping, NamedTuple


class Grammar(NamedTuple):
    """How tree-sitter parses a language, and what the nodes mean."""

    module: str
    family: str  # a program can be copied from one language of a family into another
    roles: Mapping[str, str]  # by the type of node
    definitions: str  # a query that captures the names of a program's own functions and types


class Language(NamedTuple):
    name: str  # in config.yaml
    title: str
    suffixes: tuple[str, ...]  # of its source files
    grammar: Grammar


def roles(**types: str) -> dict[str, str]:
    """From each role's types of node, with spaces between them. analysis/syntax.py has the list."""
    return {one: role for role, names in types.items() for one in names.split()}
