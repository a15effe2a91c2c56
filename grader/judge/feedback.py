"""The parts from which a failed test is explained, alike in the kit, the terminal and the pages."""

from __future__ import annotations

import shlex
import textwrap

from grader.judge.compare import Place, first_difference, lines_of
from grader.judge.excerpt import HEIGHT, WIDTH, excerpt, excerpts, text_lines, visible
from grader.judge.verdict import wrong_file
from grader.languages.registry import compiled, is_source
from grader.locales import catalogue, say
from grader.model.runs import NONZERO, Comparison, JudgedRun, Run, Test, as_saved

MAX_LINE = 5 * WIDTH
MAX_FILES_SHOWN = 2


class Explanation:
    """Its lines are safe to print."""

    def __init__(self, main: str, source: bytes, language: str, whole: bool) -> None:
        """`source` is that of the student's program, whose name is `main`."""
        self.main, self.source, self.language, self.whole = main, source, language, whole
        self.lines: list[str] = []

    def words(self, key: str, **values: object) -> str:
        return say(self.language, key, **values)

    def sentence(self, text: str) -> None:
        self.lines += textwrap.wrap(visible(text), WIDTH)

    def say(self, key: str, **values: object) -> None:
        self.sentence(self.words(key, **values))

    def hint(self, key: str | None, **values: object) -> None:
        if key:
            self.say("hint", text=self.words(key, **values))

    def block(self, title: str, text: list[str]) -> None:
        self.lines += [self.words(title), *excerpt(text, self.language, whole=self.whole)]

    def wrapped(self, title: str, text: list[str]) -> None:
        """The last lines, with long ones folded instead of cut."""
        self.lines.append(self.words(title))
        self._folded(text[-HEIGHT:])

    def _folded(self, text: list[str]) -> None:
        for line in text:
            line = visible(line[:MAX_LINE]) + ("..." if line[MAX_LINE:] else "")
            self.lines += [line[at : at + WIDTH] for at in range(0, len(line), WIDTH)]

    def given(self, test: Test, *, even_if_empty: bool) -> None:
        if test.case.args:
            self.say("arguments", text=shlex.join(test.case.args))
        data = [pair for pair in test.case.files if not is_source(pair[0]) and pair[0][-1] != "/"]
        for name, content in data[-MAX_FILES_SHOWN:]:  # the test's own come last
            if b"\0" not in content:
                self.say("file", name=name)
                self.lines += excerpt(text_lines(content[: 1 << 16]), self.language)
        if test.case.stdin or even_if_empty:
            self.block("input", text_lines(test.case.stdin))

    def difference(
        self, expected: bytes, got: bytes, rules: Comparison, title: str = "printed"
    ) -> None:
        places = first_difference(expected, got, rules)
        texts = lines_of(expected, rules), lines_of(got, rules)
        wanted, came = excerpts(texts, self.language, places, whole=self.whole)
        self.lines += [self.words("expected"), *wanted, self.words(title), *came]
        found = [self._what_is_at(*pair, rules) for pair in zip(texts, places)]
        where = {"line": places[1].line + 1, "column": places[1].column + 1}
        self.say("difference", **where, expected=found[0], printed=found[1])

    def wrong_file(self, test: Test, run: Run, rules: Comparison) -> None:
        name = wrong_file(test, run, rules)
        if name not in dict(run.files):
            self.say("file-not-written", name=name)
            return
        self.say("file-differs", name=name)
        expected, written = (dict(files)[name] for files in (test.outputs, run.files))
        if b"\0" not in expected:
            self.difference(as_saved(expected), as_saved(written), rules, "written")

    def ending(self, test: Test, outcome: JudgedRun, *, importing: bool = False) -> None:
        """Of a program that crashed, went over a limit or ended with the wrong status."""
        run = outcome.run
        if run.uncaught == "missing":
            self.say("program-missing", name=self.main)
            return
        if outcome.verdict == "compile-error":
            self._compile_error(run)
            return
        if importing and outcome.verdict != "syntax-error":
            self.say("on-import", name=self.main)
        if run.stdout:
            self.lines += [self.words("printed"), *excerpt(text_lines(run.stdout), self.language)]
        if run.stderr.strip():
            self.wrapped("errors", text_lines(run.stderr))
        if run.static_bytes:
            self.say("over-static", size=run.static_bytes >> 20, limits=test.case.limits)
        elif run.exceeded or outcome.verdict == "memory-limit":
            self.say(f"over-{run.exceeded or 'memory'}", limits=test.case.limits)
        elif run.uncaught and compiled(self.main):
            self._crash(run)
        elif run.exit_status < 0:
            self.say("signal", got=-run.exit_status)
        elif run.uncaught == "exited" or (test.case.driver and not run.uncaught):
            self.say("exited")
        elif not run.uncaught and test.exit_status == NONZERO:
            self.say("exit-failure" if compiled(self.main) else "exit-nonzero")
        elif not run.uncaught:
            self.say("exit-status", got=run.exit_status, wanted=test.exit_status)

    def _compile_error(self, run: Run) -> None:
        """The first errors, as the later ones often follow from them."""
        if limit := run.compiler_exceeded:
            self.say("compile-over-time" if limit in ("cpu", "wall") else "compile-over-size")
        if run.stderr.strip():
            self.lines.append(self.words("compiler-errors"))
            for line in text_lines(run.stderr):
                if line[:1] == " ":  # quoted source, or the mark under it
                    self._folded([line])
                else:
                    self.sentence(line[:MAX_LINE])

    def _crash(self, run: Run) -> None:
        known = f"crash-{run.uncaught}" in catalogue(self.language)
        self.say(f"crash-{run.uncaught}" if known else "uncaught", name=run.uncaught)
        file, _, line = run.crashed_at.rpartition(":")
        if file:
            self.say("crashed-at", file=file, line=line)

    def _what_is_at(self, lines: list[str], place: Place, rules: Comparison) -> str:
        rest = lines[place.line][place.column :] if place.line < len(lines) else None
        if not rest:
            if rules.compare == "exact" and place.line < len(lines) - 1:
                return self.words("line-break")
            ends_all = rest is None or rules.compare != "lines"
            return self.words("output-end" if ends_all else "line-end")
        if rules.compare == "tokens" and rest.split():
            return f'"{visible(rest.split()[0][:30])}"'
        if rest[0] in " \t":
            return self.words("space" if rest[0] == " " else "tab")
        looks_odd = rest[0] > "\xff" and rest[0].isprintable()  # it may pass for another
        return f'"{visible(rest[0])}"' + (f" (U+{ord(rest[0]):04X})" if looks_odd else "")
