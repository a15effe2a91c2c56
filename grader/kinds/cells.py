"""Run a notebook's script cell by cell, and tell of its errors by cell and line.

Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

import re

from grader.languages.notebooks import ABOVE_A_CELL, NOT_PYTHON

AT_REST = "#: "  # It starts each line of the script in the file that is run.
STOPPED = re.compile(r"^A cell stopped on line ([0-9]{1,9}): (.*)\n", re.MULTILINE)
RUNNER = """
import importlib.machinery, sys

class Idle(type(sys)):
    __path__ = __all__ = ()
    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return self
    def __call__(self, *arguments, **options):
        return self
    def __bool__(self):
        return False

class OfJupyter:
    def find_spec(self, name, *_):
        if name.partition(".")[0] in ("otter", "IPython"):
            return importlib.machinery.ModuleSpec(name, self, is_package=True)
    def create_module(self, spec):
        return Idle(spec.name)
    def exec_module(self, module):
        return None

sys.meta_path.insert(0, OfJupyter())
name = scope["__name__"]
scope.update(__name__="__main__", display=Idle("display"), get_ipython=Idle("get_ipython"))
for first, code in cells:
    try:
        exec(compile("\\n" * (first - 1) + code, file, "exec", dont_inherit=True), scope)
    except MemoryError:
        raise
    except BaseException as error:
        line, trace = first, error.__traceback__
        if isinstance(error, SyntaxError) and error.filename == file:
            line, error = error.lineno or first, type(error)(error.msg)
        while trace:
            line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == file else line
            trace = trace.tb_next
        try:
            said = " ".join(f"{type(error).__name__}: {error}"[:300].split()).rstrip(":")
            sys.stderr.write(f"A cell stopped on line {line}: {said}\\n")
        except Exception:
            continue
scope["__name__"] = name
"""


def runnable(script: bytes) -> bytes:
    """Return a module that runs each cell, though an earlier one fails. Lines keep their numbers.

    What a notebook asks of Jupyter or of Otter does nothing.
    """
    lines = script.decode(errors="replace").split("\n")
    cells: list[tuple[int, list[str]]] = []
    for number, line in enumerate(lines, 1):
        if line.startswith(ABOVE_A_CELL):
            cells.append((number + 1, []))
        elif cells:
            cells[-1][1].append(line[len(NOT_PYTHON) :] if line.startswith(NOT_PYTHON) else line)
    codes = [(first, "\n".join(own)) for first, own in cells]
    given = f"dict(scope=globals(), file=(lambda: 0).__code__.co_filename, cells={codes!a})"
    return "\n".join([f"exec({RUNNER!a}, {given})", *(AT_REST + x for x in lines[1:])]).encode()


def stopped_cells(errors: bytes) -> tuple[list[tuple[int, str]], bytes]:
    """Return the script's lines on which cells stopped, each with its error, and the rest."""
    text = errors.decode(errors="replace")
    found = [(int(line), error) for line, error in STOPPED.findall(text)]
    return found, STOPPED.sub("", text).replace(f"  {AT_REST}", "  ").encode()
