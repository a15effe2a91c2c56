"""Start the server, and stop it."""

import logging
import sys
from collections.abc import Callable
from contextlib import closing

from grader.commands.workspace import open_workspace
from grader.ledger.accounts import Accounts
from grader.ledger.lock import is_being_served, serving
from grader.ledger.schema import ACCOUNTS
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.options import DEFAULTS, Options
from grader.sandbox.choose import cores
from grader.server.app import create_app
from grader.server.claims import Claims
from grader.server.context import Parts
from grader.server.first_instructor import KEY
from grader.server.graders import Graders
from grader.server.health import Health
from grader.server.http import listen
from grader.server.jobs import Jobs, remove_leftovers
from grader.server.sender import Sender
from grader.server.served import Served
from grader.server.throttle import Throttle
from grader.server.turned_away import TurnedAway

SPARE_GRADERS = 2  # beyond the cores, which slow programs never get


def serve(
    course: Course,
    host: str = "127.0.0.1",
    port: int = 8000,
    options: Options = DEFAULTS,
    ready: Callable[[str], None] = print,
) -> None:
    """Serve until it is interrupted. `ready` is given the address."""
    if options.sandbox == "none":
        raise UsageError("The server runs whatever is sent to it, so it refuses --sandbox none.")
    if not is_being_served(course.root):
        remove_leftovers(course.root)
    with serving(course.root):
        _serve(course, host, port, options, ready)


def _serve(
    course: Course, host: str, port: int, options: Options, ready: Callable[[str], None]
) -> None:
    with open_workspace(course, options) as workspace:
        workspace.term.ledger.verify()
        workspace.term.ledger.try_a_write()
    accounts, warn = Accounts(course.root / ACCOUNTS), options.listener.warn
    accounts.verify()
    if host not in ("127.0.0.1", "::1", "localhost"):
        warn("Passwords cross the network in the clear. Put the server behind TLS: docs/hosting.md")
    sys.setswitchinterval(0.001)  # a short request must not wait long behind a busy thread
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    count = (options.jobs or cores()) + SPARE_GRADERS
    trials = max(1, (options.jobs or cores()) // 2)  # at once, so that an attempt finds a core
    # One more, for the hard-coding check and the reference.
    with closing(
        Served(course, options._replace(jobs=count + trials + 1, integrity=False))
    ) as served:
        graders = Graders(served, count, trials)
        sender, jobs = Sender(served, accounts), Jobs(course.root)
        app = create_app(
            Parts(
                served,
                graders,
                accounts,
                Throttle(),
                Health(),
                Claims(),
                jobs,
                sender,
                TurnedAway(warn),
            )
        )
        server = listen(app, host, port, behind_proxy=served.behind_proxy)
        graders.start()
        sender.start()
        address = f"http://{f'[{host}]' if ':' in host else host}:{server.effective_port}"
        if not accounts.has_an_instructor():
            warn(f"Make the first instructor's account at {course.url or address}/setup?key={KEY}")
        ready(f"{address}/")
        server.run()
