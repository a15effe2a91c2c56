"""faulty/NAME.py: a wrong program, which the student's own pytest file must catch.

That file could print the reference's answers, so nothing of such a run is shown.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grader.judge.feedback import Explanation
from grader.kinds.base import Kind
from grader.kinds.habits import strays
from grader.kinds.prying import prying, prying_beside, reached_from
from grader.kinds.pytest_runs import Ended, Trial
from grader.model.runs import Comparison, Execute, JudgedRun, Run, Test, TestInput

# Why the student's file catches nothing. Each is the key of a message that they are shown.
UNFIT = ("own-tests-missing", "own-tests-broken", "own-tests-none", "own-tests-fail")
FOR_TESTING = {"pytest", "unittest", "mock"}


class Faulty(Kind):
    """The test's input holds the reference's files, and its script the student's file's name."""

    name = "faulty"
    grades_own_tests = True

    def run(
        self, execute: Execute, files: Mapping[str, bytes], tests: Sequence[Test], rules: Comparison
    ) -> list[JudgedRun]:
        case = tests[0].case
        unfit, ended, apart = run_own_tests(execute, files, case)
        if unfit:
            return [JudgedRun("wrong-output", Run(), unfit)] * len(tests)
        found = []
        for test in tests:
            wrong = case._replace(files=(*case.files, (case.main, test.source)))
            trial = Trial(execute, files, wrong, case.script.decode(), is_students=True)
            tried = trial.run(list(ended), apart=apart, first_failure=True)
            caught = not all(one.passed for one in tried.values())
            found.append(JudgedRun("passed" if caught else "wrong-output", Run()))
        return found

    def explain(self, test: Test, outcome: JudgedRun, rules: Comparison, to: Explanation) -> None:
        to.say(outcome.message or "own-tests-miss", file=test.case.script.decode())


class OwnTests(NamedTuple):
    unfit: str  # what makes the student's file so, if anything
    ended: dict[str, Ended]
    apart: bool = True


def run_own_tests(execute: Execute, files: Mapping[str, bytes], case: TestInput) -> OwnTests:
    """Run them apart from the program, or else beside it if they need that and do not pry."""
    file = case.script.decode()
    if file not in files:
        return OwnTests("own-tests-missing", {})
    trial = Trial(execute, files, case, file, is_students=True)
    tried = _tried(trial, apart=True)
    if not tried.unfit and not any(strays(one.seen) for one in tried.ended.values()):
        return tried
    own = {name: x for name, x in files.items() if name not in dict(case.files)}
    if _could_read_the_program(prying(reached_from([file, "conftest.py"], own))):
        return tried
    beside = _tried(trial, apart=False)
    seen = {word for one in beside.ended.values() for word in one.seen}
    words = prying_beside(files, case._replace(main=file), b"", seen)
    return tried if _could_read_the_program(words) else beside


def _could_read_the_program(words: set[str]) -> bool:
    return any(not word.endswith("=") for word in words - FOR_TESTING)  # A test may well patch.


def _tried(trial: Trial, apart: bool) -> OwnTests:
    ended = trial.run(None, apart=apart)
    ended = {name: one for name, one in ended.items() if one.outcome.run.uncaught != "skipped"}
    if "" in ended or not ended:
        return OwnTests("own-tests-broken" if ended else "own-tests-none", ended, apart)
    return OwnTests(
        "" if all(one.passed for one in ended.values()) else "own-tests-fail", ended, apart
    )
