"""What each test is worth, and the points that a program's verdicts earn."""

from collections.abc import Collection, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from grader.model.course import Assignment, LoadedAssignment, Part
from grader.model.errors import UsageError
from grader.model.results import Result, TestResult
from grader.model.runs import CREDIT, Test

DIGITS = 9  # so that thirds of a point add up to the point


class Tally(NamedTuple):
    points: float
    max_points: float
    parts: tuple[tuple[str, float, float], ...]  # each with its points, of how many


def with_points(assignment: Assignment, tests: Sequence[Test]) -> tuple[Test, ...]:
    """The tests of a part share its points, in proportion to their own."""
    place, found = f"config.yaml: assignments.{assignment.id}", list(tests)
    if any(test.expected is None for test in tests):
        return tuple(tests)  # the cases of a pytest file may not be known yet
    for part in assignment.parts:
        members = [at for at, test in enumerate(tests) if _is_in(part, test)]
        for pattern in part.tests:
            if not any(_matches(pattern, tests[at]) for at in members):
                known = ", ".join(test.label for test in tests[:3])
                raise UsageError(
                    f"{place}.parts.{part.name}: {pattern} matches no test. "
                    f"They have names such as {known}."
                )
        total = sum(tests[at].points for at in members)
        for at in members:
            if other := found[at].part:
                raise UsageError(
                    f"{place}.parts: {tests[at].label} is in {other} and in {part.name}. "
                    "Keep it in one."
                )
            share = tests[at].points / total if total else 1 / len(members)
            points = tests[at].points if part.points is None else part.points * share
            found[at] = tests[at]._replace(points=points, part=part.name)
    if found and not any(test.points for test in found):
        raise UsageError(f"{place}: no test is worth any points.")
    return tuple(found)


def tally(
    loaded: LoadedAssignment, passed: Collection[str], credits: Mapping[str, float] | None = None
) -> Tally:
    """`passed` holds labels, and `credits` the share that a failed test earns, by its label."""
    shares = {**(credits or {}), **dict.fromkeys(passed, 1.0)}
    lost = {test.part for test in loaded.tests if test.label not in passed}
    lost &= {part.name for part in loaded.assignment.parts if part.all_or_nothing}

    def of(tests: Sequence[Test]) -> tuple[float, float]:
        earned = sum(x.points * shares.get(x.label, 0) for x in tests if x.part not in lost)
        return round(earned, DIGITS), round(sum(one.points for one in tests), DIGITS)

    parts = [
        (part.name, *of([test for test in loaded.tests if test.part == part.name]))
        for part in loaded.assignment.parts
    ]
    return Tally(*of(loaded.tests), tuple(parts))


def result_of(loaded: LoadedAssignment, suites: str, checks: Sequence[TestResult]) -> Result:
    """`checks` holds a verdict for each of the assignment's, and `suites` is their digest."""
    tests = tuple(checks[: len(loaded.tests)])
    passed = {test.label for test in tests if test.verdict == "passed"}
    credits = {
        test.label: float(test.cause.removeprefix(CREDIT))
        for test in tests
        if test.verdict == "wrong-output" and test.cause.startswith(CREDIT)
    }
    return Result(
        suites, tests, *tally(loaded, passed, credits), checks[-1] if loaded.rule_check else None
    )


def _is_in(part: Part, test: Test) -> bool:
    return any(_matches(pattern, test) for pattern in part.tests)


def _matches(pattern: str, test: Test) -> bool:
    """By its name, its file's or its case's, with or without its suite."""
    pattern = (
        pattern.replace(".py::", "::")
        .removesuffix(".py")
        .removesuffix(".calls")
        .removesuffix(".in")
    )
    names = (
        test.name,
        test.stem,
        test.name.partition("[")[0],
        test.name.rpartition("::")[2].partition("[")[0],
    )
    return any(
        one == pattern or fnmatchcase(one, pattern)
        for name in names
        for one in (name, f"{test.suite}/{name}")
    )
