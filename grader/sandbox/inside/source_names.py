"""What each name in a Python source stands for: the student's own, a library's, or a built-in."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (*FUNCTIONS, ast.Lambda, *COMPREHENSIONS)


class Source:
    def __init__(self, file: str, tree: ast.Module) -> None:
        self.file, self.tree = file, tree
        for node in ast.walk(tree):  # an annotation, or an import of a feature, uses nothing
            vars(node).update(
                (field, None) for field in ("annotation", "returns") if hasattr(node, field)
            )
        tree.body = [one for one in tree.body if getattr(one, "module", "") != "__future__"]
        # A function that is defined again never runs.
        last = {
            one.name: one
            for one in tree.body
            if isinstance(one, FUNCTIONS) and not one.decorator_list
        }
        tree.body = [
            one
            for one in tree.body
            if not isinstance(one, FUNCTIONS)
            or last.get(one.name, one) is one
            or one.decorator_list
        ]
        self.parents = {kid: node for node in ast.walk(tree) for kid in ast.iter_child_nodes(node)}
        self.imported: dict[str, str] = {}  # from a name here to its full name
        self.modules: dict[ast.AST, list[str]] = {}  # those that each import statement loads
        self.starred: list[str] = []
        self.bound: dict[tuple[ast.AST, str], list[ast.AST]] = {}  # by scope and name
        self._imports: set[tuple[ast.AST, str]] = set()  # likewise
        self._declared = {  # The statement `global` or `nonlocal`, likewise.
            (next(self.scopes(node)), name): node
            for node in ast.walk(tree)
            if isinstance(node, (ast.Global, ast.Nonlocal))
            for name in node.names
        }
        for node in ast.walk(tree):
            if isinstance(node, ast.alias):
                self._imports.add((next(self.scopes(node)), node.asname or node.name))
            elif isinstance(node, ast.Import):
                self.modules[node] = [one.name for one in node.names]
                self.imported.update({one.asname or one.name: one.name for one in node.names})
            elif isinstance(node, ast.ImportFrom):
                full = {one.asname or one.name: f"{node.module}.{one.name}" for one in node.names}
                self.modules[node] = [str(node.module), *full.values()]
                self.starred += [str(node.module)] if "*" in full else []
                self.imported.update(full)
            elif name := _binds(node):
                self.bound.setdefault((self._home(node, name), name), []).append(node)

    def _home(self, binding: ast.AST, name: str) -> ast.AST:
        """Return the scope in which it gives the name a meaning."""
        is_a_walrus = isinstance(self.parents[binding], ast.NamedExpr)
        for scope in self.scopes(binding):
            declared = self._declared.get((scope, name))
            if isinstance(declared, ast.Global):
                break
            if not declared and not (is_a_walrus and isinstance(scope, COMPREHENSIONS)):
                return scope
        return self.tree

    def scopes(self, node: ast.AST) -> Iterator[ast.AST]:
        """Around a node, innermost first."""
        while node in self.parents:
            node = self.parents[node]
            if isinstance(node, (*SCOPES, ast.ClassDef, ast.Module)):
                yield node

    def bindings(self, use: ast.Name) -> list[ast.AST]:
        """Where the student gave this name the meaning that it has here."""
        for depth, scope in enumerate(self.scopes(use)):
            found = self.bound.get((scope, use.id), [])
            if scope is self.tree and not depth:  # `max = max(values)` uses the built-in
                found = [one for one in found if self._ends(one) < (use.lineno, use.col_offset)]
            if depth and isinstance(scope, ast.ClassDef):
                continue
            if found or (scope, use.id) in self._imports:
                return found
        return []

    def full_names(self, node: ast.AST) -> list[str]:
        """What a name or a dotted name may stand for, if it is not the student's own."""
        if (
            isinstance(node, ast.Name)
            and isinstance(node.ctx, ast.Load)
            and not self.bindings(node)
        ):
            if node.id in self.imported:
                return [self.imported[node.id]]
            return [node.id, *(f"{module}.{node.id}" for module in self.starred)]
        if isinstance(node, ast.Attribute):
            return [f"{owner}.{node.attr}" for owner in self.full_names(node.value)]
        return []

    def _ends(self, binding: ast.AST) -> tuple[int, int]:
        statement = self.parents[binding]
        if next(self.scopes(binding)) is not self.tree:
            return 0, 0  # A function may have run at any time.
        if isinstance(statement, ast.Assign):
            return statement.end_lineno or 0, statement.end_col_offset or 0
        return getattr(binding, "lineno", 0), 0


def _binds(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        return node.id
    if isinstance(node, ast.arg):
        return node.arg
    # That is a function, a class, `except ... as`, or a pattern of `match`.
    return getattr(node, "name", None) or getattr(node, "rest", None)
