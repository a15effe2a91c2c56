"""faulty/NAME.py: a wrong program, which the student's own pytest file must catch.

That file runs beside the reference and could print it, so nothing of such a run is shown.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from grader.judge.feedback import Explanation
from grader.kinds.base import Kind
from grader.kinds.pytest_file import run_cases
from grader.model.runs import Comparison, Execute, JudgedRun, Run, Test, TestInput

# Why the student's file catches nothing. Each is the key of a message that they are shown.
UNFIT = ("own-tests-missing", "own-tests-broken", "own-tests-none", "own-tests-fail")


class Faulty(Kind):
    """The test's input holds the reference's files, and its script the student's file's name."""

    name = "faulty"

    def run(
        self, execute: Execute, files: Mapping[str, bytes], tests: Sequence[Test], rules: Comparison
    ) -> list[JudgedRun]:
        case = tests[0].case
        unfit, outcomes = run_own_tests(execute, files, case)
        if unfit:
            return [JudgedRun("wrong-output", Run(), unfit)] * len(tests)
        names = [name for name, outcome in outcomes.items() if outcome.verdict == "passed"]
        found = []
        for test in tests:
            wrong = case._replace(files=(*case.files, (case.main, test.source)))
            outcomes = run_cases(
                execute, files, wrong, case.script.decode(), names, first_failure=True
            )
            caught = any(outcome.verdict != "passed" for outcome in outcomes.values())
            found.append(JudgedRun("passed" if caught else "wrong-output", Run()))
        return found

    def explain(self, test: Test, outcome: JudgedRun, rules: Comparison, to: Explanation) -> None:
        to.say(outcome.message or "own-tests-miss", file=test.case.script.decode())


def run_own_tests(
    execute: Execute, files: Mapping[str, bytes], case: TestInput
) -> tuple[str, dict[str, JudgedRun]]:
    """What makes the student's file unfit, if anything, and how its cases end."""
    file = case.script.decode()
    if file not in files:
        return "own-tests-missing", {}
    outcomes = run_cases(execute, files, case, file, None)
    outcomes = {name: one for name, one in outcomes.items() if one.run.uncaught != "skipped"}
    if "" in outcomes or not outcomes:
        return "own-tests-broken" if outcomes else "own-tests-none", outcomes
    return "" if all(
        one.verdict == "passed" for one in outcomes.values()
    ) else "own-tests-fail", outcomes
