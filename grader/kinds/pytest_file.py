"""test_NAME.py: a pytest or unittest file. Each of its cases is one test."""

from __future__ import annotations

import ast
import json
import re
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from grader.judge.excerpt import text_lines
from grader.judge.feedback import Explanation
from grader.judge.hints import hint, hint_on_exception
from grader.judge.verdict import failure
from grader.kinds.base import Kind, ReferenceFails, Unusable, run_inputs
from grader.model.runs import Comparison, Execute, JudgedRun, Run, Test, TestInput, Verdict

# A student's copy of these would change what pytest collects, or how.
CONFIGURING = ("conftest.py", "__init__.py")
VERDICTS: dict[str, Verdict] = {
    "AssertionError": "wrong-output",
    "Failed": "wrong-output",
    "syntax": "syntax-error",
    "MemoryError": "memory-limit",
}


class PytestFile(Kind):
    name = "pytest"
    suffixes = ("py",)

    def read(self, test: Test, content: Mapping[str, bytes]) -> Test:
        file, source = f"{test.name}.py", content["py"]
        if not re.fullmatch(r"test_\w+|\w+_test", test.name):
            raise Unusable(
                "is not named test_NAME.py. If tests import it, move it to the reference's given/."
            )
        try:
            imported_names(source)
        except (SyntaxError, ValueError) as error:
            raise Unusable(
                f"(line {getattr(error, 'lineno', 1)}) is not Python: {error.args[0]}."
            ) from None
        case = test.case._replace(
            driver="pytest_driver", files=(*test.case.files, (file, source)), outputs=()
        )
        fresh = test.expected is not None and test.expected.startswith(_heading(source))
        return test._replace(
            case=case, source=source, expected=test.expected if fresh else None, outputs=()
        )

    def write(self, test: Test) -> dict[str, bytes]:
        return {"py": test.source}

    def cases(self, test: Test) -> list[Test]:
        return [test._replace(name=f"{test.stem}::{name}") for name in _names(test)] or [test]

    def answer(self, execute: Execute, reference: Mapping[str, bytes], test: Test) -> Test:
        """The list of its cases, less those that the reference skips, if there is one."""
        if reference:
            outcomes = run_cases(execute, reference, test.case, f"{test.stem}.py", None)
        else:
            empty = {test.case.main: b""}
            outcomes = run_cases(execute, empty, test.case, f"{test.stem}.py", None, only_list=True)
        for outcome in outcomes.values():
            if outcome.verdict != "passed" and outcome.run.uncaught != "skipped":
                raise ReferenceFails(outcome)
        names = [name for name, outcome in outcomes.items() if outcome.verdict == "passed"]
        if not names:
            raise Unusable("has no test that runs. Name each function test_SOMETHING.")
        return test._replace(
            expected=_heading(test.source) + "".join(f"{n}\n" for n in names).encode()
        )

    def run(
        self, execute: Execute, files: Mapping[str, bytes], tests: Sequence[Test], rules: Comparison
    ) -> list[JudgedRun]:
        """A file is always run whole, since its cases may depend on those before them."""
        outcomes = {}
        for key, test in {(test.suite, test.stem): test for test in tests}.items():
            outcomes[key] = run_cases(execute, files, test.case, f"{test.stem}.py", _names(test))
        return [outcomes[one.suite, one.stem][one.name.partition("::")[2]] for one in tests]

    def explain(self, test: Test, outcome: JudgedRun, rules: Comparison, to: Explanation) -> None:
        run = outcome.run
        if outcome.verdict != "syntax-error":
            to.say("pytest-case", name=test.name.replace("::", ".py::", 1))
        if outcome.verdict == "wrong-output":
            to.wrapped("errors", text_lines(run.stderr))
        else:
            to.ending(test, outcome)
        last_line = run.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        kind, _, message = last_line.replace("Failed: ", "", 1).partition(": ")
        in_program = f'"{to.main}"'.encode() in run.stderr
        key, values = hint_on_exception(kind, message, in_program, to.source)
        if run.uncaught == "EOFError" and b"in <module>" in run.stderr:
            key = "hint-input-on-import"
        elif re.search(rb"assert None ==|== None\n|: None != ", run.stderr):
            key = "hint-no-return"
        elif not key and outcome.verdict != "wrong-output":
            key = hint(test, outcome, rules, to.source)
        to.hint(key, **values)


def run_cases(
    execute: Execute,
    files: Mapping[str, bytes],
    case: TestInput,
    file: str,
    names: Sequence[str] | None,
    *,
    only_list: bool = False,
    first_failure: bool = False,
) -> dict[str, JudgedRun]:
    """By name: those named, or all that the file has. One that cannot be collected is named "".

    They share a process, for speed. When a case ends that process, it fails alone: the rest go on
    in a new one. A case that meets a limit which earlier ones had used up is given a new one too.
    """
    files = {name: content for name, content in files.items() if name not in CONFIGURING}
    try:
        imports = imported_names({**files, **dict(case.files)}[file])
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # a student's: pytest will say
        imports = {}
    outcomes: dict[str, JudgedRun] = {}
    queue = [names]
    while queue and not (
        first_failure and any(one.verdict != "passed" for one in outcomes.values())
    ):
        wanted = queue.pop(0)
        orders = {"file": file, "cases": wanted, "imports": imports, "list": only_list}
        (run,) = run_inputs(execute, files, [case._replace(script=json.dumps(orders).encode())])
        events = _events(run)
        collected = events.get(("collected", ""), {}).get("names")
        if wanted is None:
            wanted = list(map(str, collected)) if isinstance(collected, list) else [""]
            wanted = [""] if ("broken", "") in events else wanted
        if only_list and wanted != [""]:
            return dict.fromkeys(wanted, JudgedRun("passed", run))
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
            outcomes[culprit] = _cut_short(run, {})
            queue += [[name for name in rest if name != culprit]] if rest[1:] else []
        else:
            broken = _cut_short(run, events.get(("broken", ""), {}))
            outcomes.update({name: broken for name in wanted if name not in outcomes})
    return outcomes


@lru_cache(64)
def imported_names(source: bytes) -> dict[str, list[str]]:
    """What a test file takes with `from module import name`, by module."""
    found: dict[str, list[str]] = {}
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom) and node.module:
            found.setdefault(node.module, []).extend(
                one.name for one in node.names if one.name != "*"
            )
    return found


def _heading(source: bytes) -> bytes:
    return f"# The cases of the file whose checksum is {zlib.crc32(source):08x}.\n".encode()


def _names(test: Test) -> list[str]:
    return (test.expected or b"").decode().split("\n")[1:-1]


def _events(run: Run) -> dict[tuple[str, str], dict[str, Any]]:
    events = {}
    for line in re.findall(rb"\npytest (.*)\n", run.notes):
        try:
            event = json.loads(line)
            events[str(event["event"]), str(event.get("name", ""))] = event
        except (ValueError, TypeError, KeyError, RecursionError):
            continue  # the program can write there too
    return events


def _ended(
    events: Mapping[tuple[str, str], dict[str, Any]], names: Sequence[str]
) -> dict[str, JudgedRun]:
    ended, before = {}, 0.0
    for name in names:
        for outcome in ("passed", "skipped", "failed"):
            if event := events.get((outcome, name)):
                now = event["cpu"] if isinstance(event.get("cpu"), float) else before
                run, before = Run(cpu_seconds=max(0.0, now - before)), now
                ended[name] = (
                    JudgedRun("passed", run)
                    if outcome == "passed"
                    else _failed(run, {"kind": outcome, **event})
                )
    return ended


def _failed(run: Run, event: Mapping[str, Any]) -> JudgedRun:
    kind, text = str(event["kind"]), str(event.get("text", ""))
    notes = f"\nuncaught {kind}\n".encode(errors="replace")
    run = run._replace(stderr=text.encode(errors="replace"), exit_status=1, notes=notes)
    return JudgedRun(VERDICTS.get(kind, "runtime-error"), run)


def _cut_short(run: Run, broken: Mapping[str, Any]) -> JudgedRun:
    if "kind" in broken and not run.exceeded:
        return _failed(Run(), broken)
    notes = run.notes if run.uncaught else b"\nuncaught exited\n"
    return JudgedRun(
        failure(run, 0) or "runtime-error", run._replace(stdout=b"", notes=notes[-200:])
    )
