"""Find a program that lies below the top of its project, as src/lab.py or shop/ does."""

import posixpath
from collections.abc import Collection, Mapping, Sequence

from grader.languages.registry import is_source
from grader.model.raw import Node


def top_of_project(path: str, name: str) -> str:
    """Return the folder from which `name` leads to this path."""
    return "/".join(path.split("/")[: -1 - name.count("/")])


def package_among(paths: Collection[str], name: str) -> str | None:
    """Return the package's folder. Of two that lie within one another, it is the inner one.

    A project is often named as its package is.
    """
    sources = (f"/{path}" for path in paths if path.endswith(".py") and f"/{name}" in f"/{path}")
    folders = {f"{path.rpartition(f'/{name}')[0]}/{name}"[1:] for path in sources}
    inner = [x for x in folders if not any(y != x and y.startswith(x) for y in folders)]
    top = min((folder.count("/") for folder in inner), default=0)
    nearest = [folder for folder in inner if folder.count("/") == top]
    return nearest[0] if len(nearest) == 1 else None


def in_their_folder(nodes: Mapping[str, Node], names: Sequence[str]) -> dict[str, Node]:
    """Put sources that came without the program's folder in it, as a browser sends no folders."""
    folder = posixpath.dirname(names[0])
    sources = [path for path in nodes if is_source(path)]
    is_there = any(f"/{folder}/".lower() in f"/{path}".lower() for path in sources)
    if not folder or is_there or not sources:
        return dict(nodes)
    top = min((path[: path.rfind("/") + 1] for path in sources), key=lambda x: x.count("/"))
    moved = {x: f"{top}{folder}/{x.removeprefix(top)}" for x in sources if x.startswith(top)}
    return {moved.get(path, path): node for path, node in nodes.items()}
