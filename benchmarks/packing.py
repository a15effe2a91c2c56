"""A sample class is kept as one JSON Lines file: a line per file, with its path and text.

Usage: python benchmarks/packing.py unpack FILE FOLDER | pack FOLDER FILE
"""

import json
import sys
from pathlib import Path

CLASSES = Path(__file__).with_name("classes")


def read(packed):
    """The class's files, by path. Bytes that are not UTF-8 are kept as lone surrogates."""
    entries = map(json.loads, Path(packed).read_bytes().splitlines())
    return {one["path"]: one["text"].encode(errors="surrogateescape") for one in entries}


def unpack(packed, folder):
    for name, content in read(packed).items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return Path(folder)


def pack(folder, packed):
    entries = (
        {
            "path": path.relative_to(folder).as_posix(),
            "text": path.read_bytes().decode(errors="surrogateescape"),
        }
        for path in sorted(Path(folder).rglob("*"))
        if path.is_file()
    )
    Path(packed).write_bytes("".join(json.dumps(one) + "\n" for one in entries).encode())


if __name__ == "__main__":
    {"pack": pack, "unpack": unpack}[sys.argv[1]](*sys.argv[2:])
