"""`memory_check`: one more open test, which runs the others again under a sanitizer."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Callable

from grader.judge.feedback import Explanation
from grader.kinds.base import Kind, main_of, run_inputs
from grader.languages.base import SEGFAULT, External
from grader.languages.registry import external, is_source
from grader.languages.sanitizer import (
    MISTAKES,
    PREPROCESSED,
    SEARCHED,
    UNOPTIMISED,
    evading_word,
    own_code,
)
from grader.model.runs import (
    BUILD_ONLY,
    PAUSE,
    Comparison,
    Execute,
    JudgedRun,
    Run,
    Test,
    TestInput,
)

NAME = "memory"
# A sanitized program is so many times slower and larger, and keeps this much of what it frees.
SLOWER, LARGER, KEPT_MB = 20, 4, 128

RunTests = Callable[
    [Execute, "Mapping[str, bytes]", "Sequence[Test]", Comparison], "list[JudgedRun]"
]


def memory_test(opened: Sequence[Test], points: float) -> Test:
    repeats = tuple(test._replace(points=0, part="") for test in opened)
    case = TestInput(main=opened[0].case.main, languages=opened[0].case.languages)
    return Test("open", NAME, case, b"", kind=Memory.name, points=points, repeats=repeats)


class Memory(Kind):
    name = "memory"
    repeats_others = True

    def __init__(self, run_tests: RunTests) -> None:
        self._run_tests = run_tests

    def answer(self, execute: Execute, reference: Mapping[str, bytes], test: Test) -> Test:
        return test

    def run(
        self, execute: Execute, files: Mapping[str, bytes], tests: Sequence[Test], rules: Comparison
    ) -> list[JudgedRun]:
        """A failure's message is the name of the test that shows it, if one does."""
        repeats = tests[0].repeats
        plain = self._run_tests(execute, files, repeats, rules)
        if errors := [one for one in plain if one.verdict == "grader-error"]:
            return errors[:1]
        if all(one.verdict != "passed" for one in plain):
            return [JudgedRun("wrong-output", Run())]
        language = external(main_of(files, tests[0].case))
        if not language or not language.memory_flags:
            return [JudgedRun("passed", Run())]
        given = {name for test in repeats for name, _ in test.case.files}
        for name in sorted(files.keys() - given):
            if is_source(name, (language.name,)) and (word := evading_word(files[name])):
                return [_unchecked(f"{name} has {word}")]
        ending = [test for test, one in zip(repeats, plain) if not one.run.exceeded]
        # A plain `inline`, or an unset variable, may work only where it is optimised.
        for without in ("", UNOPTIMISED):
            sanitized = [_sanitized(test, language, without) for test in ending]
            checked = self._run_tests(execute, files, sanitized, rules)
            for test, (_, run, _) in zip(ending, checked):
                if run.uncaught in MISTAKES or (run.uncaught == SEGFAULT and run.crashed_at):
                    found = Run(exit_status=1, uncaught=run.uncaught, crashed_at=run.crashed_at)
                    return [JudgedRun("runtime-error", found, test.name)]
            passed = [(x, one.run) for x, one in zip(sanitized, checked) if one.verdict == "passed"]
            if passed:
                doubt = _doubt(execute, files, given, passed)
                return [_unchecked(doubt) if doubt else JudgedRun("passed", Run())]
        return [_unchecked(checked[0].run.exceeded or checked[0].message or checked[0].verdict)]

    def explain(self, test: Test, outcome: JudgedRun, rules: Comparison, to: Explanation) -> None:
        if outcome.verdict == "wrong-output":
            to.say("memory-needs-a-pass")
            return
        to.say("memory-mistake", name=outcome.message)
        to.ending(test, outcome)
        to.given(next(x for x in test.repeats if x.name == outcome.message), even_if_empty=False)


def _doubt(
    execute: Execute,
    files: Mapping[str, bytes],
    given: Collection[str],
    passed: Sequence[tuple[Test, Run]],
) -> str:
    """Say why these runs, which show no mistake, may not have been able to."""
    for test, run in passed:
        if SEARCHED not in run.stderr and not _was_stopped(test.case, run):
            return f"on {test.label} it may leak, but left threads running or ended unseen"
    builds = [test.case._replace(driver=BUILD_ONLY) for test, _ in passed]
    made = {pair for run in run_inputs(execute, files, builds) for pair in run.files}
    for name, content in sorted(made):
        if name.endswith(PREPROCESSED) and (word := evading_word(own_code(content, given))):
            return f"its macros or included files have {word}"
    return ""


def _was_stopped(case: TestInput, run: Run) -> bool:
    """Tell whether the test had seen enough, so that the program never reached its end."""
    has_its_lines = 0 < case.first_lines <= run.stdout.count(b"\n")
    return has_its_lines or (bool(case.typing) and run.stdout.endswith(PAUSE))


def _unchecked(cause: str) -> JudgedRun:
    return JudgedRun("grader-error", Run(), f"the memory could not be checked ({cause})")


def _sanitized(test: Test, language: External, without: str) -> Test:
    case, limits = test.case, test.case.limits
    own = language.lenient(dict(case.flags).get(language.name, language.flags))
    flags = tuple(x for x in (*own, *language.memory_flags) if x not in ("-static", without))
    limits = limits._replace(
        cpu_seconds=SLOWER * limits.cpu_seconds,
        wall_seconds=SLOWER * limits.cpu_seconds + limits.wall,
        memory_mb=LARGER * limits.memory_mb + KEPT_MB,
    )
    return test._replace(case=case._replace(flags=((language.name, flags),), limits=limits))
