"""What one of another grader's assignments becomes here."""

import re
from dataclasses import dataclass, field
from typing import Any

from grader.files import decode
from grader.model.errors import UsageError


@dataclass
class Moved:
    tests: dict[str, bytes] = field(default_factory=dict)  # by their paths in suites/ID
    reference: dict[str, bytes] = field(default_factory=dict)  # by their paths in reference/ID
    settings: dict[str, Any] = field(default_factory=dict)  # for config.yaml
    left_out: list[str] = field(default_factory=list)  # sentences on what was not carried over
    is_our_own: bool = False  # Then what it leaves out may be meant to stay as it is.
    has_every_setting: bool = False

    def files(self, name: str) -> dict[str, bytes]:
        """Return them by their paths in a course. Another grader's names may be anything."""
        files = {f"suites/{name}/{path}": content for path, content in self.tests.items()}
        files |= {f"reference/{name}/{path}": content for path, content in self.reference.items()}
        for path in files:
            if ".." in re.split(r"[/\\]", path) or "\0" in path:
                raise UsageError(f"{path!r} would lie outside the assignment's folders.")
        return files


def text_of(name: str, content: bytes) -> str:
    try:
        return re.sub("\r\n?", "\n", decode(content)[0]) if content else ""
    except UnicodeError as error:
        raise UsageError(f"{name} cannot be read: {error}.") from None
