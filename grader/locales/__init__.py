"""All that students read, in a catalogue per language. Part of the kit: Python 3.8."""

from __future__ import annotations

import json
import os

LANGUAGES = ("en", "pt-BR")
CATALOGUES: dict[str, dict[str, str]] = {}  # the kit has no files, and comes with these filled in


def catalogue(language: str) -> dict[str, str]:
    if language not in CATALOGUES:
        with open(os.path.join(os.path.dirname(__file__), f"{language}.json"), "rb") as file:
            CATALOGUES[language] = json.load(file)
    return CATALOGUES[language]


def say(language: str, key: str, **values: object) -> str:
    return catalogue(language)[key].format(**values)
