"""Keep from the program the data files that only the test reads, such as an expected output.

The two share a folder. There such a file holds only zeros, and the test reads it from memory.
"""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection
    from types import FrameType
    from typing import Any


class Withheld:
    def __init__(self, contents: dict[str, bytes], program: Collection[str]) -> None:
        self._folder, self._open = os.getcwd() + os.sep, io.open
        self._contents = contents
        self._program = {os.path.abspath(file) for file in program}
        self.opened: set[str] = set()  # all that the test has read in the folder

    def install(self) -> None:
        vars(builtins)["open"] = vars(io)["open"] = self.open

    def open(self, file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        real: Any = self._open(file, mode, *more, **options)
        path = "" if isinstance(file, int) else os.path.realpath(os.fsdecode(file))
        if not path.startswith(self._folder) or not self._is_the_tests_call():
            return real
        name = path[len(self._folder) :].replace(os.sep, "/")
        if real.writable():
            self._contents.pop(name, None)
            return real
        self.opened.add(name)
        if name not in self._contents:
            return real
        with real:
            stream: Any = _Named(self._contents[name])
            stream.name = real.name
            if "b" in mode:
                return stream
            newline = options.get("newline", more[3] if more[3:] else None)
            return io.TextIOWrapper(stream, real.encoding, real.errors, newline)

    def _is_the_tests_call(self) -> bool:
        frame: FrameType | None = sys._getframe()
        while frame and not frame.f_code.co_filename.startswith(self._folder):
            frame = frame.f_back
        return bool(frame and frame.f_code.co_filename not in self._program)


class _Named(io.BytesIO):
    name: object
