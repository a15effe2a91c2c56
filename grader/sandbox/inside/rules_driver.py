"""Find where a program's source breaks `forbid` and `require`. It reads the source, and runs none.

Where the source leaves a doubt, the student has the benefit of it.
"""

from __future__ import annotations

import ast
import os
import re

from grader.sandbox.inside.source_names import FUNCTIONS, Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import CodeType

    from grader.sandbox.inside.reports import Report

    Piece = tuple["Source", ast.AST]

STATEMENTS = {
    "for": "For AsyncFor comprehension",
    "while": "While",
    "if": "If IfExp",
    "try": "Try TryStar",
    "with": "With",
    "def": "FunctionDef",
    "class": "ClassDef",
    "lambda": "Lambda",
    "import": "Import ImportFrom",
    "yield": "Yield YieldFrom",
    "del": "Delete",
    "in": "In NotIn",
    "comprehension": "comprehension",
    "assignment": "Assign AugAssign AnnAssign NamedExpr",
    **{
        word: word.title()
        for word in "global nonlocal break continue return assert raise match and or not".split()
    },
}
LITERALS = {
    "list": (ast.List, ast.ListComp),
    "dict": (ast.Dict, ast.DictComp),
    "set": (ast.Set, ast.SetComp),
}
DOUBT = "?"  # see kinds/source_rules.py
SELF = ("self", "cls")


class Program:
    def __init__(self, mains: list[str], given: list[str]) -> None:
        """Only the files that the programs import: others are the student's scratch."""
        self.sources: list[Source] = []
        files = list(mains)
        for file in files:
            try:
                with open(file, "rb") as source:
                    found = Source(file, ast.parse(source.read()))
            except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
                continue  # its tests tell of that
            self.sources.append(found)
            for module in (
                one.replace(".", "/") for names in found.modules.values() for one in names
            ):
                places = dict.fromkeys([module, file[: file.rfind("/") + 1] + module.lstrip("/")])
                paths = [place + end for place in places for end in (".py", "/__init__.py")]
                files += [one for one in paths if one not in files + given and os.path.isfile(one)]
        self.defined: dict[str, list[Piece]] = {}  # functions, methods and classes, by name
        for one in self.sources:
            for (scope, name), nodes in one.bound.items():
                for node in nodes:
                    value = getattr(one.parents[node], "value", None)
                    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
                        self.defined.setdefault(name, []).append((one, node))
                    elif isinstance(value, ast.Lambda) or (
                        scope is one.tree and isinstance(value, ast.Name)
                    ):
                        self.defined.setdefault(name, []).append((one, one.parents[node]))

    def called_by(self, piece: Piece, surely: bool) -> Iterator[Piece]:
        """`items.pop()` may be the student's own pop, and `self.pop()` surely is."""
        source, root = piece
        for node in _reached(root):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                own = source.bindings(node)
                for other, one in self.defined.get(
                    source.imported.get(node.id, node.id).rpartition(".")[2], []
                ):
                    if any(one in (x, source.parents[x]) for x in own) or (
                        not own and other is not source
                    ):
                        yield other, one
            elif isinstance(node, ast.Attribute):
                owner = getattr(node.value, "id", "")
                if (
                    not surely
                    or owner in ("self", "cls", *self.defined)
                    or self.is_own(source.imported.get(owner, ""))
                ):
                    yield from self.defined.get(node.attr, [])

    def is_own(self, full_name: str) -> bool:
        return any(one.file[:-3] == full_name.partition(".")[0] for one in self.sources)

    def reach(self, start: list[Piece], surely: bool) -> list[Piece]:
        found = list(dict.fromkeys(start))
        for piece in found:
            found += [
                one for one in dict.fromkeys(self.called_by(piece, surely)) if one not in found
            ]
        return found

    def uses(self, rule: str, pieces: list[Piece], surely: bool) -> Iterator[Piece]:
        for source, root in pieces:
            for node in ast.walk(root) if surely else _reached(root):
                if self._is(rule, source, node, surely) and node is not root:
                    yield source, node

    def recursive(self, pieces: list[Piece], surely: bool) -> Iterator[Piece]:
        """Yield the functions among these that call themselves, or that may."""
        callees: dict[Piece, list[Piece]] = {}
        for source, root in pieces:
            for node in ast.walk(root) if surely else _reached(root):
                if not isinstance(node, (*FUNCTIONS, ast.Lambda)):
                    continue
                found: dict[Piece, None] = {}
                waiting: list[Piece] = [(source, node)]
                for caller in waiting:
                    if caller not in callees:
                        callees[caller] = list(self._callees(caller, surely))
                    waiting += [one for one in callees[caller] if one not in found]
                    found.update(dict.fromkeys(callees[caller]))
                if (source, node) in found:
                    yield source, node

    def _callees(self, caller: Piece, surely: bool) -> Iterator[Piece]:
        source, root = caller
        for node in _run_by(root):
            if not isinstance(node, ast.Call):
                continue
            meant = self._meanings(source, node.func)
            if len(meant) == 1 or not surely:
                yield from (one for meaning in meant for one in _started_by(meaning))
            may_be_overridden = getattr(getattr(node.func, "value", None), "id", "") in SELF
            if surely or (meant and not may_be_overridden) or source.full_names(node.func):
                continue
            if isinstance(node.func, ast.Attribute):  # a method of an object of any class
                named = self.defined.get(node.func.attr, [])
                yield from (one for meaning in named for one in _started_by(meaning))
            else:  # a function that is held in a variable or a table
                yield from self._passed_around()
        if not surely:
            yield from self._implied(caller)

    def _implied(self, caller: Piece) -> Iterator[Piece]:
        """Yield what may run with no call in sight: a callback, a property or a special method."""
        source, root = caller
        for node in _run_by(root):
            if (
                getattr(node, "id", "") in ("type", "cls")
                or getattr(node, "attr", "") == "__class__"
            ):
                classes = (one for one in source.scopes(node) if isinstance(one, ast.ClassDef))
                yield from (start for one in classes for start in _started_by((source, one)))
            elif isinstance(node, (ast.Name, ast.Attribute)) and not _is_called(source, node):
                names = [node.attr] if isinstance(node, ast.Attribute) else []
                meant = [one for name in names for one in self.defined.get(name, [])]
                for meaning in meant or self._meanings(source, node):
                    yield from _started_by(meaning)
            elif isinstance(node, ast.Lambda):
                yield source, node
        name = getattr(root, "name", "")
        if name.startswith("__") and name.endswith("__") and name != "__init__":
            yield caller

    def _passed_around(self) -> Iterator[Piece]:
        for source in self.sources:
            for node in ast.walk(source.tree):
                if isinstance(node, ast.Lambda):
                    yield source, node
                elif isinstance(node, (ast.Name, ast.Attribute)) and not _is_called(source, node):
                    for meaning in self._meanings(source, node):
                        yield from _started_by(meaning)

    def _meanings(self, source: Source, name: ast.AST) -> list[Piece]:
        """Return the student's functions and classes that a name or a dotted name stands for."""
        if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Load) and source.bindings(name):
            found = [_defined_by(source, binding) for binding in source.bindings(name)]
            return [(source, one) for one in found if one] if all(found) else []
        for full_name in source.full_names(name):
            module, _, last = full_name.rpartition(".")
            for other in self.sources:
                if other.file[:-3].replace("/", ".") == module:
                    return _members(other, other.tree, last)
        if not isinstance(name, ast.Attribute):
            return []
        owners = self._meanings(source, name.value)
        if getattr(name.value, "id", "") in SELF:
            around = next((x for x in source.scopes(name) if isinstance(x, ast.ClassDef)), name)
            owners = [(source, around)]
        classes = [(its, owner) for its, owner in owners if isinstance(owner, ast.ClassDef)]
        return [one for its, owner in classes for one in _members(its, owner, name.attr)]

    def _is_defined(self, full_name: str) -> bool:
        """Tell whether it is a name at the top of one of the student's modules."""
        module, _, last = full_name.rpartition(".")
        own = (one for one in self.sources if one.file[:-3].replace("/", ".") == module)
        return any((one.tree, last) in one.bound for one in own)

    def _may_be_own(self, attribute: str, source: Source, use: ast.AST) -> bool:
        """Tell whether the program gives that name to something that this use could mean."""
        if any(map(self._is_defined, source.full_names(use))):
            return True
        is_called = _is_called(source, use)
        for one in self.sources:
            for node, parent in one.parents.items():
                if _gives_the_name(one, node, attribute):
                    value = getattr(parent, "value", None)
                    if not (is_called and isinstance(value, ast.Constant)):
                        return True
                elif not is_called and attribute in _words_of(node) and parent is not use:
                    return True  # It may name a field, as for namedtuple or argparse.
        return False

    def _is(self, rule: str, source: Source, node: ast.AST, surely: bool) -> bool:
        if rule in STATEMENTS:
            kind = node.ops[0] if rule == "in" and isinstance(node, ast.Compare) else node
            is_operator = isinstance(node, ast.cmpop)
            return (
                type(kind).__name__ in STATEMENTS[rule].split()
                and not is_operator
                and not _is_main_guard(node)
            )
        if rule.startswith("."):
            name = getattr(node, "attr", "") or _text_given_to(node, "getattr", 1)
            return name == rule[1:] and not (surely and self._may_be_own(name, source, node))
        if rule.startswith("import "):
            dynamic = _text_given_to(node, "__import__", 0) or _text_given_to(
                node, "import_module", 0
            )
            names = [*source.modules.get(node, []), dynamic]
            names += [
                one for one in source.full_names(node) if getattr(node, "id", "") in source.imported
            ]
            return any(f"{name}.".startswith(f"{rule[7:]}.") for name in names)
        if isinstance(node, LITERALS.get(rule, ())):
            return not isinstance(getattr(node, "ctx", None), ast.Store)
        if surely and any(map(self._is_defined, source.full_names(node))):
            return False
        for name in source.full_names(node):
            from_a_module = (
                name.rpartition(".")[0] in (*source.imported.values(), *source.starred)
                or name in source.imported.values()
            )
            if (name == rule or (from_a_module and name.endswith(f".{rule}"))) and not self.is_own(
                name
            ):
                return True
        return not surely and getattr(node, "id", "") == rule and rule in self.defined


def _gives_the_name(source: Source, node: ast.AST, attribute: str) -> bool:
    """Tell whether it sets that attribute, or defines it in a class."""
    if isinstance(node, ast.Attribute):
        return node.attr == attribute and isinstance(node.ctx, ast.Store)
    if attribute not in (getattr(node, "id", ""), getattr(node, "name", "")):
        return False
    scope = next(source.scopes(node))
    return isinstance(scope, ast.ClassDef) and node in source.bound.get((scope, attribute), [])


def _words_of(node: ast.AST) -> list[str]:
    if isinstance(node, ast.keyword):
        return [node.arg or ""]
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return re.findall(r"\w+", vars(node)["value"]) if is_text else []


def _defined_by(source: Source, binding: ast.AST) -> ast.AST | None:
    """Return the function, lambda or class that a binding gives its name to."""
    if isinstance(binding, (*FUNCTIONS, ast.ClassDef)):
        return binding
    value = getattr(source.parents[binding], "value", None)
    return value if isinstance(value, ast.Lambda) else None


def _members(source: Source, scope: ast.AST, name: str) -> list[Piece]:
    found = (_defined_by(source, binding) for binding in source.bound.get((scope, name), []))
    return [(source, one) for one in found if one]


def _started_by(called: Piece) -> list[Piece]:
    source, node = called
    if isinstance(node, ast.ClassDef):
        return [*_members(source, node, "__init__"), *_members(source, node, "__post_init__")]
    return [(source, node.value if isinstance(node, ast.Assign) else node)]


def _is_called(source: Source, node: ast.AST) -> bool:
    return getattr(source.parents[node], "func", None) is node


def _run_by(function: ast.AST) -> Iterator[ast.AST]:
    """Yield what a function's body holds, but for the insides of other functions."""
    body = getattr(function, "body", [])
    waiting = list(body) if isinstance(body, list) else [body]
    for node in waiting:
        yield node
        if not isinstance(node, (*FUNCTIONS, ast.Lambda)):
            waiting += ast.iter_child_nodes(node)


def _reached(root: ast.AST) -> list[ast.AST]:
    """All of it but inner functions that nothing else in it names."""
    found: list[ast.AST] = []
    waiting = [root]
    unnamed: list[ast.AST] = []
    while waiting:
        node = waiting.pop()
        found.append(node)
        for inner in ast.iter_child_nodes(node):
            is_inner = isinstance(inner, FUNCTIONS) and isinstance(node, FUNCTIONS)
            (unnamed if is_inner else waiting).append(inner)
        if not waiting:
            names = {getattr(one, "id", "") for one in found}
            waiting = [one for one in unnamed if vars(one)["name"] in names]
            unnamed = [one for one in unnamed if one not in waiting]
    return found


def _is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and "'__name__'" in ast.dump(node.test)


def _text_given_to(node: ast.AST, function: str, at: int) -> str:
    if isinstance(node, ast.Call) and len(node.args) > at:
        name = getattr(node.func, "id", getattr(node.func, "attr", ""))
        argument = node.args[at]
        if name == function and isinstance(argument, ast.Constant):
            return str(argument.value)
    return ""


def run(main: str, compiled: Callable[[], CodeType], script: bytes, report: Report) -> None:
    """Prints each broken rule: forbid or require, the function, the rule, a file and a line."""
    mains, given, rules = ast.literal_eval(script.decode())
    program = Program(mains, given)
    for verb, function, rule in rules:
        surely = verb == "forbid"
        start = program.defined.get(function.rpartition(".")[2], [])
        if "." in function:  # a class's method
            owner = function.partition(".")[0]
            start = [
                (its, one) for its, one in start if getattr(its.parents[one], "name", "") == owner
            ]
        whole = [(source, source.tree) for source in program.sources]
        pieces: list[Piece] = program.reach(start, surely) if function else list(whole)
        if rule == "recursion":
            certain, possible = (list(program.recursive(pieces, sure)) for sure in (True, False))
        else:
            certain = possible = list(program.uses(rule, pieces, surely))
        if surely and certain:
            place = min((its.file, _line(its, node)) for its, node in certain)
            print(verb, function, rule, *place, sep="\t")
        elif not surely and pieces:  # a function that is absent only fails its tests
            place = pieces[0][0].file, _line(*pieces[0])
            if not possible:
                print(verb, function, rule, *place, sep="\t")
            elif not certain:
                print(DOUBT + verb, function, rule, *place, sep="\t")


def _line(source: Source, node: ast.AST) -> int:
    while not hasattr(node, "lineno") and node in source.parents:
        node = source.parents[node]
    return getattr(node, "lineno", 1)
