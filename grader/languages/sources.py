"""Which files of a program are compiled. Part of the kit: standard library only, Python 3.8."""

from __future__ import annotations

from typing import Mapping

from grader.languages.base import Compiled, tokens


def sources_of(language: Compiled, files: Mapping[str, bytes], main: str) -> list[str]:
    """The main file and its siblings, less those that could only spoil the link.

    Those are other programs, second copies, and sources that another one includes.
    """
    own = [main, *sorted(x for x in files if x != main and x.endswith(language.suffixes))]
    if len(own) == 1:
        return own
    inside = {one for name in own for one in _included(files[name])}

    def is_a_program(name: str) -> bool:
        """A main() under #if may be a library's own test."""
        words = [word for word, _ in tokens(files[name])]
        code, text = " ".join(words), "".join(words)
        defines = any(f"{kind} main (" in code for kind in ("int", "void"))
        return defines and "#if" not in text.partition("main(")[0].rpartition("#endif")[2]

    chosen = {files[main]: main}
    for name in own[1:]:
        apart = "/" in name or name in inside or name.endswith(language.headers)
        if not apart and not (is_a_program(name) and is_a_program(main)):
            chosen.setdefault(files[name], name)
    return list(chosen.values())


def sources_and_headers(
    language: Compiled, files: Mapping[str, bytes], main: str
) -> dict[str, bytes]:
    """What is compiled, and what that includes. Another program left in the folder is neither."""
    names = sources_of(language, files, main)
    for name in names:
        names += [
            one for one in sorted(_included(files[name])) if one in files and one not in names
        ]
    return {name: files[name] for name in names}


def _included(source: bytes) -> set[str]:
    words = [word for word, _ in tokens(source)]
    return {name.strip('"') for word, name in zip(words, words[1:]) if word == "include"}
