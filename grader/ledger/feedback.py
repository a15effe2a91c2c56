"""A failed test's feedback as the ledger keeps it: compressed MessagePack, with fixed names."""

import zlib
from typing import Any

import msgspec

from grader.model.results import Feedback
from grader.model.runs import JudgedRun, Run, Verdict

_RUN = ("stdout", "stderr", "exit_status", "cpu_seconds", "exceeded", "notes")


class _Stored(msgspec.Struct, omit_defaults=True):
    verdict: Verdict
    message: str
    run: dict[str, Any]
    brief: dict[str, list[str]] = {}
    whole: dict[str, list[str]] = {}


def unpack_feedback(data: bytes) -> Feedback:
    stored = msgspec.msgpack.decode(zlib.decompress(data), type=_Stored)
    outcome = JudgedRun(stored.verdict, Run(**stored.run), stored.message)
    return Feedback(outcome, stored.brief, stored.whole)


def pack_feedback(feedback: Feedback | None) -> bytes | None:
    if feedback is None:
        return None
    outcome = feedback.outcome
    run = {name: getattr(outcome.run, name) for name in _RUN}
    stored = _Stored(outcome.verdict, outcome.message, run, feedback.brief, feedback.whole)
    return zlib.compress(msgspec.msgpack.encode(stored))
