"""One view of folders and archives. Nothing is unpacked to disk, and no link is followed."""

from __future__ import annotations

import io
import os
import re
import stat
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING

from grader.files import decode
from grader.model.raw import Node

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

MAX_ARCHIVE_ENTRIES = 200_000
MAX_STUDENT_ARCHIVE_BYTES = 32 << 20
MAX_TAR_BYTES = 64 << 20  # once decompressed
MAX_PARTS = 64  # deeper paths are cut here, well below where a program can lie
READ_FLAGS = sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))
ARCHIVE = re.compile(r"\.(zip|tar|tgz|tar\.(gz|bz2|xz))\Z", re.IGNORECASE)


class BadArchive(Exception):
    """Says, in words that follow a file's name, why it is refused."""


def from_path(path: Path) -> Node:
    """The instructor named this path, so it alone may be a link."""
    return _from_disk(str(path.resolve()))


def _from_disk(path: str) -> Node:
    status = os.lstat(path)
    if stat.S_ISDIR(status.st_mode):
        return Node("folder", entries=_Folder(path).entries)
    if stat.S_ISREG(status.st_mode):
        return Node("file", status.st_size, partial(_read, path, status.st_size))
    return Node("link")


class _Folder:
    """It is listed once, however often its entries are asked for."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._entries: dict[str, Node] | None = None

    def entries(self) -> dict[str, Node]:
        if self._entries is None:
            found: dict[str, Node] = {}
            for raw in sorted(os.listdir(self._path)):
                name = _name(os.fsencode(raw))
                with suppress(FileNotFoundError):  # an editor's temporary file has just gone
                    node = _from_disk(f"{self._path}/{raw}")
                    found[ascii(raw)[1:-1] if name in found else name] = node
            self._entries = found
        return dict(self._entries)


def _read(path: str, size: int) -> bytes:
    with open(os.open(path, READ_FLAGS), "rb") as file:
        return file.read(size)


def inner_archive(name: str, node: Node) -> Node:
    """A student's own archive, whose name matches ARCHIVE."""
    if node.size > MAX_STUDENT_ARCHIVE_BYTES:
        raise BadArchive(
            f"is over the limit of {MAX_STUDENT_ARCHIVE_BYTES >> 20} MB for an archive"
        )
    return (from_zip if name.lower().endswith(".zip") else _from_tar)(io.BytesIO(node.read()))


def from_files(files: Iterable[tuple[str, bytes]]) -> Node:
    """As a form sends them, by name or by path."""
    return _tree((name, Node("file", len(data), io.BytesIO(data).getvalue)) for name, data in files)


def from_zip(file: Path | IO[bytes]) -> Node:
    import zipfile

    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, ValueError, NotImplementedError, EOFError) as error:
        raise BadArchive("is not a zip that can be read") from error

    def name(entry: ZipInfo) -> str:
        # Without its UTF-8 flag a name is in the sender's own encoding, which zipfile misreads.
        flagged = entry.flag_bits & 0x800 or entry.filename != entry.orig_filename
        return _name(entry.filename.encode("utf-8" if flagged else "cp437"))

    return _tree((name(entry), _from_entry(archive, entry)) for entry in archive.filelist)


def _from_tar(file: IO[bytes]) -> Node:
    import tarfile

    entries = []
    try:
        with tarfile.open(fileobj=file, mode="r:*") as archive:
            total = 0
            for entry in archive:
                total += entry.size
                if max(total, entry.offset_data + entry.size) > MAX_TAR_BYTES:
                    raise BadArchive(f"holds more than {MAX_TAR_BYTES >> 20} MB")
                name = _name(entry.name.encode(errors="surrogateescape")) + "/" * entry.isdir()
                data = archive.extractfile(entry) if entry.isfile() else None
                read = io.BytesIO(data.read()).getvalue if data else None
                entries.append((name, Node("file", entry.size, read) if read else Node("link")))
    except BadArchive:
        raise
    except Exception as error:  # each kind of compression has errors of its own
        raise BadArchive("is not a tar archive that can be read") from error
    return _tree(entries)


def _tree(entries: Iterable[tuple[str, Node]]) -> Node:
    """A name that ends with a slash is a folder's."""
    folders: dict[tuple[str, ...], dict[str, Node]] = {(): {}}
    for count, (written, node) in enumerate(entries):
        if count >= MAX_ARCHIVE_ENTRIES:
            raise BadArchive(f"has more than {MAX_ARCHIVE_ENTRIES} entries")
        name = written.replace("\\", "/")
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if name.startswith("/") or ".." in parts or name[1:3] == ":/":
            raise BadArchive(f"would unpack outside its folder ({name[:80]})")
        is_folder, parts = name.endswith("/") or len(parts) > MAX_PARTS, parts[:MAX_PARTS]
        for depth in range(1, len(parts) + is_folder):
            if parts[:depth] not in folders:
                inside = folders[parts[:depth]] = {}
                folders[parts[: depth - 1]][parts[depth - 1]] = Node("folder", entries=inside.copy)
        if parts and not is_folder:
            folders[parts[:-1]][parts[-1]] = node
    return Node("folder", entries=folders[()].copy)


def _from_entry(archive: ZipFile, entry: ZipInfo) -> Node:
    import zipfile
    import zlib

    def read() -> bytes:
        # zipfile can bound its output only for these two methods.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadArchive("uses an unusual compression; send an ordinary zip")
        try:
            with archive.open(entry) as file:
                return file.read(entry.file_size + 1)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
            raise BadArchive("is damaged or has a password") from error

    if stat.S_ISLNK(entry.external_attr >> 16):
        return Node("link")
    return Node("file", entry.file_size, read)


def _name(raw: bytes) -> str:
    # macOS writes accents as separate characters; Windows zips in its console's code page.
    return raw.decode() if raw.isascii() else unicodedata.normalize("NFC", decode(raw, "cp850")[0])
