"""Be the `python ...` that a pytest case has started: see starting.py."""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType

    from grader.sandbox.inside.reports import Report

CHANNEL = 100  # the first of its three streams: see zygote.py


def run(main: str, compiled: Callable[[], CodeType], script: bytes, report: Report) -> None:
    """The script holds the folder, the words after `python`, and the environment."""
    folder, words, variables = eval(script, {})  # in the program's own process, confined as it is
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    flags = ""
    while words and words[0].startswith("-") and not flags.endswith(("c", "m")):
        flags += words.pop(0)
        if flags.endswith(("-W", "-X")):
            del words[0]
    _take_streams(is_buffered="u" not in flags and not variables.get("PYTHONUNBUFFERED"))
    scope = vars(sys.modules["__main__"])
    sys.path[0:1] = [folder, *filter(None, variables.get("PYTHONPATH", "").split(os.pathsep))]
    if flags.endswith("m"):
        sys.argv = ["-m", *words[1:]]
        builtins.__import__("runpy")._run_module_as_main(words[0])
    elif flags.endswith("c"):
        sys.argv = ["-c", *words[1:]]
        exec(compile(words[0], "<string>", "exec", dont_inherit=True), scope)
    elif not words:
        exec(compile(sys.stdin.read(), "<stdin>", "exec", dont_inherit=True), scope)
    else:
        sys.argv, path = words, os.path.abspath(words[0])
        sys.path[0], scope["__file__"] = os.path.dirname(path), path
        exec(compile(_source(path), path, "exec", dont_inherit=True), scope)


def _take_streams(is_buffered: bool) -> None:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(CHANNEL + number, number)
        os.close(CHANNEL + number)
        is_direct = name == "stderr" or (name == "stdout" and not is_buffered)
        mode = "wb" if number else "rb"
        binary = open(number, mode, 0 if is_direct else -1, closefd=False)  # noqa: SIM115
        errors = getattr(sys, name).errors
        stream = io.TextIOWrapper(binary, "utf-8", errors, "\n", write_through=is_direct)
        vars(sys).update({name: stream, f"__{name}__": stream})


def _source(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        print(f"python3: can't open file {path!r}: {error.strerror}", file=sys.stderr)
        raise SystemExit(2) from None
