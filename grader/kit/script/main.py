"""Run a student's program on the open tests, and say what is wrong."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from grader.judge.excerpt import visible
from grader.judge.feedback import explain
from grader.judge.messages import LANGUAGES, say
from grader.judge.run_tests import run_tests
from grader.kit.script.folder import Kit, Problem, has_tests, read_kit, read_program
from grader.model.runs import MAIN, Run, TestInput
from grader.sandbox.subprocess_runner import run_in_subprocess

EXPLAINED = 3


def script(path: str, launcher: Sequence[tuple[str, str]]) -> int:
    """As executa-testes.py, which belongs to the tests beside it."""
    own = Path(path).resolve().parent
    folder = own if has_tests(own) or not has_tests(Path.cwd()) else Path.cwd()
    command = f"{'py' if os.name == 'nt' else 'python3'} {Path(path).name}"
    check = SelfCheck(command, launcher)
    status = check.main(sys.argv[1:], folder, lambda: read_kit(folder))
    if _double_clicked():
        with suppress(EOFError, KeyboardInterrupt):
            input(say(check.language, "press-enter"))
    return status


class SelfCheck:
    def __init__(self, command: str, launcher: Sequence[tuple[str, str]]) -> None:
        self.command, self.launcher = command, launcher
        self.language = "pt-BR"

    def main(self, arguments: Sequence[str], home: Path, load: Callable[[], Kit]) -> int:
        """0 only if every test that was run passed. `home` is where main.py is expected."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace", line_buffering=True)
        words = [
            part for word in arguments for part in (word.split("=") if word[:2] == "--" else [word])
        ]
        chosen = words.pop(words.index("--lang") + 1) if "--lang" in words[:-1] else ""
        asked = next((one for one in LANGUAGES if one[:2] == chosen[:2].lower()), None)
        self.language = asked or self.language
        flags = {word for word in words if word.startswith("-")}
        try:
            kit = load()
            self.language = asked or kit.language
            if flags - {"--all", "--lang", "--test", "-t"}:
                raise Problem("usage", command=self.command)
            return self._check(kit, [w for w in words if w not in flags], home, "--all" in flags)
        except Problem as problem:
            if flags & {"-h", "--help"}:
                print(say(self.language, "usage", command=self.command))
                return 0
            print(say(self.language, problem.key, **problem.values), file=sys.stderr)
            others = [p.name for p in home.glob("*.py*") if not p.name.startswith("executa-testes")]
            if problem.key == "no-program" and others:
                names = ", ".join(sorted(others)[:5])
                print(say(self.language, "found-instead", names=names), file=sys.stderr)
        except OSError as error:
            print(error, file=sys.stderr)
        except KeyboardInterrupt:
            return 130
        return 2

    def _check(self, kit: Kit, words: list[str], home: Path, explain_all: bool) -> int:
        programs = [word for word in words if word.lower().endswith(".py")]
        default = home / MAIN if (home / MAIN).exists() or not Path(MAIN).exists() else Path(MAIN)
        files, left_out = read_program(Path(programs[0]) if programs else default, kit)
        if left_out is None:
            print(say(self.language, "crowded"))
        elif left_out:
            print(visible(say(self.language, "left-out", names=", ".join(left_out[:5]))))
        numbers = [_number(kit, word) for word in words if word not in programs]
        tests = [(n, test) for n, test in enumerate(kit.tests, 1) if not numbers or n in numbers]

        def execute(program: Mapping[str, bytes], cases: Sequence[TestInput]) -> list[Run]:
            return [
                run_in_subprocess(
                    sys.executable, self.launcher, program, case, packages=kit.packages, refuse=True
                )
                for case in cases
            ]

        failed: list[int] = []
        told: list[list[str]] = []
        for number, test in tests:
            (outcome,) = run_tests(execute, files, [test], kit.rules)
            verdict = say(self.language, outcome.verdict)
            print(visible(say(self.language, "test", number=number, verdict=verdict)))
            if outcome.verdict != "passed":
                failed.append(number)
                lines = explain(test, outcome, kit.rules, files[MAIN], self.language, bool(numbers))
                if lines not in told and (explain_all or len(told) < EXPLAINED):
                    told.append(lines)
                    print(*lines, "", sep="\n")
        print("\n" + say(self.language, "total", passed=len(tests) - len(failed), total=len(tests)))
        if len(failed) > len(told):
            print(say(self.language, "see-more", command=self.command, number=failed[-1]))
        if kit.closed != 0:
            print(
                say(
                    self.language,
                    "closed-not-run" if kit.closed else "closed-may-exist",
                    count=kit.closed,
                )
            )
        return 1 if failed else 0


def _number(kit: Kit, word: str) -> int:
    for number, test in enumerate(kit.tests, 1):
        if word.lstrip("0") == str(number) or word in (test.name, f"{test.name}.in"):
            return number
    raise Problem("no-such-test", name=word, count=len(kit.tests))


def _double_clicked() -> bool:
    """Then the console vanishes as soon as we end. Explorer gives a full path; cmd sets PROMPT."""
    typed_in = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
    return (
        os.name == "nt" and typed_in and os.path.isabs(sys.argv[0]) and "PROMPT" not in os.environ
    )
