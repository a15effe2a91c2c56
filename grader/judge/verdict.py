"""From the facts of a run to its verdict."""

from __future__ import annotations

from typing import Callable, List, Mapping, Sequence

from grader.judge.checker import checker_case, checker_program, read_answer
from grader.judge.compare import same
from grader.model.runs import Comparison, JudgedRun, Run, Test, TestInput, Verdict

Execute = Callable[[Mapping[str, bytes], Sequence[TestInput]], List[Run]]

LIMIT_VERDICTS: dict[str, Verdict] = {
    "cpu": "time-limit",
    "wall": "time-limit",
    "memory": "memory-limit",
    "output": "output-limit",
    "disk": "output-limit",
    "threads": "runtime-error",
}


def failure(run: Run, exit_status: int) -> Verdict | None:
    """The verdict on a run that fails whatever it printed."""
    if run.exceeded:
        return LIMIT_VERDICTS[run.exceeded]
    if run.exit_status and run.uncaught in ("syntax", "encoding"):
        return "syntax-error"
    if run.exit_status and run.uncaught == "MemoryError":
        return "memory-limit"
    # A crash also exits with 1, and must not pass for a deliberate exit(1).
    if run.exit_status != exit_status or (run.exit_status and run.uncaught):
        return "runtime-error"
    return None


def judge(
    tests: Sequence[Test],
    runs: Sequence[Run],
    rules: Comparison,
    execute: Execute,
) -> list[JudgedRun]:
    """`execute` runs the assignment's checker, if it has one."""
    outcomes = []
    for test, run in zip(tests, runs):
        right = rules.checker or same(test.expected or b"", run.stdout, rules)
        verdict = failure(run, test.exit_status) or ("passed" if right else "wrong-output")
        outcomes.append(JudgedRun(verdict, run))
    if rules.checker:
        asked = [at for at, outcome in enumerate(outcomes) if outcome.verdict == "passed"]
        cases = [checker_case(tests[at], runs[at]) for at in asked]
        for at, answer in zip(asked, execute(checker_program(rules.checker), cases)):
            verdict, message = read_answer(answer)
            outcomes[at] = JudgedRun(verdict, runs[at], message)
    return outcomes
