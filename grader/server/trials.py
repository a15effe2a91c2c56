"""Run a program on the open tests. Nothing is recorded, and attempts go first."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

from flask import request

from grader.grading.evaluate import try_tests
from grader.judge.excerpt import visible
from grader.kinds.registry import explanation, kind_of
from grader.kinds.source_rules import broken_rules, in_words
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import SandboxError
from grader.model.runs import UNREADABLE, JudgedRun, Test
from grader.server.context import language, loaded_named, parts, refuse, runner, visitor, words
from grader.server.graders import FIRST_TESTS, MORE_TESTS
from grader.server.http import CROWDED
from grader.server.uploads import read_program
from grader.views.figures import short
from grader.views.student import TestView

SLOW_SECONDS = 0.5  # After a turn that took so long, the program gets one test a turn.

_trying: set[str] = set()  # the users whose trial is under way
_lock = threading.Lock()


class Trial(NamedTuple):
    tests: list[TestView]
    remarks: list[str]  # on broken rules

    @property
    def passed(self) -> int:
        return sum(test.passed for test in self.tests)


def try_upload(name: str) -> Trial:
    if request.environ.get(CROWDED):
        refuse(429, "trials-crowded")
    with _one_at_a_time(visitor().id):
        with parts().graders.queue.turn_for_a_trial():
            loaded = loaded_named(name, afresh=True)
            files = read_program(loaded.assignment, datetime.now(UTC)).files
        if not parts().throttle.may_try(visitor().id):
            refuse(429, "too-many-trials")
        # Feedback may show whatever a program can read, so hidden cases' files are not there.
        tests = [kind_of(test).for_students(test) for test in loaded.open_tests]
        checks = [*tests, *filter(None, [loaded.rule_check])]
        outcomes = list(_run(loaded, files, checks))
    if any(outcome.verdict == "grader-error" for outcome in outcomes):
        refuse(503, "trial-not-judged")
    views: list[TestView] = []
    for number, (test, outcome) in enumerate(zip(tests, outcomes, strict=False), 1):
        earlier = ((one.verdict, one.message) for one in outcomes[: number - 1])
        is_repeated = (
            outcome.verdict in UNREADABLE and (outcome.verdict, outcome.message) in earlier
        )
        is_plain = outcome.verdict == "passed" or is_repeated
        blocks = [] if is_plain else explanation(test, outcome, loaded.rules, files, language())
        views.append(TestView("open", test.name, outcome.verdict, number, blocks))
    broken = broken_rules(outcomes[-1].message) if loaded.rule_check else ()
    cost = words("rule-penalty", percent=short(loaded.assignment.rule_penalty, language()))
    return Trial(
        views, [cost, *(visible(in_words(x, language())) for x in broken)] if broken else []
    )


def _run(loaded: LoadedAssignment, files: Files, tests: list[Test]) -> Iterator[JudgedRun]:
    """Take a few tests at each turn. The cases of a pytest file are run together."""
    waiting = [list(same) for _, same in groupby(tests, lambda test: (test.suite, test.stem))]
    count = FIRST_TESTS
    while waiting:
        batch, waiting = [test for same in waiting[:count] for test in same], waiting[count:]
        with parts().graders.queue.turn_for_a_trial():
            start = time.monotonic()
            try:
                outcomes = try_tests(runner().sandbox(loaded), files, loaded, batch)
            except SandboxError as error:
                parts().served.tell("request", f"A trial failed: {error}")
                refuse(503, "trial-not-judged")
        count = 1 if time.monotonic() - start > SLOW_SECONDS else MORE_TESTS
        yield from outcomes


@contextmanager
def _one_at_a_time(name: str) -> Iterator[None]:
    with _lock:
        if name in _trying:
            refuse(429, "trial-under-way")
        _trying.add(name)
    try:
        yield
    finally:
        _trying.discard(name)
