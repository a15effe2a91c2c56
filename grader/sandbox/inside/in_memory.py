"""Import modules whose sources lie in no file, where the other process could read them."""

from __future__ import annotations

import builtins
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ModuleSpec = sys.modules["_frozen_importlib"].ModuleSpec


def file_of(module: str, files: Any) -> str | None:
    """Return the module's file among these paths. That of a folder with no __init__.py is empty."""
    stem = module.replace(".", "/")
    for path in (f"{stem}/__init__.py", f"{stem}.py"):
        if path in files:
            return path
    return "" if any(path.startswith(f"{stem}/") for path in files) else None


def module_of(file: str) -> str:
    return file.rpartition(".")[0].replace("/__init__", "").replace("/", ".")


def spec_of(module: str, files: Any, folder: str, loader: object) -> Any:
    """Return what a finder answers for the module, which is None if it is not among the files."""
    file = file_of(module, files)
    if file is None:
        return None
    is_package = file != f"{module.replace('.', '/')}.py"
    spec = ModuleSpec(module, loader, origin=os.path.join(folder, file), is_package=is_package)
    spec.has_location = True
    return spec


class InMemory:
    def __init__(self, sources: dict[str, bytes]) -> None:
        self._sources, self._folder = sources, os.getcwd()

    def find_spec(self, name: str, *_: object) -> Any:
        return spec_of(name, self._sources, self._folder, self)

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        source = self._sources.get(file_of(module.__name__, self._sources) or "", b"")
        module.__builtins__ = vars(builtins)
        exec(compile(source, module.__file__, "exec", dont_inherit=True), vars(module))
