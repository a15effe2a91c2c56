"""`forbid` and `require`. They are evaluated and recorded as a test is, but earn no points."""

from __future__ import annotations

import ast
from collections.abc import Collection, Mapping, Sequence

from grader.judge.feedback import Explanation
from grader.judge.verdict import failure
from grader.kinds.base import Kind
from grader.kinds.compiled_rules import broken_in
from grader.languages.registry import compiled, main_in
from grader.languages.sources import sources_and_headers
from grader.locales import say
from grader.model.runs import (
    BrokenRule,
    Comparison,
    Execute,
    JudgedRun,
    Limits,
    Run,
    Test,
    TestInput,
)

LIMITS = Limits(cpu_seconds=20, memory_mb=2048)


class SourceRules(Kind):
    name = "rules"

    def run(
        self, execute: Execute, files: Mapping[str, bytes], tests: Sequence[Test], rules: Comparison
    ) -> list[JudgedRun]:
        case = tests[0].case
        mains, given, wanted = ast.literal_eval(case.script.decode())
        own = {name: source for name, source in files.items() if name not in given}
        mains = [main_in(own, main, case.languages) for main in mains]
        sources: dict[str, bytes] = {}
        for main in mains:
            if (language := compiled(main)) and (main in own or main in given):
                sources.update(sources_and_headers(language, own, main))
        if sources:
            broken = broken_in(sources, wanted)
            run = Run("".join("\t".join(map(str, one)) + "\n" for one in broken).encode())
        else:
            (run,) = execute(files, [case])
        if failure(run, 0):
            cause = run.exceeded or run.uncaught
            return [JudgedRun("grader-error", Run(), f"the rules could not be checked: {cause}")]
        found = run.stdout.decode(errors="replace")
        return [JudgedRun("wrong-output" if found else "passed", Run(), found)]

    def explain(self, test: Test, outcome: JudgedRun, rules: Comparison, to: Explanation) -> None:
        for rule in broken_rules(outcome.message) if outcome.verdict == "wrong-output" else ():
            to.sentence(in_words(rule, to.language))


def rules_test(
    rules: Sequence[tuple[str, str, str]],
    mains: Collection[str],
    given: Collection[str],
    languages: Sequence[str] = (),
) -> Test:
    """`rules` holds (forbid or require, a function or nothing, the rule)."""
    script = ascii((sorted(mains), sorted(given), [tuple(one) for one in rules])).encode()
    case = TestInput(
        limits=LIMITS, driver="rules_driver", script=script, languages=tuple(languages)
    )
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
