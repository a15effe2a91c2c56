"""What a test asks of the reference, and so may ask of a student's program.

A test that holds its own answers runs apart from the program wherever the reference passes it that
way. The words are noted in sandbox/inside/, and kept with the expected output.
Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterable, Mapping

from grader.model.runs import JudgedRun, Run

ANY = "*"  # there is no reference, or this is its own run
APART = "apart"
TALKS = "talks"  # the two processes exchanged many messages
TESTING = frozenset("pytest _pytest pluggy gc ctypes".split())
PRYING = frozenset(
    "_getframe _current_frames f_back tb_frame gi_frame settrace setprofile __subclasses__ "
    "f_code f_globals f_locals getsource getsourcelines getlines extract_stack format_stack "
    "__code__ __globals__ __loader__ __spec__ meta_path modules".split()
)


def habits_among(seen: Iterable[str]) -> set[str]:
    return {word for word in seen if word.startswith(("compares-", "computes-", "defines-"))}


def strays(seen: Iterable[str]) -> bool:
    """Tell whether the test did what cannot reach a program in another process."""
    return any(word.startswith("strays-") for word in seen)


def could_differ_beside(apart: JudgedRun, seen: Collection[str], habits: Collection[str]) -> bool:
    """Tell whether a failure may be due to the two processes. With plain values it never is."""
    if apart.verdict == "passed" or "equals-anything" in seen:
        return False
    if apart.run.exceeded:
        return TALKS in seen
    return ANY in habits or "has-objects" in seen or strays(seen)


def prying(files: Mapping[str, bytes], but: Collection[str] = ()) -> str:
    """Return a name by which these sources could reach for the test that runs beside them."""
    for name, source in files.items():
        try:
            nodes = list(ast.walk(ast.parse(source))) if name.endswith(".py") else []
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
        for node in nodes:
            if isinstance(node, ast.Attribute) and node.attr in PRYING:
                return node.attr
            for module in imported_by(node) & TESTING.difference(but):
                return module
    return ""


def imported_by(node: ast.AST) -> set[str]:
    """Return the top names of the modules that a statement imports."""
    if isinstance(node, ast.Import):
        return {one.name.partition(".")[0] for one in node.names}
    is_from = isinstance(node, ast.ImportFrom)
    return {(getattr(node, "module", "") or "").partition(".")[0]} if is_from else set()


def reached_from(mains: Iterable[str], files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the sources that these import, directly or not, and these themselves."""
    names = [name for name in mains if name in files]
    for name in names:
        try:
            modules = {x for node in ast.walk(ast.parse(files[name])) for x in imported_by(node)}
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
        names += [x for x in files if x.endswith(".py") and top_of(x) in modules and x not in names]
    return {name: files[name] for name in names}


def top_of(path: str) -> str:
    return path.partition("/")[0] if "/" in path else path[: -len(".py")]


def settled(apart: JudgedRun, beside: JudgedRun, habits: Collection[str], pries: str) -> JudgedRun:
    """Return the outcome of a test that failed apart from the program and was tried beside it."""
    if beside.verdict != "passed":
        return beside
    if pries:
        return apart
    if ANY in habits:
        return beside
    last_line = apart.run.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    return for_the_instructor(
        f"it passes beside the test, and apart from it gets {apart.verdict} {last_line[:200]}"
    )


def for_the_instructor(cause: str) -> JudgedRun:
    return JudgedRun("grader-error", Run(), f"{cause.strip()}. Read it, and set its grade")
