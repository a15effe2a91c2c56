"""Files that are no part of a program. Part of the kit: standard library only, Python 3.8."""

from __future__ import annotations

import re
from collections.abc import Collection

MAX_FILES = 500
EXPECTED = ("res", "out", "ans")
TEST_SUFFIXES = ("in", "args", *EXPECTED, "yaml")
RENAMED_MAIN = re.compile(r"main(-\d+| ?\(\d+\))\.py")  # by a platform or a browser

_LITTER = re.compile(
    r"\..*|__pycache__|__MACOSX|thumbs\.db|desktop\.ini|.*(~|\.pyc|\.swp|\.bak|:Zone\.Identifier)",
    re.IGNORECASE | re.DOTALL,
)
_KIT = re.compile(r"executa-testes.*|arqs-.*\.zip|statement(\.[\w-]+)?\.md|venv")


def is_litter(name: str) -> bool:
    """Left by an editor, an archiver or the operating system."""
    return bool(_LITTER.fullmatch(name))


def is_stray(name: str, open_tests: Collection[str]) -> bool:
    stem, _, suffix = name.rpartition(".")
    a_test = suffix in TEST_SUFFIXES and (stem in open_tests or re.fullmatch(r"arq\d+", stem))
    return bool(a_test or is_litter(name) or _KIT.fullmatch(name))
