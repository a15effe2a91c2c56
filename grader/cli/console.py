"""Run a command with progress and warnings on stderr, and turn failures into messages."""

import gc
import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

from grader.judge.excerpt import visible
from grader.model.errors import GraderError, UsageError
from grader.model.options import Listener, Options


class Console(Listener):
    def __init__(self) -> None:
        self._said: set[str] = set()

    def warn(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            print("\n".join(map(visible, message.split("\n"))), file=sys.stderr)

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Callable[[], None]]:
        if not total or not sys.stderr.isatty():
            yield lambda: None
            return
        from rich import console, progress

        columns = (
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
        )
        with progress.Progress(
            *columns, console=console.Console(stderr=True), transient=True
        ) as bar:
            loaded = bar.add_task(label, total=total)
            yield lambda: bar.advance(loaded)


def dispatch(arguments: Namespace) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    gc.set_threshold(50_000)  # commands build many small values, and hardly any cycles
    console = Console()
    given = {name: getattr(arguments, name) for name in Options._fields if name != "listener"}
    try:
        command = getattr(import_module(f"grader.cli.{arguments.module}"), arguments.command)
        status: int = command(arguments, Options(**given, listener=console))
        sys.stdout.flush()
    except GraderError as error:
        console.warn(str(error))
        return error.exit_status
    except KeyboardInterrupt:
        console.warn("Stopped. Run the command again to go on from here.")
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        console.warn(f"{error.filename}: {error.strerror}." if error.filename else str(error))
        misnamed = isinstance(error, FileNotFoundError | IsADirectoryError | NotADirectoryError)
        return (UsageError if misnamed else GraderError).exit_status
    except UnicodeError as error:
        console.warn(f"An argument or a file's name is not valid text: {error}")
        return UsageError.exit_status
    gc.freeze()  # spares the interpreter a last collection of all that was loaded
    return status
