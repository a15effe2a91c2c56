"""Reading text as people save it, writing files whole or not at all, and grader's own files."""

import os
from functools import cache
from hashlib import sha256
from pathlib import Path


def decode(data: bytes, legacy: str = "cp1252") -> tuple[str, str]:
    """The text, and an encoding that writes it back. Windows still saves in `legacy`."""
    from charset_normalizer import from_bytes

    candidates = ["utf_8", "utf_16", legacy]
    match = from_bytes(data, cp_isolation=candidates, threshold=10, preemptive_behaviour=False)
    # What is valid as UTF-8 is UTF-8, however odd its letters look.
    if (best := min(match, key=lambda one: one.encoding != "utf_8", default=None)) is None:
        raise UnicodeError("it is not text in UTF-8, UTF-16 or a Western Windows encoding")
    return str(best), "utf-8-sig" if best.bom and best.encoding == "utf_8" else best.encoding


def write_whole(
    path: Path, content: bytes | str, *, durable: bool = False, mode: int = 0o666
) -> None:
    """`durable` also waits for the disk, so that a power cut cannot leave the file empty."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    except BaseException as error:
        partial.unlink(missing_ok=True)
        if isinstance(error, OSError):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise


@cache
def code_digest() -> str:
    """Of grader's own code and templates: what it made before is stale once this changes."""
    package, found = Path(__file__).parent, sha256()
    for folder, inner, names in os.walk(package):
        inner[:] = sorted(set(inner) - {"__pycache__", "shipped"})
        for name in sorted(names):
            found.update(Path(folder, name).read_bytes().replace(b"\r\n", b"\n"))
    return found.hexdigest()[:16]
