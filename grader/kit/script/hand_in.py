"""`executa-testes --submit`: send the program to the course's server, and tell what came of it."""

from __future__ import annotations

import base64
import getpass
import io
import json
import os
import sys
import time
import zipfile
from collections.abc import Callable, Mapping
from datetime import datetime
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

from grader.kit.script.folder import Kit, Problem
from grader.locales import say

TRIES = 3
WAIT_SECONDS = 120


class HandIn:
    def __init__(self, kit: Kit, language: str, tell: Callable[..., None]) -> None:
        self.kit, self.language, self.tell = kit, language, tell
        self.url = f"{kit.server}/api/assignments/{quote(kit.assignment)}/attempts"
        self.authorization = ""

    def send(self, files: Mapping[str, bytes], passed_here: bool) -> int:
        """0 once the server has taken it."""
        if not passed_here and not self._confirms():
            raise Problem("not-handed-in")
        name = os.environ.get("GRADER_ID") or self._ask("ask-id", input).strip()
        password = os.environ.get("GRADER_PASSWORD") or self._ask(
            "ask-password", getpass.getpass if sys.stdin.isatty() else input
        )
        self.authorization = "Basic " + base64.b64encode(f"{name}:{password}".encode()).decode()
        boundary = os.urandom(16).hex()
        headers = {
            "Content-Type": f"multipart/form-data; boundary={boundary}",
            "Idempotency-Key": boundary,
        }
        body = _form(files, boundary)
        answer = self._request("?warn" * passed_here, body, headers)
        if answer.get("warning"):
            self.tell("refused", cause=answer["error"])
            if not self._confirms():
                raise Problem("not-handed-in")
            answer = self._request("", body, headers)
        if "received_at" in answer:  # One that is late or over the limit is kept too.
            local = datetime.fromisoformat(answer["received_at"]).astimezone()
            self.tell("receipt", **{**answer, "received_at": f"{local:%Y-%m-%d %H:%M:%S %z}"})
        if "error" in answer:
            raise Problem("refused", cause=answer["error"])
        self._tell_the_result(answer["attempt"])
        return 0

    def _tell_the_result(self, number: int) -> None:
        give_up, pause = time.monotonic() + WAIT_SECONDS, 0.2
        while time.monotonic() < give_up:
            time.sleep(pause)
            pause, answer = min(3, 1.5 * pause), self._request("", None, {})
            own: Any = answer["attempts"][number - 1] if "attempts" in answer else {"status": ""}
            if own["status"] != "queued":
                break
        if own["status"] != "graded":
            self.tell("see-the-page", server=self.kit.server)
            return
        closed = [one["verdict"] for one in own["tests"] if one["suite"] == "closed"]
        for at, verdict in enumerate(closed, 1):
            self.tell("closed-test", number=at, verdict=say(self.language, verdict))
        self.tell("submitted-score", passed=own["passed"], total=own["total"])
        if own["grade"] is not None:
            self.tell(
                "submitted-grade",
                grade=f"{own['grade']:.2f}".replace(".", "," if self.language == "pt-BR" else "."),
            )
        if answer["attempts_left"] is not None:
            self.tell("left-line", count=answer["attempts_left"])

    def _request(self, query: str, body: bytes | None, headers: Mapping[str, str]) -> Any:
        """Sending again is safe, since the key stays the same."""
        request = Request(self.url + query, body, dict(headers))
        request.add_unredirected_header("Authorization", self.authorization)
        for pause in range(TRIES):
            time.sleep(pause)
            try:
                try:
                    with urlopen(request, timeout=60) as response:
                        return json.load(response)
                except HTTPError as refusal:
                    return json.load(refusal)
            except (OSError, ValueError, HTTPException) as error:
                cause = error
        raise Problem("no-answer", server=self.kit.server, cause=cause)

    def _ask(self, key: str, read: Callable[[str], str]) -> str:
        try:
            return read(say(self.language, key, server=self.kit.server))
        except EOFError:
            raise Problem("not-handed-in") from None

    def _confirms(self) -> bool:
        return self._ask("ask-anyway", input).strip().lower() in ("y", "yes", "s", "sim")


def _form(files: Mapping[str, bytes], boundary: str) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    part = 'Content-Disposition: form-data; name="file"; filename="program.zip"'
    head = f"--{boundary}\r\n{part}\r\n\r\n"
    return head.encode() + packed.getvalue() + f"\r\n--{boundary}--\r\n".encode()
