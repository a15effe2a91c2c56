"""Which files make up a program. Part of the kit: standard library only, Python 3.8."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping

MAX_FILES = 500
MAX_DEPTH = 12
EXPECTED = ("res", "out", "ans")
FOLDERS = ("files", "outputs")  # a test's own, as NAME.files and NAME.outputs
TEST_SUFFIXES = ("in", "args", "calls", *EXPECTED, "yaml", *FOLDERS)
SENT_AGAIN = re.compile(r"(-\d+| ?\(\d+\))(?=\.py$)")  # added to a name by a platform or a browser

_BY_TOOLS = re.compile(
    r"__pycache__|__MACOSX|thumbs\.db|desktop\.ini|\.ds_store|\.directory|\.[_#~].*"
    r"|\.(git|hg|svn|idea|vs|vscode|ipynb_checkpoints|hypothesis|\w+_cache)"
    r"|.*(~|\.pyc|\.swp|:Zone\.Identifier)",
    re.IGNORECASE | re.DOTALL,
)
_KIT = re.compile(r"executa-testes.*|arqs-.*\.zip|statement(\.[\w-]+)?\.md|\.?venv")
_ENVIRONMENT = ("pyvenv.cfg", "bin", "scripts", "include", "lib", "lib64", "share")


def is_left_by_a_tool(name: str) -> bool:
    return bool(_BY_TOOLS.fullmatch(name))


def is_litter(name: str) -> bool:
    """Hidden, a backup, or left by a tool. Such a name is no student, test or reference."""
    return name.startswith(".") or name.lower().endswith(".bak") or bool(_BY_TOOLS.fullmatch(name))


def is_ignored(name: str, beside: Collection[str], open_tests: Collection[str]) -> bool:
    """No part of a student's program: left by a tool, or from the kit or a virtual environment.

    `beside` holds the names in the same folder.
    """
    stem, _, suffix = name.rpartition(".")
    a_test = suffix in TEST_SUFFIXES and (stem in open_tests or re.fullmatch(r"arq\d+", stem))
    a_test = a_test or (suffix == "py" and stem in open_tests and "test" in stem.split("_"))
    environment = "pyvenv.cfg" in beside and name.lower() in _ENVIRONMENT
    return bool(a_test or environment or _BY_TOOLS.fullmatch(name) or _KIT.fullmatch(name))


def too_much(sizes: Mapping[str, int], max_bytes: float) -> list[str] | None:
    """The files to leave out, largest first, so that the rest fit. None if the code cannot fit."""
    spare = sorted((path for path in sizes if not path.endswith(".py")), key=sizes.__getitem__)
    total, left_out = sum(sizes.values()), []
    while total > max_bytes:
        if not spare:
            return None
        left_out.append(spare.pop())
        total -= sizes[left_out[-1]]
    return left_out
