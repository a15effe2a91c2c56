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


class _Count(int):
    """In a message, `{days:# day|# days}` gives the form that fits, with the number for `#`."""

    def __format__(self, forms: str) -> str:
        if "|" not in forms:
            return format(int(self), forms)
        one, several = forms.split("|")
        return (one if self == 1 else several).replace("#", str(int(self)))


def say(language: str, key: str, **values: object) -> str:
    counts = {name: _Count(value) for name, value in values.items() if type(value) is int}
    return catalogue(language)[key].format(**{**values, **counts})


def file_in_words(language: str, name: str) -> str:
    """A notebook's cell has a name in English, such as `hw.ipynb, cell 3`."""
    return name.replace(".ipynb, cell ", f".ipynb, {say(language, 'cell')} ")


def counted(count: int, one: str, several: str = "") -> str:
    """Return "1 student" or "2 students", for the staff, who read English."""
    return f"{count} {one if count == 1 else several or one + 's'}"
