"""A failed test's feedback as the ledger keeps it: compressed MessagePack, with fixed names."""

import re
import zlib
from typing import Any

import msgspec

from grader.model.blocks import Block, Text
from grader.model.results import Feedback
from grader.model.runs import JudgedRun, Run, Verdict

_RUN = ("stdout", "stderr", "exit_status", "cpu_seconds", "exceeded")
# Formats 1 and 2 kept these fields as lines of "notes", each under a word of its own.
_NOTED = {"uncaught": "uncaught", "refused": "refused", "crashed_at": "at"}


class _Stored(msgspec.Struct, omit_defaults=True):
    verdict: Verdict
    message: str
    run: dict[str, Any]
    brief_blocks: dict[str, list[Block]] = {}
    whole_blocks: dict[str, list[Block]] = {}
    brief: dict[str, list[str]] = {}  # format 2 kept a terminal's lines
    whole: dict[str, list[str]] = {}


def stored_run(stored: dict[str, Any]) -> Run:
    fields = {name: stored[name] for name in (*_RUN, *_NOTED) if name in stored}
    notes = stored.get("notes", b"").decode(errors="replace")
    for name, word in _NOTED.items():
        if found := re.findall(f"\n{word} (.*)", notes):
            fields[name] = found[-1].strip()
    return Run(**fields)


def unpack_feedback(data: bytes) -> Feedback:
    stored = msgspec.msgpack.decode(zlib.decompress(data), type=_Stored)
    outcome = JudgedRun(stored.verdict, stored_run(stored.run), stored.message)
    brief, whole = _drawn(stored.brief), _drawn(stored.whole)
    return Feedback(outcome, stored.brief_blocks or brief, stored.whole_blocks or whole)


def _drawn(by_language: dict[str, list[str]]) -> dict[str, list[Block]]:
    return {
        language: [Block("drawn", texts=(Text("", lines),))] if lines else []
        for language, lines in by_language.items()
    }


def pack_feedback(feedback: Feedback | None) -> bytes | None:
    if feedback is None:
        return None
    outcome = feedback.outcome
    run = {name: getattr(outcome.run, name) for name in (*_RUN, *_NOTED)}
    stored = _Stored(outcome.verdict, outcome.message, run, feedback.brief, feedback.whole)
    return zlib.compress(msgspec.msgpack.encode(stored))
