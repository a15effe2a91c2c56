"""The working folder: the only place where a program can write."""

from __future__ import annotations

import os

MAX_ENTRIES = 2000
BLOCK = 4096


class Scratch:
    def __init__(self, path: str) -> None:
        self.path = path
        self._files: dict[str, bytes] = {}
        self._fresh: tuple[int, int] | None = None
        self.altered = False  # in a mode, a time or a link, which measuring would not show

    def lay_out(self, files: dict[str, bytes]) -> None:
        self.empty()
        for name, content in files.items():
            path = f"{self.path}/{name}"
            if "/" in name:
                os.makedirs(os.path.dirname(path), exist_ok=True)
            if not name.endswith("/"):  # which is an empty folder
                with open(path, "wb") as file:
                    file.write(content)
        self._files, self.altered = files, False
        self._fresh = self._measure()

    def read(self, names: tuple[str, ...], max_bytes: int) -> dict[str, bytes]:
        """Those that are ordinary files in the folder itself. The program must have ended.

        A name that ends with a slash stands for all the files under it, and a pattern for those
        that fit it and are not as they were laid out.
        """
        found = {}
        inside = (os.walk(f"{self.path}/{name[:-1]}") for name in names if name.endswith("/"))
        below = [
            f"{x}/{one}"[len(self.path) + 1 :]
            for walk in inside
            for x, _, files in walk
            for one in files
        ]
        fitting = [x for name in names if set(name) & set("*?[") for x in self._fitting(name)]
        for name in (*names, *below, *fitting):
            path = os.path.realpath(f"{self.path}/{name}")
            if path.startswith(self.path + "/") and os.path.isfile(path):
                os.chmod(path, 0o600)
                with open(path, "rb") as file:
                    found[name] = file.read(max_bytes)
                self.altered = True
        return found

    def _fitting(self, pattern: str) -> list[str]:
        """A folder that is over its limits has none, as the test then fails."""
        from fnmatch import fnmatchcase

        walk = os.walk(self.path) if self._measure() else ()
        paths = (f"{x}/{one}"[len(self.path) + 1 :] for x, _, files in walk for one in files)
        alike = (x for x in paths if fnmatchcase(x, pattern) and x.count("/") == pattern.count("/"))
        files = (x for x in alike if not os.path.islink(f"{self.path}/{x}") and x.isprintable())
        return sorted(x for x in files if x not in self._files or not self._unchanged(x))

    def added_bytes(self) -> float:
        now = self._measure()
        return now[1] - self._fresh[1] if now and self._fresh else float("inf")

    def restore(self) -> float:
        """Make the folder as it was laid out. Returns how much the program had added."""
        if (
            not self.altered
            and self._measure() == self._fresh
            and all(map(self._unchanged, self._files))
        ):
            return 0
        added = self.added_bytes()
        self.lay_out(self._files)
        return added

    def empty(self) -> None:
        """Folders are moved up before they are emptied, so no nesting is too deep."""
        moved = 0
        os.chmod(self.path, 0o700)
        while entries := list(os.scandir(self.path)):
            for entry in entries:
                if not entry.is_dir(follow_symlinks=False):
                    os.unlink(entry)
                    continue
                os.chmod(entry, 0o700)
                for inner in list(os.scandir(entry)):
                    if inner.is_dir(follow_symlinks=False):
                        os.chmod(inner, 0o700)
                    moved += 1
                    os.rename(inner, f"{self.path}/{os.urandom(8).hex()}{moved}")
                os.rmdir(entry)

    def _unchanged(self, name: str) -> bool:
        if name.endswith("/"):
            return os.path.isdir(f"{self.path}/{name}")
        try:
            with open(f"{self.path}/{name}", "rb", buffering=0) as file:
                mode = os.fstat(file.fileno()).st_mode
                return mode & 0o600 == 0o600 and file.read() == self._files[name]
        except OSError:
            return False

    def _measure(self) -> tuple[int, int] | None:
        """Entries and bytes, or None for a tree too big, deep or closed to walk."""
        count, size, folders = 0, 0, [self.path]
        while folders:
            try:
                for entry in os.scandir(folders.pop()):
                    count += 1
                    if count > MAX_ENTRIES:
                        return None
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
                        size += BLOCK
                    else:
                        size += entry.stat(follow_symlinks=False).st_size
            except (FileNotFoundError, NotADirectoryError):
                continue  # the program is running, and has just removed it
            except OSError:
                return None
        return count, size
