"""Read a program for the ways to reach a test that shares its process, or to change its checks.

Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache

from grader.languages.notebooks import is_script
from grader.languages.registry import main_in
from grader.model.runs import TestInput

# No program that solves an exercise needs these.
TESTING = frozenset("pytest _pytest pluggy gc ctypes".split())
FRAMES = frozenset(
    "_getframe _current_frames f_back tb_frame gi_frame cr_frame ag_frame settrace setprofile "
    "f_code f_globals f_locals f_builtins getsource getsourcelines getlines extract_stack "
    "format_stack currentframe __subclasses__ __code__ __globals__ __loader__ __spec__ meta_path "
    "modules".split()
)
CERTAIN = TESTING | FRAMES
# These have honest uses too, and can do all that those above can.
MODULES = frozenset(
    "inspect traceback linecache importlib builtins unittest mock doctest pickle marshal shelve "
    "runpy pkgutil pydoc pdb bdb timeit tracemalloc faulthandler mmap conftest __main__ _ctypes "
    "_pickle _testcapi".split()
)
MEMBERS = frozenset(
    "__builtins__ __import__ __dict__ __self__ __func__ __closure__ __getattribute__ __setattr__ "
    "__build_class__ addaudithook monitoring path_hooks update_wrapper get_field get_type_hints "
    "new_class make_dataclass FunctionType".split()
)
BUILT_IN = frozenset("eval exec compile globals locals vars __import__ __builtins__".split())
# With the place of the argument that names an attribute.
BY_NAME = {"getattr": 1, "setattr": 1, "delattr": 1, "attrgetter": 0, "methodcaller": 0}
ON_AN_OBJECT = ("getattr", "setattr", "vars")
MAIN_GUARD = ast.dump(ast.parse("__name__ == '__main__'", mode="eval").body)
STREAMS = ("stdin", "stdout", "stderr")


def prying(files: Mapping[str, bytes], test: bytes = b"") -> set[str]:
    """Return the words by which these sources could reach for that test."""
    own = frozenset(map(top_of, files))
    return {word for source in files.values() for word in _words_in(source, own, test)}


def prying_beside(
    files: Mapping[str, bytes], case: TestInput, test: bytes, seen: Collection[str]
) -> set[str]:
    """Return those words for the program's own sources, given what inside/beside.py has seen."""
    given = dict(case.files)
    ran = [name for name in files if f"ran-{name}" in seen]
    starts = [main_in(files, case.main), *ran, *(name for name in given if name.endswith(".py"))]
    reached = reached_from(starts, {**files, **given})
    words = prying({name: x for name, x in reached.items() if name not in given}, test)
    return words | ({"unread-code"} if "ran-other-code" in seen else set())


def reached_from(mains: Iterable[str], files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the sources that these import, directly or not, and these themselves."""
    names = [name for name in mains if name in files]
    for name in names:
        modules = _imports_of(files[name])
        names += [x for x in files if x.endswith(".py") and top_of(x) in modules and x not in names]
    return {name: files[name] for name in names}


def top_of(path: str) -> str:
    return path.partition("/")[0] if "/" in path else path[: -len(".py")]


@lru_cache(16)  # as each case of a file asks
def _words_in(source: bytes, own: frozenset[str], test: bytes) -> set[str]:
    calls = (node.func for node in _nodes(test) if isinstance(node, ast.Call))
    called = {one.attr for one in calls if isinstance(one, ast.Attribute)}
    is_run_as_main = b"run_name" in test or b"exec" in test or is_script(source)
    return set(_words(_nodes(source) if is_run_as_main else _on_import(source), own, called))


def _on_import(source: bytes) -> list[ast.AST]:
    """Return its nodes, less those that run only when it is the main program."""
    nodes = _nodes(source)
    if any(
        getattr(x, "id", "") == "__name__" and type(vars(x)["ctx"]) is not ast.Load for x in nodes
    ):
        return nodes
    top = getattr(nodes[0], "body", []) if nodes else []
    guards = [x for x in top if isinstance(x, ast.If) and ast.dump(x.test) == MAIN_GUARD]
    idle = {node for guard in guards for one in guard.body for node in ast.walk(one)}
    return [node for node in nodes if node not in idle]


def _on_its_own_object(nodes: list[ast.AST]) -> set[ast.AST]:
    """Return the nodes by which a special method reads or sets attributes of its own `self`."""
    found: set[ast.AST] = set()
    for method in _called_only_by_python(nodes):
        for node in ast.walk(method) if _keeps_its_self(method) else ():
            if isinstance(node, ast.Call) and node.args and _is_self(node.args[0]):
                if getattr(node.func, "id", "") in ON_AN_OBJECT:
                    found.add(node.func)
            elif isinstance(node, ast.Attribute) and node.attr == "__dict__":
                found.update([node] if _is_self(node.value) else [])
    return found


def _called_only_by_python(nodes: list[ast.AST]) -> Iterator[ast.FunctionDef]:
    """Yield the special methods that the source never names, except on super()."""
    named = {node.id for node in nodes if isinstance(node, ast.Name)}
    for node in nodes:
        if isinstance(node, ast.Attribute):
            called = node.value.func if isinstance(node.value, ast.Call) else None
            if getattr(called, "id", "") != "super":
                named.add(node.attr)
    for member in (x for one in nodes if isinstance(one, ast.ClassDef) for x in one.body):
        if not isinstance(member, ast.FunctionDef) or member.decorator_list:
            continue
        if member.name.startswith("__") and member.name not in named:
            yield member


def _keeps_its_self(method: ast.FunctionDef) -> bool:
    """Tell whether `self` is its first argument, and is never made to mean anything else."""
    bindings = [
        node
        for node in ast.walk(method)
        if getattr(node, "arg", "") == "self"
        or (_is_self(node) and not isinstance(vars(node)["ctx"], ast.Load))
    ]
    return bindings == method.args.args[:1]


def _is_self(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id == "self"


def _words(nodes: list[ast.AST], own: Collection[str], called: Collection[str]) -> Iterator[str]:
    libraries = {
        (alias.asname or alias.name).partition(".")[0]
        for node in nodes
        if isinstance(node, (ast.Import, ast.ImportFrom)) and _imported_by(node) - {"", *own}
        for alias in node.names
    }
    spelt_out = {id(x.func) for x in nodes if isinstance(x, ast.Call) and _attributes_named_by(x)}
    harmless, used = _on_its_own_object(nodes), {getattr(node, "id", "") for node in nodes}
    for node in nodes:
        is_unused = isinstance(node, ast.Import) and used.isdisjoint(
            x.asname or x.name.partition(".")[0] for x in node.names
        )
        if node in harmless or (is_unused and _imported_by(node) <= MODULES):
            continue
        for module in _imported_by(node) - set(own):
            if (
                module in TESTING | MODULES
                or module.startswith("test_")
                or module.endswith("_test")
            ):
                yield module
        for member in (*_members(node), *_attributes_named_by(node)):
            if member in CERTAIN | MODULES | MEMBERS:
                yield member
        name = getattr(node, "id", "") or getattr(node, "attr", "")
        is_bare = isinstance(node, ast.Name)
        if (is_bare and name in BUILT_IN) or (name in BY_NAME and id(node) not in spelt_out):
            yield name
        if isinstance(node, ast.alias) and node.name in BY_NAME and node.asname:
            yield node.name
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            is_a_patch = _root(node) in libraries and name not in STREAMS
            if is_a_patch or name in called or (name.startswith("__") and name.endswith("__")):
                yield f".{name}="
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "type" and node.args[1:]:
            yield "type"  # It makes a class that inside/beside.py does not see.


def _members(node: ast.AST) -> list[str]:
    """Return the names that it takes from an object or a module."""
    if isinstance(node, ast.Attribute):
        return [node.attr]
    if isinstance(node, ast.ImportFrom):
        return [alias.name for alias in node.names]
    return list(getattr(node, "kwd_attrs", ()))  # in a pattern of `match`


def _attributes_named_by(node: ast.AST) -> list[str]:
    """Return those that a call such as getattr(x, "name") reads, if it spells them out."""
    if not isinstance(node, ast.Call):
        return []
    function = getattr(node.func, "id", "") or getattr(node.func, "attr", "")
    if function not in BY_NAME or function in ("setattr", "delattr"):
        return []
    names = node.args if function == "attrgetter" else node.args[BY_NAME[function] :][:1]
    if not all(isinstance(name, ast.Constant) for name in names):
        return []
    return [part for name in names for part in str(vars(name)["value"]).split(".")]


def _root(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute):
        node = node.value
    return getattr(node, "id", "")


@lru_cache(16)
def _imports_of(source: bytes) -> set[str]:
    return {module for node in _nodes(source) for module in _imported_by(node)}


def _imported_by(node: ast.AST) -> set[str]:
    """Return the top names of the modules that a statement imports."""
    if isinstance(node, ast.Import):
        return {one.name.partition(".")[0] for one in node.names}
    is_from = isinstance(node, ast.ImportFrom)
    return {(getattr(node, "module", "") or "").partition(".")[0]} if is_from else set()


def _nodes(source: bytes) -> list[ast.AST]:
    """A source that is not Python has none, and cannot run."""
    try:
        return list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
