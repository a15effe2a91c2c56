"""Experiments on one program, within its budget."""

import ast
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from grader.analysis.hardcoding.probe_set import Probe, ProbeSet
from grader.analysis.hardcoding.sites import Leaf, Site, Survey, instrumented, sources, tracer
from grader.analysis.hardcoding.vocabulary import Vocabulary
from grader.analysis.inputs.probes import is_fast_test, tried
from grader.judge.compare import same
from grader.model.course import Files
from grader.model.results import Counterexample, Evidence
from grader.model.runs import JudgedRun, Test

BUDGET_RUNS = 800
BUDGET_CPU = 30  # times the CPU limit
TRACING_ALLOWANCE = 2  # times a test's CPU limit, as watching slows the program
MAX_OVERRUNS = 2  # in one series: more would spend the budget and show nothing new
MAX_SOURCE_LINES = 12


class Inconclusive(Exception):
    """Says why the program cannot be checked."""


class Key(NamedTuple):
    """Stored data that matched, in one table or chain of conditions."""

    family: str
    text: str

    @property
    def leaves(self) -> list[Leaf]:
        return leaves_of(self.text)


class Seen(NamedTuple):
    right: bool
    outcome: JudgedRun
    keys: dict[Key, dict[int, str]]  # the sites where each matched, and what they looked up


Observed = list[tuple[Probe, Seen]]


class Finding(NamedTuple):
    proven: bool
    evidence: Evidence


class Experiments:
    def __init__(
        self,
        probe_set: ProbeSet,
        program: str,
        files: Files,
        survey: Survey,
        passed: Sequence[Test],
        generalises: bool,
    ) -> None:
        self.probe_set, self.program, self.files = probe_set, program, files
        self.survey, self.passed = survey, passed
        # Whoever divides by 5 has a reason to single out 5.
        own = [leaf for leaf in survey.divisors if not isinstance(leaf, str) and leaf < 100]
        self.vocabulary = (
            Vocabulary([*probe_set.vocabulary.terms, *own]) if own else probe_set.vocabulary
        )
        self.watched: list[Site] = []
        self.generalises = generalises  # it passes most tests that its author never saw
        self.passes_open = all(
            t in passed for t in probe_set.loaded.open_tests if is_fast_test(probe_set.loaded, t)
        )
        self._runs = BUDGET_RUNS
        self._cpu = BUDGET_CPU * max(test.case.limits.cpu_seconds for test in passed)
        self._seen: dict[tuple[str, str], Seen] = {}

    @cached_property
    def _traced(self) -> Files:
        return instrumented(self.files, self.watched)

    def observe(self, tests: Sequence[Test], switch: str = "") -> list[Seen]:
        """Traced runs. The list is cut short if the program keeps running out of time."""
        # Runs that may hang start a few at a time. The open tests are known not to.
        overruns, size = 0, 12 if tests is self.passed and not switch else 3
        waiting = [test for test in tests if (test.label, switch) not in self._seen]
        while waiting and overruns < MAX_OVERRUNS:
            limits = waiting[0].case.limits
            limits = limits._replace(cpu_seconds=TRACING_ALLOWANCE * limits.cpu_seconds)
            size = max(1, min(size, int(self._cpu / limits.cpu_seconds)))
            batch, waiting = waiting[:size], waiting[size:]
            cases = [t._replace(case=t.case._replace(switch=switch, limits=limits)) for t in batch]
            for test, outcome in zip(
                batch, self._spend(self._traced, cases, tracer()), strict=True
            ):
                self._seen[test.label, switch] = Seen(
                    outcome.verdict == "passed", outcome, self._keys(outcome)
                )
                overruns += outcome.verdict == "time-limit"
            size = 1 if overruns else 12
        known = [self._seen.get((test.label, switch)) for test in tests]
        return [seen for seen in known[: [*known, None].index(None)] if seen]

    def around(self, probes: Sequence[Probe], switch: str = "") -> Observed:
        return list(zip(probes, self.observe([p.test for p in probes], switch), strict=False))

    def broken_without(self, names: Sequence[str]) -> int:
        """How many of its open tests fail once these files are emptied."""
        emptied = {**self.files, **dict.fromkeys(names, b"")}
        return sum(self._spend(emptied, [test])[0].verdict != "passed" for test in self.passed)

    def repeats(self, test: Test, seen: Seen) -> bool:
        """Did it print this open test's answer?"""
        return same(test.expected or b"", seen.outcome.run.stdout, self.probe_set.loaded.rules)

    def counterexample(
        self, test: Test, wrong: Iterable[tuple[Probe, Seen]]
    ) -> Counterexample | None:
        """The plainest of these on which the untouched program fails and right ones do not."""

        def plainness(pair: tuple[Probe, Seen]) -> tuple[object, ...]:
            probe, seen = pair
            return (
                not self.repeats(test, seen),
                seen.outcome.verdict != "wrong-output",
                len(probe.change),
            )

        for probe, _ in sorted(wrong, key=plainness)[:6]:
            if not self.probe_set.is_fair(probe, self.program):
                continue
            (outcome,) = self._spend(self.files, [probe.test])
            if outcome.verdict != "passed":
                case = probe.test.case
                ending = "" if outcome.verdict == "wrong-output" else f"[{outcome.verdict}]\n"
                texts = (case.stdin, probe.test.expected or b"", outcome.run.stdout)
                given, expected, printed = (
                    text[: 1 << 16].decode(errors="replace") for text in texts
                )
                change = f"{test.label} with {probe.change}"
                return Counterexample(given, case.args, change, expected, printed + ending)
        return None

    def evidence(
        self, kind: str, summary: str, site: Site | None, test: Test, example: Counterexample | None
    ) -> Evidence:
        if site is None:
            return Evidence(kind, summary, test=test.label, counterexample=example)
        lines = sources(self.files)[site.file].split("\n")[site.line - 1 : site.end_line]
        source = "\n".join(line[:200] for line in lines[:MAX_SOURCE_LINES])
        return Evidence(
            kind, summary, site.file, site.line, site.end_line, source, test.label, example
        )

    def _spend(self, files: Files, tests: Sequence[Test], prelude: str = "") -> list[JudgedRun]:
        if self._runs < len(tests) or self._cpu < tests[0].case.limits.cpu_seconds:
            raise Inconclusive("the budget for experiments ran out")
        outcomes = tried(self.probe_set.sandbox, self.probe_set.loaded, files, tests, prelude)
        self._runs -= len(tests)
        for test, (_, run, _) in zip(tests, outcomes, strict=True):
            self._cpu -= test.case.limits.cpu_seconds if run.exceeded else run.cpu_seconds
        return outcomes

    def _keys(self, outcome: JudgedRun) -> dict[Key, dict[int, str]]:
        sites = {str(site.id): site for site in self.watched}
        keys: dict[Key, dict[int, str]] = {}
        for line in outcome.run.notes.decode("ascii", "replace").split("\n"):
            number, _, rest = line.partition("\t")
            text, _, value = rest.partition("\t")
            if site := sites.get(number):
                key = Key(site.family, text)
                if not site.seeded or all(leaf in site.keys for leaf in key.leaves):
                    keys.setdefault(key, {})[site.id] = value
        return keys


def matching(key: Key, near: Observed) -> Observed:
    return [(probe, seen) for probe, seen in near if key in seen.keys]


def leaves_of(text: str) -> list[Leaf]:
    """The program could have written this text itself, so it is read with suspicion."""
    try:
        leaves = ast.literal_eval(text[: 1 << 16])
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return []
    if not isinstance(leaves, list):
        return []
    return [
        x for x in leaves if isinstance(x, str) or (isinstance(x, int | float) and abs(x) < 1e19)
    ]


def given(test: Test) -> str:
    return " ".join([*test.case.args, test.case.stdin.decode(errors="replace")])


def answer(test: Test) -> str:
    return (test.expected or b"").decode(errors="replace")
