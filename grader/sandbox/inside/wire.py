"""Length-prefixed messages of plain values, between the grader and a supervisor."""

from __future__ import annotations

import marshal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

# Loads the modules in the first message on stdin, then hands stdin to the last one's main().
BOOTSTRAP = """\
import marshal, sys
stream = open(0, "rb", closefd=False)
for name, code in marshal.loads(stream.read(int.from_bytes(stream.read(8), "big"))):
    module = sys.modules[name] = type(sys)(name)
    exec(code, vars(module))
module.main(stream)
"""


def pack(value: Any, version: int = 4) -> bytes:
    """Every supported Python reads version 4. Code needs its own interpreter's."""
    body = marshal.dumps(value, version)
    return len(body).to_bytes(8, "big") + body


def unpack(stream: IO[bytes]) -> Any:
    """The next message. Raises EOFError when the other side has gone."""
    return marshal.loads(stream.read(int.from_bytes(stream.read(8), "big")))
