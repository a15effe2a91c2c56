"""A script: find the named third-party packages and all that they require.

It runs with `site`, on the students' interpreter, and prints a dict of versions and paths.
"""

from __future__ import annotations

import re
import sys
from importlib import metadata


def locate(names: list[str]) -> dict[str, tuple[str, list[str]]]:
    found: dict[str, tuple[str, list[str]]] = {}
    wanted = [(name, True) for name in names]
    for name, required in wanted:
        if name in found:
            continue
        try:
            package = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            if required:
                sys.exit(f"the package {name} is not installed for {sys.executable}")
            continue  # a requirement of another platform
        tops = {file.parts[0] for file in package.files or ()} or {name}
        tops = {top for top in tops - {"..", "__pycache__"} if not top.endswith(".pth")}
        found[name] = package.version, [str(package.locate_file(top)) for top in sorted(tops)]
        for requirement in package.requires or ():
            if "extra" not in requirement.partition(";")[2]:
                wanted.append((re.split(r"[^\w.-]", requirement)[0], False))
    return found


if __name__ == "__main__":
    print(ascii(locate(sys.argv[1:])))
