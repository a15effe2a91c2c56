"""Cut a pytest file's hidden cases out of its text, with all that only they use."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterable, Iterator

# pytest, unittest or Python calls what is named so, though nothing else in the file does.
HOOKS = ("setup", "teardown", "pytest", "__")


def without_cases(source: bytes, hidden: Collection[str], visible: Collection[str]) -> bytes:
    """Blank those statements, so that the other lines keep their place."""
    tree, lines = ast.parse(source), source.splitlines()
    cases = set(_functions_of(tree, hidden))
    shown = {name for case in visible for name in _path(case)}
    classes = {name for case in hidden for name in _path(case)[:-1]}
    definitions = {
        statement: names
        for statement, names in _definitions(tree)
        if statement not in cases and names.isdisjoint(shown)
    }
    theirs = _needed(cases, definitions, classes, ())
    theirs_alone = {statement: definitions[statement] for statement in theirs}
    cut = cases | theirs - _needed([tree], theirs_alone, (), cases | theirs)
    outermost = [node for node in _walk(tree, cut) if node in cut]
    for node in sorted(outermost, key=lambda x: (-vars(x)["lineno"], -vars(x)["col_offset"])):
        if isinstance(node, ast.stmt):
            _blank(lines, node)
    return b"".join(line + b"\n" for line in lines)


def _path(case: str) -> tuple[str, ...]:
    return tuple(case.partition("[")[0].split("::"))


def _functions_of(tree: ast.Module, cases: Collection[str]) -> Iterator[ast.stmt]:
    paths = set(map(_path, cases))
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    defined = {(owner.name, getattr(node, "name", "")) for owner in classes for node in owner.body}
    named = {path[-2:] for path in paths}
    inherited = {path[-1] for path in paths if path[-2:] not in defined}
    owners: list[ast.Module | ast.ClassDef] = [tree, *classes]
    for owner in owners:
        for node in owner.body:
            name = getattr(node, "name", "")
            if (getattr(owner, "name", ""), name) in named or name in inherited:
                yield node


def _definitions(owner: ast.AST) -> Iterator[tuple[ast.stmt, set[str]]]:
    """Yield each statement that names or fills something for the cases, with those names."""
    for statement in vars(owner)["body"]:
        name = getattr(statement, "name", "")
        decorators = "".join(map(ast.dump, getattr(statement, "decorator_list", ())))
        is_hook = name.lower().startswith(HOOKS) or "autouse" in decorators
        if is_hook or isinstance(statement, ast.ClassDef):
            yield from _definitions(statement)
        if name and not is_hook:
            yield statement, {name}
        elif not name:
            yield statement, _filled_by(statement)


def _filled_by(statement: ast.stmt) -> set[str]:
    """Return the variables and attributes that it sets, or calls a method of for its effect."""
    names = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            names.add(_variable(getattr(node.value.func, "value", None)))
        elif isinstance(getattr(node, "ctx", None), ast.Store):
            names.add(_variable(node))
    return names - {"", "self", "cls"}


def _variable(node: ast.AST | None) -> str:
    while isinstance(node, ast.Subscript):
        node = node.value
    return str(getattr(node, "id", "") or getattr(node, "attr", ""))


def _needed(
    users: Iterable[ast.AST],
    definitions: dict[ast.stmt, set[str]],
    names: Collection[str],
    left_out: Collection[ast.AST],
) -> set[ast.stmt]:
    """Return the definitions of those names, and those that the users reach, directly or not."""
    used: set[str] = set(names)
    needed: set[ast.stmt] = set()
    while users:
        inside = (node for user in users for node in _walk(user, left_out))
        used.update(_word(node) for node in inside if node not in left_out)
        found = [x for x, own in definitions.items() if x not in needed and own & used]
        needed.update(found)
        users = found
    return needed


def _walk(top: ast.AST, closed: Collection[ast.AST]) -> Iterator[ast.AST]:
    """Yield the nodes below it, but none from inside a closed one."""
    for node in ast.iter_child_nodes(top):
        yield node
        if node not in closed:
            yield from _walk(node, closed)


def _word(node: ast.AST) -> str:
    """A fixture is asked for by an argument's name, or by a string. An import holds no data."""
    if isinstance(node, ast.Constant):
        return str(node.value)
    if isinstance(node, ast.alias):
        return (node.asname or node.name).partition(".")[0]
    return node.arg if isinstance(node, ast.arg) else _variable(node)


def _blank(lines: list[bytes], statement: ast.stmt) -> None:
    first = min(one.lineno for one in (statement, *getattr(statement, "decorator_list", ())))
    last = statement.end_lineno or first
    before = lines[statement.lineno - 1][: statement.col_offset]
    after = lines[last - 1][statement.end_col_offset :]
    while first > 1 and lines[first - 2].lstrip().startswith(b"#"):  # its comments
        if b"coding" in lines[first - 2] and first <= 3:
            break
        first -= 1
    neighbours = after if after.lstrip().startswith(b";") else b""
    lines[first - 1 : last] = [before + b"pass" + neighbours, *[b""] * (last - first)]
