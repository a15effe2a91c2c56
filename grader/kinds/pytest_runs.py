"""Run the cases of a pytest file, apart from the program or beside it, and read how each ended."""

from __future__ import annotations

import json
import marshal
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from grader.judge.verdict import failure
from grader.kinds.base import run_inputs
from grader.kinds.habits import ANY, TALKS, withholding
from grader.kinds.prying import top_of
from grader.kinds.pytest_source import imported_names, starred_names
from grader.model.runs import CREDIT, Execute, JudgedRun, Run, TestInput, Verdict

# A student's copy of these would change what pytest collects, or how.
CONFIGURING = ("conftest.py", "__init__.py")
VERDICTS: dict[str, Verdict] = {
    "AssertionError": "wrong-output",
    "Failed": "wrong-output",
    "syntax": "syntax-error",
    "MemoryError": "memory-limit",
}


class Ended(NamedTuple):
    outcome: JudgedRun
    details: Mapping[str, Any] = {}  # as inside/pytest_driver.py noted them

    @property
    def passed(self) -> bool:
        return self.outcome.verdict == "passed"

    @property
    def seen(self) -> list[str]:
        seen = self.details.get("seen")
        return list(map(str, seen)) if isinstance(seen, list) else []


class Trial(NamedTuple):
    """One pytest file and one program."""

    execute: Execute
    files: Mapping[str, bytes]  # the student's
    case: TestInput  # its files are the instructor's
    file: str
    habits: Collection[str] = (ANY,)
    is_students: bool = False  # the test file is, and the program is the instructor's
    is_recorded: bool = False  # whether each case's details are to hold its "calls"

    def run(
        self,
        names: Sequence[str] | None,
        *,
        apart: bool,
        only_list: bool = False,
        first_failure: bool = False,
    ) -> dict[str, Ended]:
        """By name: those named, or all that the file has. One that cannot be collected is named "".

        They share a process, for speed. When a case ends that process, it fails alone: the rest go
        on in a new one. So does a case that meets a limit which earlier ones had used up.
        """
        folder, case, orders = self._laid_out(apart)
        outcomes: dict[str, Ended] = {}
        queue = [names]
        while queue and not (first_failure and not all(one.passed for one in outcomes.values())):
            wanted = queue.pop(0)
            script = marshal.dumps(
                {**orders, "cases": wanted and list(wanted), "list": only_list}, 4
            )
            (run,) = run_inputs(self.execute, folder, [case._replace(script=script)])
            events = _events(run)
            collected = events.get(("collected", ""), {}).get("names")
            if wanted is None:
                wanted = list(map(str, collected)) if isinstance(collected, list) else [""]
                wanted = [""] if ("broken", "") in events else wanted
            if only_list and wanted != [""]:
                listed = events.get(("collected", ""), {}).get("marks", {})
                return {x: Ended(JudgedRun("passed", run), listed.get(x, {})) for x in wanted}
            ended = _ended(events, wanted)
            rest = [name for name in wanted if name not in ended]
            culprit = next((name for name in rest if ("started", name) in events), None)
            if run.exceeded and culprit is None and len(ended) > 1:  # seen only at the end
                queue += [[name] for name in wanted]
                continue
            outcomes.update({} if run.exceeded and culprit is None else ended)
            if culprit and run.exceeded and ended:
                queue.append(rest)
            elif culprit:
                seen = [TALKS] if ("talks", culprit) in events else []
                outcomes[culprit] = Ended(_cut_short(run, {}), {"seen": seen})
                queue += [[name for name in rest if name != culprit]] if rest[1:] else []
            else:
                details = events.get(("broken", ""), {})
                broken = Ended(_cut_short(run, details), details)
                outcomes.update({name: broken for name in wanted if name not in outcomes})
        return outcomes

    def _laid_out(self, apart: bool) -> tuple[dict[str, bytes], TestInput, dict[str, Any]]:
        """Return the folder, which both processes can read, the case and the driver's orders."""
        students = {x: y for x, y in self.files.items() if self.is_students or x not in CONFIGURING}
        instructors = dict(self.case.files)
        source = {**students, **instructors}[self.file]
        given = {
            x: content for x, content in instructors.items() if x.endswith(".py") and x != self.file
        }
        own = {
            x: content
            for x, content in students.items()
            if x.endswith(".py") and x not in instructors
        }
        own.pop(self.file, None)
        if self.is_students:
            unwritten = {name: x for name, x in given.items() if name != "conftest.py"}
            program, helpers = (
                list(unwritten),
                {**own, **{x: given[x] for x in given.keys() - unwritten.keys()}},
            )
        else:
            shared = [
                x for x in given if f"imports-{top_of(x)}" in self.habits or x == self.case.main
            ]
            unwritten, program = {}, [*own, *shared]
            helpers = {name: content for name, content in given.items() if name not in shared}
        hidden = {self.file, *unwritten}
        data = {} if self.is_students else {x: y for x, y in instructors.items() if x[-3:] != ".py"}
        withheld = {name: x for name, x in data.items() if withholding(name) in self.habits}
        instructors.update((name, bytes(len(content))) for name, content in withheld.items())
        case = self.case._replace(
            files=tuple(pair for pair in instructors.items() if pair[0] not in hidden),
            apart=tuple(unwritten.items()) if apart else None,
        )
        orders = {
            "file": self.file,
            "source": source,
            "program": program,
            "helpers": helpers,
            "unwritten": {} if apart else unwritten,
            "has_data": bool(data),
            "withheld": withheld,
            "habits": list(self.habits),
            "is_students": self.is_students,
            "record": self.is_recorded,
            "imports": imported_names(source, self.habits),
            "starred": starred_names(source, self.habits),
        }
        return {x: content for x, content in students.items() if x not in hidden}, case, orders


def _events(run: Run) -> dict[tuple[str, str], dict[str, Any]]:
    events = {}
    for line in run.events:
        try:
            event = json.loads(line)
            events[str(event["event"]), str(event.get("name", ""))] = event
        except (ValueError, TypeError, KeyError, RecursionError):
            continue  # a program beside the test can change how they are written
    return events


def _ended(
    events: Mapping[tuple[str, str], dict[str, Any]], names: Sequence[str]
) -> dict[str, Ended]:
    ended, before = {}, 0.0
    for name in names:
        for outcome in ("passed", "skipped", "failed"):
            if event := events.get((outcome, name)):
                now = event["cpu"] if isinstance(event.get("cpu"), float) else before
                run, before = Run(cpu_seconds=max(0.0, now - before)), now
                judged = (
                    JudgedRun("passed", run)
                    if outcome == "passed"
                    else _failed(run, {"kind": outcome, **event})
                )
                ended[name] = Ended(
                    _scored(judged, event), {**event, "returns": ("returns", name) in events}
                )
    return ended


def _scored(outcome: JudgedRun, event: Mapping[str, Any]) -> JudgedRun:
    """As at Gradescope, a score that the case has set stands whether or not it then fails."""
    score, weight = event.get("score"), event.get("weight")
    if not (isinstance(score, (int, float)) and isinstance(weight, (int, float)) and weight > 0):
        return outcome
    if score >= weight:
        return JudgedRun("passed", outcome.run)
    return JudgedRun("wrong-output", outcome.run, f"{CREDIT}{max(0.0, score / weight)}")


def _failed(run: Run, event: Mapping[str, Any]) -> JudgedRun:
    kind, text = str(event["kind"]), str(event.get("hide_errors") or event.get("text", ""))
    run = run._replace(stderr=text.encode(errors="replace"), exit_status=1, uncaught=kind)
    return JudgedRun(VERDICTS.get(kind, "runtime-error"), run)


def _cut_short(run: Run, broken: Mapping[str, Any]) -> JudgedRun:
    if "kind" in broken and not run.exceeded:
        return _failed(Run(), broken)
    kept = run._replace(stdout=b"", events=(), uncaught=run.uncaught or "exited")
    return JudgedRun(failure(run, 0) or "runtime-error", kept)
