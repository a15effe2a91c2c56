"""`forbid` and `require`. They are evaluated and recorded as a test is, but earn no points."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from grader.judge.feedback import Explanation
from grader.judge.messages import say
from grader.judge.verdict import Execute, failure
from grader.kinds.base import Kind, run_inputs
from grader.model.runs import BrokenRule, Comparison, JudgedRun, Limits, Run, Test, TestInput

LIMITS = Limits(cpu_seconds=20, memory_mb=2048)


class SourceRules(Kind):
    name = "rules"

    def run(
        self, execute: Execute, files: Mapping[str, bytes], tests: Sequence[Test], rules: Comparison
    ) -> list[JudgedRun]:
        (run,) = run_inputs(execute, files, [tests[0].case])
        if failure(run, 0):
            cause = run.exceeded or run.uncaught
            return [JudgedRun("grader-error", Run(), f"the rules could not be checked: {cause}")]
        found = run.stdout.decode(errors="replace")
        return [JudgedRun("wrong-output" if found else "passed", Run(), found)]

    def explain(self, test: Test, outcome: JudgedRun, rules: Comparison, to: Explanation) -> None:
        for rule in broken_rules(outcome.message) if outcome.verdict == "wrong-output" else ():
            to.sentence(in_words(rule, to.language))


def rules_test(
    rules: Sequence[tuple[str, str, str]], mains: Collection[str], given: Collection[str]
) -> Test:
    """`rules` holds (forbid or require, a function or nothing, the rule)."""
    script = ascii((sorted(mains), sorted(given), [tuple(one) for one in rules])).encode()
    case = TestInput(limits=LIMITS, driver="rules_driver", script=script)
    return Test("rules", "source", case, b"", kind="rules", points=0)


def broken_rules(text: str) -> tuple[BrokenRule, ...]:
    """From what inside/rules_driver.py printed."""
    rows = (line.split("\t") for line in text.split("\n") if line)
    return tuple(
        BrokenRule(verb, function, rule, "\t".join(file), int(line))
        for verb, function, rule, *file, line in rows
    )


def in_words(broken: BrokenRule, language: str) -> str:
    key = f"{broken.verb}-in" if broken.function else broken.verb
    rule = say(language, "recursion") if broken.rule == "recursion" else f"`{broken.rule}`"
    return say(language, key, **{**broken._asdict(), "rule": rule})
