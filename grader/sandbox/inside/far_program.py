"""The student's program as a test sees it, when that program runs in another process.

The program's process reports values and output. Its objects get a say in a comparison only where
the reference's have one, which the test's `habits` tell.
"""

from __future__ import annotations

import builtins
import os
import sys
import types
import warnings

from grader.sandbox.inside.bridge import Bridge
from grader.sandbox.inside.contents import WILDCARD
from grader.sandbox.inside.in_memory import module_of, spec_of
from grader.sandbox.inside.mirrors import COMPARING, is_mirror
from grader.sandbox.inside.surroundings import Surroundings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection
    from typing import Any

    from grader.sandbox.inside.recording import Recording

ANY = "*"  # among habits, while they are being learnt
MUCH_TALK = 1000  # messages, which take time that one process would not
STANDARD = os.path.dirname(os.__file__)
OWN = ("__name__", "__spec__", "__loader__", "__package__", "__path__", "__file__", "__cached__")


class TestEnd(Bridge):
    def __init__(self, files: Collection[str], habits: Collection[str], has_secrets: bool) -> None:
        """`files` names the sources that are imported in the program's process."""
        super().__init__(1, has_secrets)
        self.files, self.habits, self.folder = files, habits, os.getcwd()
        self.seen: set[str] = set()  # habits, and why the two ways could differ
        self.starred: Collection[str] = ()  # the names that `import *` may bring
        self.tell_of_talk: Callable[[], object] = lambda: None
        self.recording: Recording | None = None
        self._messages = 0
        self._imported: set[str] = set()
        self._surroundings = Surroundings(self)

    def install(self, main: str, uses_mock: bool) -> None:
        """Only the main module may hide one of Python's. Nothing is imported from the folder."""
        sys.path[:] = [x for x in sys.path if not (x + os.sep).startswith(self.folder + os.sep)]
        sys.meta_path.insert(0, _Finder(self, [main]))
        sys.meta_path.append(_Finder(self, self.files))
        sys.modules.pop(module_of(main), None)
        self._surroundings.watch(uses_mock)

    def ask(self, action: str, *arguments: Any) -> Any:
        for change in self._surroundings.changes(is_a_call=action in ("call", "import")):
            self.seen.add("shares-surroundings")
            super().ask(*change)
        if self.recording:
            return self.recording.around(super().ask, action, *arguments)
        return super().ask(action, *arguments)

    def _send(self, *message: Any) -> None:
        self._messages += 1
        if self._messages % MUCH_TALK == 0:
            self.tell_of_talk()  # now, since a limit on time would leave no later chance
        super()._send(*message)

    def load(self, name: str) -> Any:
        again = name in self._imported
        self._imported.add(name)
        return self.ask("import", name, again)

    def operate(self, mirror: Any, name: str, arguments: Any) -> Any:
        kind = "compares" if name in COMPARING else "computes"
        habit = f"{kind}-{'objects' if all(map(is_mirror, arguments)) else 'values'}"
        if name in ("__eq__", "__ne__"):
            self.refuse_a_wildcard(mirror)
            if type(arguments[0]) in (list, dict) and (content := _content(mirror)) is not None:
                return getattr(content, name)(arguments[0])
        self.seen.add(habit)
        if habit in self.habits or ANY in self.habits:
            return super().operate(mirror, name, arguments)
        return any(x == arguments[0] for x in mirror) if name == "__contains__" else NotImplemented

    def refuse_a_wildcard(self, mirror: Any) -> None:
        if "wildcards" not in self.habits and self.ask("equals_anything", mirror) is True:
            self.seen.add("equals-anything")
            raise AssertionError(WILDCARD)

    def strayed(self, cause: str) -> None:
        self.seen.add(f"strays-{cause}")

    def met_object(self, class_name: str) -> None:
        self.seen.add("has-objects")
        module = class_name.partition(".")[0]
        if type(sys.modules.get(module)) is types.ModuleType:
            file = str(vars(sys.modules[module]).get("__file__") or STANDARD)
            if not file.startswith((STANDARD, self.folder)):
                self.strayed("library")  # whose functions, on the other side, want the real thing

    def show(self, stream: str, text: bytes) -> None:
        (sys.stderr if stream == "stderr" else sys.stdout).write(
            text.decode(errors="surrogateescape")
        )

    def is_theirs(self, file: str) -> bool:
        return file[len(self.folder) + 1 :] in self.files and file.startswith(self.folder)

    def hang_up(self) -> Any:
        """The program's process has ended, and how it did is the result."""
        if sys.__stdout__:
            sys.__stdout__.flush()
        os._exit(0)

    def do_input(self, *prompt: str) -> str:
        if self.recording:
            self.recording.give_up()
        return builtins.input(*prompt)

    def do_read(self, how: str, size: int) -> str:
        if self.recording:
            self.recording.give_up()
        return sys.stdin.read(size) if how == "read" else sys.stdin.readline(size)

    def do_warn(self, warning: Warning) -> None:
        warnings.warn(warning, stacklevel=1)

    def do_nothing(self) -> None:
        return None

    def do_stray(self) -> None:
        self.strayed("stdin")


def _content(mirror: Any) -> list[Any] | dict[Any, Any] | None:
    """Return what it holds, if it is of a standard class that equals a list or a dict."""
    names = {kind.__name__ for kind in type(mirror).__mro__}
    if "UserList" in names:
        return list(mirror)
    return {key: mirror[key] for key in mirror} if names & {"Mapping", "mappingproxy"} else None


class FarModule(types.ModuleType):
    """Its own dict holds only what the import system and the test's driver put there."""

    def __getattr__(self, name: str) -> Any:
        end, far = vars(self).get("__far__", (None, None))
        if name == "__all__" and end:
            return [x for x in end.starred if x in vars(self) or hasattr(far, x)]
        if not end or name in OWN:
            raise AttributeError(name)
        return getattr(far, name)

    def __setattr__(self, name: str, value: object) -> None:
        if name in OWN or isinstance(value, FarModule):
            vars(self)[name] = value
        else:
            setattr(vars(self)["__far__"][1], name, value)

    def __delattr__(self, name: str) -> None:
        delattr(vars(self)["__far__"][1], name)

    def __dir__(self) -> list[str]:
        return dir(vars(self)["__far__"][1])


class _Finder:
    def __init__(self, end: TestEnd, files: Collection[str]) -> None:
        self._end, self._files = end, files

    def find_spec(self, name: str, *_: object) -> Any:
        return spec_of(name, self._files, self._end.folder, self)

    def create_module(self, spec: Any) -> FarModule:
        return FarModule(spec.name)

    def exec_module(self, module: FarModule) -> None:
        vars(module)["__far__"] = self._end, self._end.load(module.__name__)
        vars(module)["__doc__"] = vars(module)["__far__"][1].__doc__
