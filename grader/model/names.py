"""People's names, matched whatever their case, accents, punctuation and order."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

NOT_LETTERS = re.compile(r"[\W_]+")
SEPARATORS = re.compile(r"(?P<between_digits>(?<=\d)[\W_]+(?=\d))|[\s_.,:;'\"()/\u2010-\u2015-]")


@lru_cache(1 << 16)
def normalise_name(text: str) -> str:
    """Letters and digits alone, in lower case and without accents."""
    return NOT_LETTERS.sub("", unicodedata.normalize("NFKD", text).casefold())


@lru_cache(1 << 12)
def team_key(name: str) -> str:
    """Return what tells teams apart: `Team A` is `team-a`, but `1.1` is not `11`, nor `C#` `C`."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
    return SEPARATORS.sub(lambda found: "." if found["between_digits"] else "", text)


def is_anonymous(name: str) -> bool:
    """As under Moodle's blind marking, where only a number tells students apart."""
    return normalise_name(name).rstrip("0123456789") in ("", "participant", "participante")


class NameIndex:
    """Finds `Ana Maria Amostra` also as `Amostra, Ana Maria` and as `amostraanamaria`."""

    def __init__(self, people: Iterable[tuple[str, str]]) -> None:
        """`people` holds (name, student)."""
        self._students: dict[str, set[str]] = defaultdict(set)
        for name, student in people:
            words = list(map(normalise_name, name.split()))
            for cut in range(len(words)):
                self._students["".join(words[cut:] + words[:cut])].add(student)

    def all(self, name: str) -> set[str]:
        return self._students.get(normalise_name(name), set())

    def only(self, name: str) -> str | None:
        """The student of that name, if there is just one."""
        return only(self.all(name))


def only(students: set[str] | None) -> str | None:
    return next(iter(students)) if students and len(students) == 1 else None
