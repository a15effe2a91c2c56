"""NameTest.java: a JUnit 4 or 5 class. Each of its cases is one test."""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from grader.judge.excerpt import text_lines
from grader.judge.feedback import Explanation
from grader.kinds.base import Kind, ReferenceFails, Unusable
from grader.kinds.habits import for_the_instructor
from grader.kinds.junit_builds import Need, build, tricks, what_is_lacking
from grader.kinds.junit_runs import ABSENT, EXITED, LATE, SKIPPED, Cases
from grader.languages.class_files import Member
from grader.languages.java import JAVA
from grader.languages.junit import is_a_test_class, runner_for
from grader.model.runs import LACKS, Comparison, Execute, JudgedRun, Test

# With these, a program could configure JUnit or add to it.
FOR_JUNIT = re.compile(r"(?i)META-INF/|junit-platform\.properties")
STEP = re.compile(r"\[(?!engine:|class:)[\w-]+:(#?)([^(\]]*)[^\]]*\]")  # of an id in JUnit 5


class Known(NamedTuple):
    """What the reference has shown of a class."""

    ids: dict[str, str]  # by the cases' names
    needs: list[Need]
    libraries: list[str]
    habits: list[str]


class JUnit(Kind):
    name = "junit"
    suffixes = ("java",)
    language = JAVA.name
    has_cases = True

    def read(self, test: Test, content: Mapping[str, bytes]) -> Test:
        source = content["java"]
        if not is_a_test_class(f"{test.name}.java", source):
            raise Unusable(
                "is not a JUnit class named NameTest. If tests use it, move it to the reference's "
                "given/."
            )
        if test.name not in JAVA.declared(source):
            raise Unusable(f"has no class named {test.name}.")
        is_fresh = (test.expected or b"").startswith(_heading(source))
        case = test.case._replace(driver=self.name, outputs=(), args=(), first_lines=0)
        expected = test.expected if is_fresh else None
        return test._replace(case=case, source=source, expected=expected, outputs=())

    def write(self, test: Test) -> dict[str, bytes]:
        return {"java": test.source}

    def cases(self, test: Test) -> list[Test]:
        names = _known(test.expected).ids if test.expected else ()
        return [test._replace(name=f"{test.stem}::{name}") for name in names] or [test]

    def answer(self, execute: Execute, reference: Mapping[str, bytes], test: Test) -> Test:
        cases = _cases(execute, reference, test)
        built = build(cases)
        if built.run.uncaught:
            raise ReferenceFails(JudgedRun("compile-error", built.run))
        limits = cases.case.limits
        roomy = limits._replace(cpu_seconds=60 * limits.cpu_seconds, wall_seconds=60 * limits.wall)
        outcomes = cases._replace(case=cases.case._replace(limits=roomy)).as_they_come()
        ids: dict[str, str] = {}
        for one, outcome in outcomes.items():
            if outcome.verdict == "passed":
                ids[_name(one) + "'" * (_name(one) in ids)] = one
            elif outcome.run.uncaught != SKIPPED:
                said = f"{_name(one) or test.stem}: ".encode() + outcome.run.stderr
                raise ReferenceFails(outcome._replace(run=outcome.run._replace(stderr=said)))
        if not ids:
            raise Unusable("has no test that runs. Put @Test above each of its methods.")
        libraries = built.libraries()
        known = Known(ids, built.needs(), libraries, sorted(tricks(cases, built, libraries)))
        lines = (f"{field}: {json.dumps(value)}\n" for field, value in known._asdict().items())
        return test._replace(expected=_heading(test.source) + "".join(lines).encode())

    def run(
        self, execute: Execute, files: Mapping[str, bytes], tests: Sequence[Test], rules: Comparison
    ) -> list[JudgedRun]:
        """A class is always run whole, since its cases may depend on those before them."""
        classes = {(test.suite, test.stem): test for test in tests}
        outcomes = {key: _outcomes(execute, files, test) for key, test in classes.items()}
        return [outcomes[x.suite, x.stem][x.name.partition("::")[2]] for x in tests]

    def explain(self, test: Test, outcome: JudgedRun, rules: Comparison, to: Explanation) -> None:
        run = outcome.run
        if outcome.message.startswith(LACKS):
            to.say("lacks", names=outcome.message[len(LACKS) :])
            return
        if outcome.verdict != "compile-error":
            to.say("pytest-case", name=test.name.replace("::", "."))
        if run.uncaught in (SKIPPED, EXITED, LATE, ABSENT):
            to.say(f"junit-{run.uncaught}")
        elif outcome.verdict == "wrong-output":
            to.wrapped("errors", text_lines(run.stderr or b"AssertionError"))
        else:
            to.ending(test, outcome)


def _cases(execute: Execute, files: Mapping[str, bytes], test: Test) -> Cases:
    """The student's own copy of the class is no part of the program."""
    main, case = f"{test.stem}.java", test.case
    own = {
        x: y
        for x, y in files.items()
        if not FOR_JUNIT.match(x) and not f"/{x}".endswith(f"/{main}")
    }
    runner = runner_for(test.source).encode()
    return Cases(
        execute,
        own,
        case._replace(main=main, files=(*case.files, (main, test.source)), script=runner),
    )


def _outcomes(execute: Execute, files: Mapping[str, bytes], test: Test) -> dict[str, JudgedRun]:
    cases, known = _cases(execute, files, test), _known(test.expected or b"")
    built = build(cases)
    if built.run.uncaught:
        lacking, alone = what_is_lacking(cases, known.needs, built.run.stderr)
        run = alone if alone.uncaught else built.run
        message = LACKS + "; ".join(lacking) if lacking else ""
        return dict.fromkeys(known.ids, JudgedRun("compile-error", run, message))
    ended = cases.run(list(known.ids.values()))
    outcomes = {name: ended[one] for name, one in known.ids.items()}
    passed = [name for name, outcome in outcomes.items() if outcome.verdict == "passed"]
    if passed and (doubts := tricks(cases, built, known.libraries).difference(known.habits)):
        doubted = for_the_instructor(f"it runs beside the test, and uses {min(doubts)}")
        outcomes.update(dict.fromkeys(passed, doubted))
    return outcomes


def _name(case_id: str) -> str:
    """Return a name such as Inner.adds[2]. The ids of JUnit 4 are such names already."""
    steps = (
        f"[{name}]" if is_a_number else f".{name}" for is_a_number, name in STEP.findall(case_id)
    )
    return "".join(steps)[1:] if case_id.startswith("[") else case_id


def _heading(source: bytes) -> bytes:
    return f"# The cases of the class whose checksum is {zlib.crc32(source):08x}.\n".encode()


@lru_cache(64)
def _known(expected: bytes) -> Known:
    lines = expected.decode().splitlines()[1:]
    ids, needs, libraries, habits = (json.loads(line.partition(": ")[2]) for line in lines)
    return Known(ids, [Need(Member(*x), is_static) for x, is_static in needs], libraries, habits)
