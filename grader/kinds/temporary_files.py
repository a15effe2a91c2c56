"""Give a program that names /tmp, which the sandbox closes, its working folder in that place.

Such a text may also be plain data, so it is changed only for a second try at a test that failed.
Part of the kit: standard library only, Python 3.8.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from grader.languages.registry import language_of

TMP = re.compile(rb"""(?<=["'])/tmp(?=["'/])""")
HERE = b"././"  # It is as long, so that every column stays in its place.


def without_tmp(files: Mapping[str, bytes]) -> dict[str, bytes] | None:
    """Return the files with the working folder in place of /tmp, if any source names that."""
    changed = {x: TMP.sub(HERE, y) for x, y in files.items() if b"/tmp" in y and language_of(x)}
    return {**files, **changed} if any(files[x] != changed[x] for x in changed) else None
