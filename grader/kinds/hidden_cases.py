"""Cut a pytest file's hidden cases out of its text, with all that only they use."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

# pytest, unittest or Python calls what is named so, though nothing else in the file does.
HOOKS = ("setup", "teardown", "pytest", "__")
ENCODING = re.compile(rb"#.*coding[:=]")


class _Cut(NamedTuple):
    tree: ast.Module
    statements: set[ast.stmt]  # that only hidden cases use
    shared: dict[ast.stmt, set[str]]  # what they use and others need too, with the names it fills


def without_cases(source: bytes, hidden: Collection[str], visible: Collection[str]) -> bytes:
    """Blank those statements, so that the other lines keep their place."""
    cut, lines = _cut(source, hidden, visible), source.splitlines()
    walked = _walk(cut.tree, cut.statements)
    outermost = [x for x in walked if isinstance(x, ast.stmt) and x in cut.statements]
    for statement in sorted(outermost, key=lambda x: (x.lineno, x.col_offset), reverse=True):
        _blank(lines, statement)
    return b"".join(line + b"\n" for line in lines)


def left_after_cutting(source: bytes, hidden: Collection[str], visible: Collection[str]) -> str:
    """Say where something of a hidden case may stay in the text, if it may."""
    cut = _cut(source, hidden, visible)
    functions = {getattr(statement, "name", "") for statement in cut.statements}
    for case in hidden:
        if _path(case)[-1] not in functions:
            return f"the hidden case {case} has no `def` of its own"
    kept = [node for node in _walk(cut.tree, cut.statements) if node not in cut.statements]
    lines = [*_used_only_in_part(cut, kept), *_tables_with_hidden_keys(cut, kept)]
    return f"line {min(lines)} holds data of both hidden and visible cases" if lines else ""


def _used_only_in_part(cut: _Cut, kept: list[ast.AST]) -> Iterator[int]:
    """Yield the lines that fill a variable which what is kept only picks from, or never reads."""
    picked_from = {node.value for node in kept if isinstance(node, ast.Subscript)}
    picked_from |= {x.value for x in kept if isinstance(x, ast.Attribute) and x.attr == ".get"}
    read_whole = {
        _variable(node)
        for node in kept
        if isinstance(node, (ast.Name, ast.Attribute))
        and isinstance(node.ctx, ast.Load)
        and node not in picked_from
    }
    for statement, names in cut.shared.items():
        # One variable may have several names, as Family.x and .x are.
        variables = {name.rpartition(".")[2] for name in names}
        read = {name.rpartition(".")[2] for name in names & read_whole}
        has_data = any(isinstance(node, ast.Constant) for node in ast.walk(statement))
        if has_data and variables - read and not hasattr(statement, "name"):
            yield statement.lineno


def _tables_with_hidden_keys(cut: _Cut, kept: list[ast.AST]) -> Iterator[int]:
    """Yield the lines of those with a key that visible cases name, and one that only hidden do."""

    def strings(nodes: Iterable[ast.AST | None]) -> set[object]:
        return {x.value for x in nodes if isinstance(x, ast.Constant) and isinstance(x.value, str)}

    tables = [node for node in kept if isinstance(node, ast.Dict)]
    keys = {key for table in tables for key in table.keys}
    visible = strings(node for node in kept if node not in keys)
    hidden = strings(node for statement in cut.statements for node in ast.walk(statement))
    for table in tables:
        if strings(table.keys) & visible and strings(table.keys) & (hidden - visible):
            yield table.lineno


def _cut(source: bytes, hidden: Collection[str], visible: Collection[str]) -> _Cut:
    tree = ast.parse(source)
    families = _rename_attributes(tree)
    _rename_local_variables(tree)
    cases = set(_functions_of(tree, hidden))
    shown = {name for case in visible for name in _path(case)}
    classes = {name for case in hidden for name in _path(case)[:-1]}
    definitions = {
        statement: names
        for statement, names in _definitions(tree, families)
        if statement not in cases and names.isdisjoint(shown)
    }
    theirs = {x: definitions[x] for x in _needed(cases, definitions, classes, ())}
    shared = _needed([tree], theirs, (), cases.union(theirs))
    theirs_alone = theirs.keys() - shared
    return _Cut(tree, cases | theirs_alone, {x: theirs[x] for x in theirs if x in shared})


def _rename_attributes(tree: ast.Module) -> dict[ast.AST, str]:
    """Name `self.x` Family.x, since unrelated classes may both have an x, and any other `.x`."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    family = {one.name: one.name for one in classes}
    for one in classes:
        related = {family[name] for name in map(_variable, one.bases) if name in family}
        family = {x: one.name if own in related else own for x, own in family.items()}
    for statement in tree.body:
        for node in ast.walk(statement):
            if isinstance(node, ast.Attribute):
                is_own = getattr(node.value, "id", "") in ("self", "cls")
                owner = family.get(getattr(statement, "name", ""), "") if is_own else ""
                node.attr = f"{owner}.{node.attr}"
    return {one: family[one.name] for one in classes}


def _rename_local_variables(tree: ast.Module) -> None:
    """Tell each function's own variables from the file's, which may have the same names."""
    for function in (x for x in ast.walk(tree) if isinstance(x, ast.FunctionDef)):
        inside = [node for statement in function.body for node in ast.walk(statement)]
        shared = {name for node in inside if isinstance(node, ast.Global) for name in node.names}
        variables = [node for node in inside if isinstance(node, ast.Name)]
        own = {node.id for node in variables if isinstance(node.ctx, ast.Store)} - shared
        for node in variables:
            node.id += f"@{function.lineno}" if node.id in own else ""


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


def _definitions(
    owner: ast.AST, families: Mapping[ast.AST, str]
) -> Iterator[tuple[ast.stmt, set[str]]]:
    """Yield each statement that names or fills something for the cases, with those names."""
    for statement in vars(owner)["body"]:
        name = getattr(statement, "name", "")
        decorators = "".join(map(ast.dump, getattr(statement, "decorator_list", ())))
        is_hook = name.lower().startswith(HOOKS) or "autouse" in decorators
        if is_hook or isinstance(statement, ast.ClassDef):
            yield from _definitions(statement, families)
        if not is_hook:
            names = {name} if name else _filled_by(statement)
            if owner in families:
                names |= {f"{families[owner]}.{x}" for x in names}
            yield statement, names | {f".{x.rpartition('.')[2]}" for x in names if "." in x}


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
    while first > 1 and _is_a_comment(lines[first - 2]) and not ENCODING.match(lines[first - 2]):
        first -= 1
    while last < len(lines) and _is_a_comment(lines[last], statement.col_offset + 1):
        last += 1
    neighbours = after if after.lstrip().startswith(b";") else b""
    lines[first - 1 : last] = [before + b"pass" + neighbours, *[b""] * (last - first)]


def _is_a_comment(line: bytes, least_indent: int = 0) -> bool:
    """An empty line counts too, since a comment may stand beyond it."""
    return not line.strip() or (line.lstrip()[:1] == b"#" and line.index(b"#") >= least_indent)
