"""Watch a program or its interactor. What they say goes through the grader: see exchange.py."""

from __future__ import annotations

import marshal
import os
import select
import time

from grader.sandbox.inside.kernel import SIGKILL
from grader.sandbox.inside.typist import LOOK_SECONDS, Typist
from grader.sandbox.inside.watch import GRADER, TICK, Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _socket import socket
    from collections.abc import Callable
    from typing import Any

    from grader.sandbox.inside.scratch import Scratch

PIPE_BYTES = 1 << 16
PATIENCE_SECONDS = 1  # before its input is closed, if it is not seen to wait for more


class Relayed(Watch):
    def __init__(
        self, control: socket, scratch: Scratch, case: dict[str, Any], reply: Callable[..., None]
    ) -> None:
        super().__init__(control, scratch, case)
        self._reply, self._is_the_program = reply, case["role"] == "program"
        self._unread, self._unwritten, self._received = b"", bytearray(), 0
        self._heard: dict[str, float] = {}  # each word from the grader, with its time
        self._told: set[object] = set()
        self._is_other_waiting = False

    def run(self) -> dict[str, Any]:
        self._tell("ready")
        self._wait_for("go")
        self.follow([])
        self._writer.close()
        self._tell("over")
        self._wait_for("bye")
        return self.facts()

    def look(self, elapsed: float) -> None:
        is_stuck = self._is_other_waiting and self._is_waiting()
        had_exceeded = self.exceeded
        super().look(elapsed)
        if is_stuck and self.exceeded == "wall" and not had_exceeded:
            self.exceeded = "waiting"

    def _stdin(self) -> int:
        reading, writing = os.pipe()
        os.set_blocking(writing, False)
        self._writer = Typist(b"", "", writing)
        return reading

    def _take(self, data: bytes) -> None:
        if len(self.stdout) <= self.output:
            self._reply("relay", ("said", data))
        super()._take(data)

    def _tend(self, out: int) -> float:
        if self._unwritten:
            del self._unwritten[: self._writer.offer(bytes(self._unwritten[:PIPE_BYTES]))]
        if self.has_closed:
            self._tell("closed")
        is_unsure = not self._is_the_program and ("waits", self._received) not in self._told
        if is_unsure and self._is_waiting() and not select.select([out], [], [], 0)[0]:
            self._tell("waits", self._received)
        if "close" not in self._heard or ("drained", None) in self._told:
            return LOOK_SECONDS if self._unwritten or is_unsure else TICK
        # It may well judge what it has read before it finds that there is no more.
        is_late = time.monotonic() - self._heard["close"] > PATIENCE_SECONDS
        if not self._unwritten and (self._is_the_program or is_late or self._is_waiting()):
            self._writer.close()
            self._tell("drained")
        return LOOK_SECONDS

    def _is_waiting(self) -> bool:
        self._listen()
        is_there = self.pid and not self.ended and not self._unwritten
        return bool(is_there and self._writer.is_awaited_by(self.pid))

    def _is_at_rest(self) -> bool:
        """When both wait, that is charged to the program."""
        if self._is_the_program:
            return self._is_other_waiting or "close" in self._heard
        return not self._is_waiting()

    def _tell(self, word: str, value: object = None) -> None:
        if (word, value) not in self._told:
            self._told.add((word, value))
            self._reply("relay", (word, value))

    def _wait_for(self, word: str) -> None:
        while word not in self._heard:
            self._hear_the_grader()

    def _hear_the_grader(self) -> None:
        """Nothing is read past `bye`, since the grader sends no more until it has the facts."""
        if not (data := os.read(GRADER, PIPE_BYTES)):
            raise EOFError
        self._unread += data
        while 8 <= len(self._unread) >= (end := 8 + int.from_bytes(self._unread[:8], "big")):
            (word, value), self._unread = marshal.loads(self._unread[8:end]), self._unread[end:]
            self._heard[word] = time.monotonic()
            if word == "said":
                self._unwritten += value
                self._received += len(value)
            elif word == "waits":
                self._is_other_waiting = value
            elif word == "stop":
                self.signal(SIGKILL)
