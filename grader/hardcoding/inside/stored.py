"""Which expressions of a program hold stored data, as opposed to anything read or computed."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Any

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
NOT_STORED = {"input", "range", "stdin", "argv", "open", "random", "time", "datetime", "fileinput"}
ADDERS = {"append", "add", "extend", "update", "insert", "setdefault", "appendleft"}
CHANGERS = ADDERS | {"pop", "remove", "clear", "popleft", "discard"}
MAX_LEAVES = 400


class Stored:
    """Follows names without regard to order. All modules and classes share the outer scope."""

    def __init__(
        self, trees: Iterable[ast.AST], data_files: Collection[str], called: Collection[str]
    ) -> None:
        self._data_files = data_files
        self.parent: dict[ast.AST, ast.AST] = {}
        self._scope: dict[ast.AST, ast.AST | None] = {}
        self._values: dict[tuple[ast.AST | None, str], list[ast.AST | None]] = defaultdict(list)
        self._indexes: set[ast.AST] = set()
        self._memo: dict[ast.AST, bool] = {}
        self._global: set[tuple[ast.AST | None, str]] = set()
        self.nodes = {tree: list(self._visit(tree)) for tree in trees}
        every = [node for nodes in self.nodes.values() for node in nodes]
        self._called = called
        self._used: set[str] = set()
        for node in every:
            self._bind(node)
            if isinstance(getattr(node, "ctx", None), ast.Load):
                self._used.add(getattr(node, "id", getattr(node, "attr", "")))
            elif isinstance(node, (ast.alias, ast.Constant)):  # imported, or given to getattr()
                self._used.add(getattr(node, "name", getattr(node, "value", "")))
        for node in every:
            self._change(node)

    def is_unused(self, node: ast.AST) -> bool:
        """A function that nothing names, or an example in a variable that only tests do."""
        if isinstance(node, ast.FunctionDef) and not node.decorator_list:
            named = node.name in self._used or node.name in self._called
            return not named and not node.name.startswith("__")
        return (
            isinstance(node, ast.Assign)
            and not isinstance(self.parent[node], ast.ClassDef)  # its name may be computed
            and all(isinstance(one, ast.Name) and one.id not in self._used for one in node.targets)
            and self.holds(node.value)
        )

    def holds(self, node: ast.AST | None) -> bool:
        if node is None:
            return False
        if node not in self._memo:
            self._memo[node] = False  # a value defined by itself is computed
            self._memo[node] = self._holds(node)
        return self._memo[node]

    def seeds(self, node: ast.AST) -> list[ast.AST]:
        """The stored entries of a table that also gets computed ones, as a cache does."""
        definitions = self.definitions(node)
        stored = [one for one in definitions if one and self.holds(one)]
        entries = [one for one in stored if one in self._indexes]
        starts_filled = stored and isinstance(stored[0], ast.Dict) and stored[0].keys
        return stored if (starts_filled or entries) and stored != definitions else []

    def size(self, node: ast.AST) -> int:
        """How many entries a table was written with."""
        for table in [node, *self.definitions(node)]:
            if entries := getattr(table, "keys", None) or getattr(table, "elts", None):
                return len(entries)
        return 1

    def choices(self, node: ast.AST) -> int:
        """How many values a loop gives this name, out of a written table."""
        loops = [self.parent.get(one) for one in self.definitions(node) if one]
        tables = [one.iter for one in loops if isinstance(one, (ast.For, ast.comprehension))]
        return max(map(self.size, tables), default=1)

    def leaves(self, *roots: ast.AST) -> list[Any]:
        """The constants in these nodes, and in the stored names that they use."""
        found: list[Any] = []
        waiting, seen = list(reversed(roots)), set()
        while waiting and len(found) < MAX_LEAVES:
            node = waiting.pop()
            if node in seen or is_comment(node):
                continue
            seen.add(node)
            if isinstance(node, ast.Constant):
                found += leaf(node.value)
            elif self.holds(node):
                waiting += [one for one in self.definitions(node) if isinstance(one, ast.expr)]
            waiting += reversed(list(ast.iter_child_nodes(node)))
        return found

    def _visit(self, tree: ast.AST) -> Iterator[ast.AST]:
        waiting: list[tuple[ast.AST, ast.AST | None]] = [(tree, None)]
        while waiting:
            node, scope = waiting.pop()
            self._scope[node] = scope
            yield node
            for child in reversed(list(ast.iter_child_nodes(node))):
                if child._fields:
                    self.parent[child] = node
                    waiting.append((child, node if isinstance(node, FUNCTIONS) else scope))

    def _bind(self, node: ast.AST) -> None:
        scope = self._scope[node]
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            self._global.update((scope, name) for name in node.names)
        elif isinstance(node, ast.arg):
            self._values[scope, node.arg].append(None)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            self._values[scope, node.name].append(node)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            key = (
                self._key(node.id, scope) if (scope, node.id) in self._global else (scope, node.id)
            )
            self._values[key].append(self._assigned(node))

    def _change(self, node: ast.AST) -> None:
        added: list[ast.AST | None]
        if isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load):
            target, added = node.value, [self._assigned(node)]
            if isinstance(node, ast.Subscript):
                added.append(node.slice)
                self._indexes.add(node.slice)
            else:
                self._values[None, node.attr] += added
                return
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in CHANGERS:
            method: Any = node.func
            target, added = method.value, list(node.args) if method.attr in ADDERS else [None]
        else:
            return
        while isinstance(target, ast.Subscript):
            target = target.value
        if definitions := self.definitions(target):
            definitions += added

    def _assigned(self, target: ast.AST) -> ast.AST | None:
        parent = self.parent[target]
        while isinstance(parent, (ast.Tuple, ast.List, ast.Starred)):
            parent = self.parent[parent]
        if isinstance(parent, (ast.Assign, ast.AnnAssign, ast.NamedExpr)):
            return parent.value
        if isinstance(parent, (ast.For, ast.comprehension)):
            return parent.iter
        return parent.context_expr if isinstance(parent, ast.withitem) else None

    def _key(self, name: str, scope: ast.AST | None) -> tuple[ast.AST | None, str]:
        while scope is not None and (scope, name) not in self._values:
            scope = self._scope[scope]
        return scope, name

    def definitions(self, node: ast.AST) -> list[ast.AST | None]:
        """All that is assigned or added to a name; None stands for what cannot be followed."""
        if isinstance(node, ast.Name):
            return self._values.get(self._key(node.id, self._scope[node]), [])
        return self._values.get((None, node.attr), []) if isinstance(node, ast.Attribute) else []

    def _holds(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Constant):
            return True
        if isinstance(node, (ast.Name, ast.Attribute)):
            name = node.id if isinstance(node, ast.Name) else node.attr
            definitions = self.definitions(node)
            if isinstance(node, ast.Name) and definitions:
                return all(map(self.holds, definitions))
            if name in NOT_STORED:
                return False
            owner = getattr(node, "value", None)
            own = isinstance(owner, ast.Name) and owner.id in ("self", "cls")
            known = all(map(self.holds, definitions))
            return known and (owner is None or self.holds(owner) or (own and bool(definitions)))
        if isinstance(node, ast.Subscript):
            return self.holds(node.value)  # whichever entry it is, it was stored
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "open":
            return any(getattr(one, "value", None) in self._data_files for one in node.args[:1])
        if isinstance(node, ast.FunctionDef):  # a decoder: it uses only its arguments and tables
            names = [one for one in ast.walk(node) if isinstance(one, ast.Name)]
            outer = [one for one in names if self._key(one.id, self._scope[one])[0] is None]
            reads = any(getattr(one, "attr", "") in NOT_STORED for one in ast.walk(node))
            return not reads and all(one.id == "range" or self.holds(one) for one in outer)
        children = [child for child in ast.iter_child_nodes(node) if child._fields]
        if isinstance(node, ast.ClassDef):
            return not any(isinstance(child, FUNCTIONS) for child in children)
        return all(map(self.holds, children))


def is_comment(node: ast.AST) -> bool:
    """Docstrings, strings used as comments, and assertions, which can only test."""
    loose = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return loose or isinstance(node, ast.Assert)


def leaf(value: object) -> list[Any]:
    if isinstance(value, bytes):
        value = value.decode("latin-1")
    if isinstance(value, str):
        return [value[:20000].encode(errors="replace").decode()]
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        return []
    if isinstance(value, int):
        return [value if abs(value) < 1 << 62 else hex(value)[:2000]]
    return [value] if abs(value) < 1e300 else []
