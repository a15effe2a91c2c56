"""What the experiments on a whole class share: near inputs, their answers, and a panel."""

import threading
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from grader.analysis.hardcoding.vocabulary import Vocabulary
from grader.analysis.inputs.near import NearInputs
from grader.analysis.inputs.probes import answered, generated, tried
from grader.judge.compare import same
from grader.model.course import Files, LoadedAssignment
from grader.model.runs import Test
from grader.sandbox.contract import Sandbox

Value = TypeVar("Value")

NEAR, WIDER = 24, 120  # inputs around each open test, at first and when those prove nothing
FEW_ANSWERS_FACTOR = 3
GENERATED = 12
REFERENCE_BUDGET = 15  # times the CPU limit, for each of those two sets


class Probe(NamedTuple):
    test: Test
    change: str
    differs: bool  # is its answer other than the open test's?


class ProbeSet:
    """Everything is worked out on first use, so a class of plain programs costs nothing."""

    def __init__(
        self,
        sandbox: Sandbox,
        loaded: LoadedAssignment,
        vocabulary: Vocabulary,
        panel: Mapping[str, Files],
    ) -> None:
        self.sandbox, self.loaded, self.vocabulary = sandbox, loaded, vocabulary
        self._panel = panel
        self._lock = threading.Lock()
        self._locks: dict[object, threading.Lock] = {}
        self._values: dict[object, Any] = {}

    def near(self, test: Test) -> list[Probe]:
        return self._once(("near", test.name), lambda: self._probes(test, 0, NEAR))

    def wider(self, test: Test) -> list[Probe]:
        return self._once(("wider", test.name), lambda: self._probes(test, NEAR, WIDER))

    @property
    def has_panel(self) -> bool:
        return bool(self._panel)

    def is_fair(self, probe: Probe, accused: str) -> bool:
        """The reference may accept an input that breaks the statement. Right programs then part."""

        def agreement() -> dict[str, bool]:
            return {
                program: tried(self.sandbox, self.loaded, files, [probe.test])[0].verdict
                == "passed"
                for program, files in self._panel.items()
            }

        votes = [vote for who, vote in self._once(probe.test, agreement).items() if who != accused]
        return 2 * sum(votes) >= len(votes)

    def _probes(self, test: Test, skip: int, count: int) -> list[Probe]:
        # Where most changes give the same few answers, more are tried and the rarer ones kept.
        answers = {one.expected for one in self.loaded.open_tests}
        plenty = FEW_ANSWERS_FACTOR if 2 * len(answers) <= len(self.loaded.open_tests) else 1
        cases = self._once("shape", self._learn).around(test.case, (skip + count) * plenty)
        known = {one.case for one in self.loaded.tests}
        changes = {
            case: change for case, change in list(cases)[skip * plenty :] if case not in known
        }
        asked = [
            test._replace(name=f"{test.name}+{skip}+{n}", case=c) for n, c in enumerate(changes)
        ]
        budget = REFERENCE_BUDGET * test.case.limits.cpu_seconds
        ranked, seen = [], Counter[bytes | None]()
        for one in answered(self.sandbox, self.loaded, asked, budget):
            seen[one.expected] += 1
            differs = not same(test.expected or b"", one.expected or b"", self.loaded.rules)
            ranked.append((seen[one.expected], Probe(one, changes[one.case], differs)))
        return [probe for _, probe in sorted(ranked, key=lambda pair: pair[0])[:count]]

    def _learn(self) -> NearInputs:
        # Never from closed tests: a counterexample may be shown to the student.
        examples = [test.case for test in self.loaded.open_tests if not test.exit_status]
        return NearInputs(examples + generated(self.sandbox, self.loaded, GENERATED))

    def _once(self, key: object, work: Callable[[], Value]) -> Value:
        with self._lock:
            lock = self._locks.setdefault(key, threading.Lock())
        with lock:
            if key not in self._values:
                self._values[key] = work()
            value: Value = self._values[key]
            return value
