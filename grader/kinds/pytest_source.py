"""What a pytest file's text says: the names that it takes from the program."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from grader.kinds.habits import ANY


class _Names(NamedTuple):
    imported: dict[str, list[str]]  # by module, whether after `import` or after a dot
    starred_modules: list[str]
    used: set[str]  # and not imported by name
    free: set[str]  # those of them that the file never binds


def imported_names(source: bytes, habits: Collection[str]) -> dict[str, list[str]]:
    """Return what the file takes from each module."""
    names = _names(source)
    found = {module: list(own) for module, own in names.imported.items()}
    for module in names.starred_modules:
        defined = (x for x in names.free if f"defines-{x}" in habits)
        found.setdefault(module, []).extend(defined)
    return found


def starred_names(source: bytes, habits: Collection[str]) -> list[str]:
    """Return those that `import *` may bring. It hides a built-in only where the reference does."""
    return sorted(
        name
        for name in _names(source).used
        if name not in vars(builtins) or f"defines-{name}" in habits or ANY in habits
    )


def defined_for(source: bytes, reference: Collection[bytes]) -> set[str]:
    """Return the habits that tell which of the file's names `import *` takes from the reference."""
    names = _names(source)
    bound = {
        getattr(node, "name", getattr(node, "id", ""))
        for text in (reference if names.starred_modules else ())
        for statement in ast.parse(text).body
        for node in getattr(statement, "targets", [statement])
    }
    return {f"defines-{name}" for name in names.free & bound}


@lru_cache(64)
def _names(source: bytes) -> _Names:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # a student's: pytest will say
        nodes = []
    imported: dict[str, list[str]] = {}
    bound: set[str] = set()
    modules, starred = {}, []
    for node in nodes:
        if isinstance(node, ast.Import):
            modules.update({one.asname or one.name: one.name for one in node.names})
        elif isinstance(node, ast.ImportFrom) and node.module:
            names = [one.name for one in node.names]
            starred += [node.module] if "*" in names else []
            imported.setdefault(node.module, []).extend(name for name in names if name != "*")
            bound.update(one.asname or one.name for one in node.names)
    for node in nodes:
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in modules:
            imported.setdefault(modules[vars(node.value)["id"]], []).append(node.attr)
    variables = [node for node in nodes if isinstance(node, ast.Name)]
    used = {node.id for node in variables} - bound - set(modules)
    stored = {node.id for node in variables if not isinstance(node.ctx, ast.Load)}
    return _Names(imported, starred, used, used - stored)
