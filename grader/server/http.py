"""The HTTP server: waitress, made to note when a request arrived and to keep room for more."""

import json
import socket
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher
from waitress.utilities import RequestEntityTooLarge

from grader.model.errors import UsageError
from grader.model.runs import MEGABYTE
from grader.server.throttle import place_of

HEADER = "GRADER_ARRIVED"  # whatever a client sent under this name is replaced
ARRIVED = f"HTTP_{HEADER}"
CROWD_HEADER = "GRADER_CROWDED"
CROWDED = f"HTTP_{CROWD_HEADER}"
THREADS = 12
TRIAL_THREADS = 12
WAITING_TRIALS = 650  # Each holds a connection, and attempts must find one free.
CONNECTIONS = 900  # below the usual limit of 1,024 open files
SPARE_CONNECTIONS = 10  # are kept free, since waitress stops accepting at its limit
MAX_BODY = 101 * MEGABYTE  # just over the highest max_size_mb


class _TooLarge(RequestEntityTooLarge):
    def to_response(self, ident: str | None = None) -> Any:
        body = json.dumps({"error": self.reason}).encode()
        return f"{self.code} {self.reason}", [("Content-Type", "application/json")], body


class _Parser(HTTPRequestParser):
    def received(self, data: bytes) -> int:
        """Called by the one thread that reads, before the request waits for any other."""
        consumed = super().received(data)
        if self.completed:
            headers: Any = self.headers
            headers[HEADER] = repr(time.time())
            if isinstance(self.error, RequestEntityTooLarge):
                self.error = _TooLarge("")
        return consumed


class _Channel(HTTPChannel):
    parser_class = _Parser

    def __init__(self, server: Any, *arguments: Any, **options: Any) -> None:
        super().__init__(server, *arguments, **options)
        if len(server.active_channels) > CONNECTIONS - SPARE_CONNECTIONS:
            _make_room(list(server.active_channels.values()))


def _make_room(channels: list[Any]) -> None:
    """Close the stalest connection of the address that holds the most, so that none takes all."""
    waiting = [
        channel for channel in channels if not (channel.requests or channel.total_outbufs_len)
    ]
    held = Counter(place_of(channel.addr[0]) for channel in waiting)
    if waiting:
        ((busiest, _),) = held.most_common(1)
        own = [channel for channel in waiting if place_of(channel.addr[0]) == busiest]
        min(own, key=lambda channel: channel.last_activity).handle_close()


def _with_trials_apart(others: ThreadedTaskDispatcher) -> Callable[[Any], None]:
    """Trials wait for threads of their own, so that no other request waits for theirs."""
    trials = ThreadedTaskDispatcher()
    trials.set_thread_count(TRIAL_THREADS)

    def add_task(channel: Any) -> None:
        request = channel.requests[0]
        is_a_trial = getattr(request, "path", "").endswith("/trials")
        is_crowded = len(trials.queue) >= WAITING_TRIALS
        request.headers[CROWD_HEADER] = "yes" * is_crowded
        (trials if is_a_trial and not is_crowded else others).add_task(channel)

    return add_task


def listen(app: Any, host: str, port: int, *, behind_proxy: bool) -> Any:
    """The server, ready for its run(). A proxy is believed only if it is on this machine."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise UsageError(
            f"Cannot listen on {host} port {port}: {error}. Try another --port."
        ) from None
    proxy: dict[str, Any] = {
        "trusted_proxy": "::1" if ":" in host else "127.0.0.1",
        "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
    }
    server: Any = create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        channel_timeout=30,
        cleanup_interval=5,
        max_request_body_size=MAX_BODY,
        inbuf_overflow=1 << 17,
        recv_bytes=1 << 16,
        ident="grader",
        **(proxy if behind_proxy else {}),
    )
    server.channel_class = _Channel
    server.add_task = _with_trials_apart(server.task_dispatcher)
    return server
