"""Run a notebook's script cell by cell, and tell of its errors by cell and line.

Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Collection

from grader.languages.notebooks import ABOVE_A_CELL, NOT_PYTHON

AT_REST = "#: "  # It starts each line of the script in the file that is run.
STOPPED = re.compile(r"^A cell stopped on line ([0-9]{1,9}): (.*)\n", re.MULTILINE)
# It is a text in quotes that names a place on the student's own computer.
ABSOLUTE = re.compile(r"""(?<=["'])(?:[A-Za-z]:[/\\]|/)[^"'\n]{0,300}(?=["'])""")
RUNNER = """
import _ast, importlib.machinery, sys

class Idle(type(sys)):
    __path__, __version__, version_info = (), "9.0.0", (9, 0, 0)
    __all__ = "display clear_output HTML Image Latex Markdown Math interact".split()
    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return self
    def __call__(self, *arguments, **options):
        return self
    def __bool__(self):
        return False

class StandIn:
    def __init__(self, *packages):
        self.packages = tuple(one + "." for one in packages)
    def find_spec(self, name, *_):
        if (name + ".").startswith(self.packages):
            return importlib.machinery.ModuleSpec(name, self, is_package=True)
    def create_module(self, spec):
        return Idle(spec.name)
    def exec_module(self, module):
        return None

def tell_of(error, line):
    trace = error.__traceback__
    if isinstance(error, SyntaxError) and error.filename == file:
        line, error = error.lineno or line, type(error)(error.msg)
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == file else line
        trace = trace.tb_next
    try:
        said = " ".join(f"{type(error).__name__}: {error}"[:300].split()).rstrip(":")
        sys.stderr.write(f"A cell stopped on line {line}: {said}\\n")
    except Exception:
        return

def run(first, code, was_parsed):
    tree = compile("\\n" * (first - 1) + code, file, "exec", _ast.PyCF_ONLY_AST, True)
    # What the checks could not read is run only if their Python may be too old for it.
    for statement in tree.body if was_parsed or sys.version_info[:2] > parsed_by else ():
        try:
            exec(compile(_ast.Module([statement], []), file, "exec", 0, True), scope)
        except ImportError as error:
            if not isinstance(statement, (_ast.Import, _ast.ImportFrom)):
                raise
            tell_of(error, first)

sys.meta_path.insert(0, StandIn("otter", "IPython", "ipywidgets", "google.colab"))
sys.meta_path.append(StandIn("google"))
name = scope["__name__"]
scope.update(__name__="__main__", display=Idle("display"), get_ipython=Idle("get_ipython"))
for cell in cells:
    try:
        run(*cell)
    except MemoryError:
        raise
    except BaseException as error:
        tell_of(error, cell[0])
scope["__name__"] = name
"""


def runnable(script: bytes, before_cell: str, files: Collection[str]) -> bytes:
    """Return a module that runs each cell, though an earlier one fails. Lines keep their numbers.

    It stops before the cell of that id, if there is one. What a notebook asks of Jupyter, Colab or
    Otter does nothing, and its full path to one of the `files` leads to that file.
    """
    text = ABSOLUTE.sub(lambda path: _here(path[0], files), script.decode(errors="replace"))
    lines = text.split("\n")
    starts = [at for at, line in enumerate(lines) if line.startswith(ABOVE_A_CELL)]
    ends = [at for at in starts if before_cell and lines[at].partition("\t")[2] == before_cell]
    cells = []
    for start, end in zip(starts, [*starts[1:], len(lines)]):
        if not ends or start < ends[-1]:
            code = "\n".join(lines[start + 1 : end])
            bare = re.sub(f"(?m)^{re.escape(NOT_PYTHON)}", "", code)
            cells.append((start + 2, bare, bare == code))
    known = f"cells={cells!a}, parsed_by={sys.version_info[:2]}"
    given = f"dict(scope=globals(), file=(lambda: 0).__code__.co_filename, {known})"
    return "\n".join([f"exec({RUNNER!a}, {given})", *(AT_REST + x for x in lines[1:])]).encode()


def _here(path: str, files: Collection[str]) -> str:
    steps = re.split(r"[/\\]+", path)
    endings = ("/".join(steps[first:]) for first in range(1, len(steps)))
    return next((one for one in endings if one in files), path)


def stopped_cells(errors: bytes) -> tuple[list[tuple[int, str]], bytes]:
    """Return the script's lines on which cells stopped, each with its error, and the rest."""
    text = errors.decode(errors="replace")
    found = [(int(line), error) for line, error in STOPPED.findall(text)]
    return found, STOPPED.sub("", text).replace(f"  {AT_REST}", "  ").encode()
