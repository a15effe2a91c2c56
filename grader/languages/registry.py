"""Which language a file is in. Part of the kit: standard library only, Python 3.8."""

from __future__ import annotations

from typing import Iterable

from grader.languages.base import Language
from grader.languages.c import C
from grader.languages.cpp import CPP
from grader.languages.java import JAVA
from grader.languages.python import PYTHON

LANGUAGES = {one.name: one for one in (PYTHON, C, CPP, JAVA)}


def language_of(path: str, beside: Iterable[str] = ()) -> Language | None:
    """None for a file that is no source. A header is in the language of the files `beside` it."""
    claims = [one for one in LANGUAGES.values() if path.lower().endswith(one.suffixes)]
    if claims[1:]:
        others = [other for other in beside if not other.lower().endswith(claims[0].suffixes)]
        claims = [one for one in claims if one in map(language_of, others)] or claims
    return claims[0] if claims else None
