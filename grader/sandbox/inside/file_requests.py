"""The supervisor changes modes, times and links for a program, inside its working folder only.

A request comes from the program and is not trusted. Each path is walked from the working folder
one name at a time, and no link is followed, so nothing that the program does meanwhile can lead
the change outside.
"""

from __future__ import annotations

import os
from _stat import S_ISLNK

EPERM, EINVAL = 1, 22
NO_LINKS = os.O_PATH | os.O_NOFOLLOW


def carry_out(request: bytes, folder: str) -> int:
    """Returns an errno, or zero."""
    opened: list[int] = []

    def hold(name: bytes, flags: int, parent: int | None) -> int:
        opened.append(os.open(name, flags, dir_fd=parent))
        return opened[-1]

    def locate(path: bytes) -> tuple[int, bytes]:
        *parents, name = path.split(b"/")
        if {b"", b".."} & {*parents, name}:
            raise OSError(EPERM, "outside the working folder")
        parent = hold(os.fsencode(folder), os.O_PATH, None)
        for step in parents:
            parent = hold(step, NO_LINKS | os.O_DIRECTORY, parent)
        return parent, name

    try:
        action, path, *rest = request.split(b"\0")
        parent, name = locate(path)
        if action == b"chmod":
            file = hold(name, NO_LINKS, parent)
            if not S_ISLNK(os.fstat(file).st_mode):  # a link has no mode of its own
                os.chmod(f"/proc/self/fd/{file}", int(rest[0]) & 0o777)
        elif action == b"utime" and rest:
            os.utime(name, ns=(int(rest[0]), int(rest[1])), dir_fd=parent, follow_symlinks=False)
        elif action == b"utime":
            os.utime(name, dir_fd=parent, follow_symlinks=False)
        elif action == b"symlink":
            home = os.fsencode(folder) + b"/"
            target = os.path.normpath(os.path.join(home, os.path.dirname(path), rest[0]))
            if not (target + b"/").startswith(home):
                return EPERM
            os.symlink(rest[0], name, dir_fd=parent)
        elif action == b"link":
            other, new = locate(rest[0])
            os.link(name, new, src_dir_fd=parent, dst_dir_fd=other, follow_symlinks=False)
        elif action == b"rename":
            other, new = locate(rest[0])
            os.rename(name, new, src_dir_fd=parent, dst_dir_fd=other)
        else:
            return EINVAL
    except OSError as error:
        return error.errno or EINVAL
    except (ValueError, IndexError, OverflowError):
        return EINVAL
    finally:
        for descriptor in opened:
            os.close(descriptor)
    return 0
