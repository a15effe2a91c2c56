"""The commands for running a server."""

import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from grader.cli.printing import near
from grader.cli.reading import course_of
from grader.judge.excerpt import visible
from grader.locales import counted
from grader.model.errors import UsageError
from grader.model.options import Listener, Options
from grader.views.figures import moment


class Log(Listener):
    """It has no progress bars, and tells the same thing again only after something else."""

    def __init__(self) -> None:
        self._last = ""

    def warn(self, message: str) -> None:
        if message != self._last:
            self._last = message
            with suppress(OSError):  # a full disk must not stop the server too
                print("\n".join(map(visible, message.split("\n"))), file=sys.stderr)


def serve(arguments: Namespace, options: Options) -> int:
    from grader.server.serve import serve

    course = course_of(arguments)

    def ready(address: str) -> None:
        print(f"Serving {course.name} at {address} (Ctrl-C stops it)", flush=True)

    serve(course, arguments.host, arguments.port, options._replace(listener=Log()), ready)
    return 0


def accounts(arguments: Namespace, options: Options) -> int:
    from grader.commands.accounts import (
        accounts,
        remove_account,
        reset_password,
        role_of,
        staff_account,
    )
    from grader.report.sheets import as_csv

    course = course_of(arguments)
    if (arguments.section is not None or arguments.email or arguments.role) and not arguments.staff:
        raise UsageError("--role, --section, --all-sections and --email need --staff.")
    if arguments.remove:
        remove_account(course, arguments.remove)
        return 0
    if arguments.staff:
        name, role = arguments.staff, arguments.role or ""
        new = staff_account(course, name, arguments.section, arguments.email, role)
        options.listener.warn(f"{name} has the role {role_of(course, name)}.")
    else:
        new = reset_password(course, arguments.reset) if arguments.reset else accounts(course)
    print(*as_csv([("id", "name", "password"), *new]).decode("utf-8-sig").splitlines(), sep="\n")
    options.listener.warn(f"{counted(len(new), 'new password')}. A password cannot be shown again.")
    return 0


def backup(arguments: Namespace, options: Options) -> int:
    from grader.commands.backup import backup

    print(backup(course_of(arguments), Path(arguments.folder)))
    return 0


def restore(arguments: Namespace, options: Options) -> int:
    from grader.commands.backup import restore
    from grader.report.text import changes_list

    course = course_of(arguments)
    backup, last, replaced, moves, later = restore(course, Path(arguments.folder), options)
    end = f" It ends with event {last.id}, from {moment(last.at, course.timezone)}." if last else ""
    print(f"Restored {backup}.{end}")
    if replaced:
        print(f"What it replaced is in {near(replaced)}, which `grader restore` takes too.")
        print(
            f"{counted(later, 'later event is', 'later events are')} only there. "
            "Passwords are as they were in the backup."
        )
    for changes in moves:
        print(changes_list(changes))
    return 0
