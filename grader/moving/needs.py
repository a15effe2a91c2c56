"""What a test or a solution needs: files beside it, packages, and statements run before it."""

import ast
import re
import sys
from collections.abc import Collection, Iterable, Sequence
from importlib.metadata import packages_distributions
from pathlib import PurePosixPath

from grader.model.course import Files

IMPORT = r"(?m)^\s*(?:from|import)\s+(?:[\w.]*\.)?{}\b"
SOLUTIONS = ("solution", "solutions")  # the folders that may hold one
OF_JUPYTER = ("otter", "IPython", "ipywidgets", "client", "google")


def used_by(source: str, files: Files, others: Collection[str]) -> dict[str, bytes]:
    """Return the helpers that it imports and the data that it names, but never the solution."""
    used: dict[str, bytes] = {}
    texts = [source]
    for text in texts:
        for name, content in files.items():
            path = PurePosixPath(name)
            if name in others or path.name in others or name in used or path.parts[0] in SOLUTIONS:
                continue
            if _is_named_in(text, path):
                used[name] = content
                texts += [content.decode(errors="replace")] if path.suffix == ".py" else []
    return used


def is_spelt_out_in(text: str, path: str) -> bool:
    """Tell whether the text has the file's own name, and not just that of its folder."""
    return _is_named_in(text, PurePosixPath(PurePosixPath(path).name))


def _is_named_in(text: str, path: PurePosixPath) -> bool:
    """Data may be named by a folder that holds it."""
    if path.suffix == ".py":
        return bool(re.search(IMPORT.format(re.escape(path.stem)), text))
    names = "|".join(re.escape(part) for part in path.parts if part != "tests")
    return bool(re.search(f"[\"'/]({names})[\"'/]|[(`]{re.escape(str(path))}[)`]", text))


def packages_for(sources: Iterable[str], own: Iterable[str]) -> list[str]:
    """Return the names under which what they import is installed. `own` holds files' paths."""
    tops = (x for text in sources for x in re.findall(r"(?m)^(?:from|import) +(\w+)", text))
    known = {*sys.stdlib_module_names, *OF_JUPYTER, *(re.split("[./]", path)[0] for path in own)}
    installed = {"sklearn": ["scikit-learn"], "PIL": ["pillow"], **packages_distributions()}
    return list(dict.fromkeys(installed.get(top, [top])[0] for top in tops if top not in known))


def statements_in(code: str) -> list[ast.stmt]:
    """Code that is not Python has none."""
    try:
        return ast.parse(code).body
    except (SyntaxError, ValueError):
        return []


def needed_before(own: Sequence[ast.stmt], earlier: Sequence[ast.stmt]) -> list[ast.stmt]:
    """Return those of the earlier statements that make or change what these use."""
    wanted: set[str] = set()
    bound: set[str] = set()
    for statement in own:
        wanted |= _used(statement) - bound
        bound |= bound_by(statement)
    made = {name for x in earlier if not is_an_import(x) for name in bound_by(x)}
    needed: list[ast.stmt] = []
    for statement in reversed(earlier):
        if wanted & (bound_by(statement) | (_used(statement) & made)):
            needed.insert(0, statement)
            is_anew = is_an_import(statement) or isinstance(statement, ast.Assign)
            wanted = (wanted - bound_by(statement) if is_anew else wanted) | _used(statement)
    return needed


def is_an_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def _used(statement: ast.stmt) -> set[str]:
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {
        x.id for x in names if isinstance(statement, ast.AugAssign) or type(x.ctx) is not ast.Store
    }


def bound_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {one.asname or one.name.partition(".")[0] for one in statement.names}
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    names = (node for one in targets for node in ast.walk(one) if isinstance(node, ast.Name))
    return {one.id for one in names if isinstance(one.ctx, ast.Store)}
