"""One end of the channel between a test's process and the program's. They speak in turn."""

from __future__ import annotations

import _pickle
import io
import os
import sys
import types
from _thread import RLock

from grader.sandbox.inside.crossing import Crossing
from grader.sandbox.inside.mirrors import SPECIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CHANNEL = 100  # its descriptor: see zygote.py
HARMLESS = ("__name__", "__qualname__", "__doc__", "__module__")
MAX_PLACES = 8


class _Plain(_pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        raise _pickle.UnpicklingError("a message holds only plain values")


def is_joined() -> bool:
    """Tell whether this process has a partner. Outside the sandbox it never has."""
    try:
        return bool(os.fstat(CHANNEL))
    except OSError:
        return False


class Bridge:
    def __init__(self, sign: int, has_secrets: bool) -> None:
        """An end that `has_secrets` keeps the other from its frames, its code and its globals."""
        self.crossing, self._has_secrets = Crossing(self, sign, has_secrets), has_secrets
        self.printed: list[tuple[str, bytes]] = []  # by stream, to go with the next message
        self._turn = RLock()
        self._reader = open(CHANNEL, "rb", closefd=False)  # noqa: SIM115
        self._writer = open(CHANNEL, "wb", closefd=False)  # noqa: SIM115

    def ask(self, action: str, *arguments: Any) -> Any:
        with self._turn:
            self._send("ask", action, self._encoded(arguments))
            kind, detail, value = self.serve()
        if kind == "raised":
            raise value.with_traceback(self.traceback_at(detail))
        return value

    def serve(self) -> tuple[str, Any, Any]:
        """Do what the other end asks, until it answers. Call it with the turn held."""
        reply: tuple[str, Any, Any]
        while True:
            kind, detail, value = self._receive()
            if kind != "ask":
                return kind, detail, value
            try:
                self._turn.release()  # what it asks for may start threads that ask in their turn
                try:
                    value = getattr(self, f"do_{detail}")(*value)
                finally:
                    self._turn.acquire()
                reply = "gave", None, self._encoded(value, asked_for=detail == "import")
            except BaseException as error:
                reply = "raised", _places(error), self._encoded(error)
            del value
            self._send(*reply)

    def do_call(self, function: Any, arguments: Any, options: Any) -> Any:
        return function(*arguments, **dict(options))

    def do_special(self, target: Any, name: str, arguments: Any) -> Any:
        if name not in SPECIAL or not any(name in vars(x) for x in type(target).__mro__):
            raise TypeError(f"{type(target).__name__!r} object has no {name}")
        member = next(vars(x)[name] for x in type(target).__mro__ if name in vars(x))
        is_bound = not hasattr(type(member), "__get__")  # as in a mock
        return (member if is_bound else member.__get__(target, type(target)))(*arguments)

    def do_get(self, target: Any, name: str) -> Any:
        return getattr(target, self._permitted(name))

    def do_set(self, target: Any, name: str, value: Any) -> None:
        setattr(target, self._permitted(name), value)

    def do_delete(self, target: Any, name: str) -> None:
        delattr(target, self._permitted(name))

    def do_dir(self, target: Any) -> tuple[str, ...]:
        return tuple(dir(target))

    def do_copy(self, target: Any, is_deep: bool) -> Any:
        import copy

        return copy.deepcopy(target) if is_deep else copy.copy(target)

    def operate(self, mirror: Any, name: str, arguments: Any) -> Any:
        """Compare or compute with an object of the other process."""
        return self.ask("special", mirror, name, arguments)

    def namesake(self, class_name: str) -> type | None:
        """Return this process's own class of that name, by which isinstance() may know a mirror."""
        return None

    def refuse_a_wildcard(self, mirror: Any) -> None:
        """Raise an error if the object claims to equal anything."""

    def strayed(self, cause: str) -> None:
        """Hear that something was done which one process would have done otherwise."""

    def met_object(self, class_name: str) -> None:
        """Hear that an object has crossed by reference."""

    def show(self, stream: str, text: bytes) -> None:
        """Hear what the other process has printed."""

    def is_theirs(self, file: str) -> bool:
        """Tell whether a traceback from the other process may quote this file."""
        return False

    def hang_up(self) -> Any:
        os._exit(0)

    def traceback_at(self, places: Any) -> types.TracebackType | None:
        """Make frames that stand for those where the other process raised an exception."""
        trace = None
        for file, line, name in reversed(places[-MAX_PLACES:]):
            if self.is_theirs(file):
                code = compile("frame()", file, "eval").replace(co_name=name)
                trace = types.TracebackType(trace, eval(code, {"frame": sys._getframe}), -1, line)
        return trace

    def _permitted(self, name: str) -> str:
        if type(name) is not str or (
            self._has_secrets and name.startswith("__") and name not in HARMLESS
        ):
            raise AttributeError(name)
        return name

    def _encoded(self, value: Any, asked_for: bool = False) -> Any:
        return self.crossing.by_reference(value, True) if asked_for else self.crossing.encode(value)

    def _send(self, *message: Any) -> None:
        printed, self.printed = self.printed, []
        data = _pickle.dumps((message, *self.crossing.changes(), printed), 4)
        try:
            self._writer.write(len(data).to_bytes(8, "big") + data)
            self._writer.flush()
        except OSError:
            self.hang_up()

    def _receive(self) -> tuple[str, Any, Any]:
        try:
            data = self._reader.read(int.from_bytes(self._reader.read(8), "big"))
            (kind, detail, message), changed, dropped, printed = _Plain(io.BytesIO(data)).load()
        except (EOFError, OSError):
            self.hang_up()
        for stream, text in printed:
            self.show(stream, text)
        value = self.crossing.decode(message)
        for key, content in changed:
            self.crossing.apply(key, content)
        for key in dropped:
            self.crossing.forget(key)
        return kind, detail, value


def _places(error: BaseException) -> list[tuple[str, int, str]]:
    places, trace = [], error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if not code.co_filename.startswith(("grader.", "<", sys.base_prefix)):
            places.append((code.co_filename, trace.tb_lineno, code.co_name))
        trace = trace.tb_next
    return places[-MAX_PLACES:]
