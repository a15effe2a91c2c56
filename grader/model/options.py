"""How a command is to work, and who hears from it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

Warn = Callable[[str], None]


class Listener:
    """Hears of warnings and progress. This one keeps quiet."""

    def warn(self, message: str) -> None:
        """Hear something that the instructor should know, and that does not stop the command."""

    @contextmanager
    def progress(self, label: str, total: int) -> Iterator[Callable[[], None]]:
        """Yield a function to call as each of `total` steps is done."""
        yield lambda: None


class Options(NamedTuple):
    jobs: int | None = None
    sandbox: str = "auto"
    scheduler: str | None = None
    integrity: bool = True
    cache: bool = True
    dry_run: bool = False
    listener: Listener = Listener()
    by: str = ""  # the author of what is recorded; by default, the user's login name


DEFAULTS = Options()
