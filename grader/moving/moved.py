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


def text_of(name: str, content: bytes) -> str:
    try:
        return re.sub("\r\n?", "\n", decode(content)[0]) if content else ""
    except UnicodeError as error:
        raise UsageError(f"{name} cannot be read: {error}.") from None
