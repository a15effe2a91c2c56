"""Explain a failed test, in the same words in the kit, the terminal and the pages."""

from __future__ import annotations

import shlex
import textwrap

from grader.judge.compare import Place, first_difference, lines_of
from grader.judge.excerpt import HEIGHT, WIDTH, excerpt, text_lines, visible
from grader.judge.hints import hint
from grader.judge.messages import say
from grader.model.runs import Comparison, JudgedRun, Test


def explain(
    test: Test,
    outcome: JudgedRun,
    rules: Comparison,
    source: bytes,
    language: str,
    whole: bool = False,
) -> list[str]:
    """Lines that are safe to print. `source` is the student's main.py."""
    run = outcome.run
    lines: list[str] = []

    def sentence(text: str) -> None:
        lines.extend(textwrap.wrap(visible(text), WIDTH))

    def block(title: str, text: list[str], mark: Place | None = None) -> None:
        lines.extend([say(language, title), *excerpt(text, language, mark, whole=whole)])

    if outcome.verdict != "syntax-error":
        if test.case.args:
            sentence(say(language, "arguments", text=shlex.join(test.case.args)))
        if test.case.stdin or not test.case.args:
            block("input", text_lines(test.case.stdin))
    if outcome.verdict == "wrong-output" and not rules.checker:
        outputs = test.expected or b"", run.stdout
        places = first_difference(*outputs, rules)
        wanted, got = (lines_of(output, rules) for output in outputs)
        block("expected", wanted, places[0])
        block("printed", got, places[1])
        found = [_what_is_at(*pair, rules, language) for pair in zip((wanted, got), places)]
        where = {"line": places[1].line + 1, "column": places[1].column + 1}
        sentence(say(language, "difference", **where, expected=found[0], printed=found[1]))
    elif outcome.verdict == "wrong-output":
        block("one-answer", text_lines(test.expected or b""))
        block("printed", text_lines(run.stdout))
    elif run.stdout:
        lines += [say(language, "printed"), *excerpt(text_lines(run.stdout), language)]
    if outcome.verdict not in ("wrong-output", "grader-error"):
        if run.stderr.strip():
            lines.append(say(language, "errors"))
            for line in map(visible, text_lines(run.stderr)[-HEIGHT:]):
                lines += [line[at : at + WIDTH] for at in range(0, min(len(line), 400), WIDTH)]
        sentence(_how_it_ended(test, outcome, language))
    sentence(outcome.message)
    if cause := hint(test, outcome, rules, source):
        sentence(say(language, "hint", text=say(language, cause)))
    return lines


def _how_it_ended(test: Test, outcome: JudgedRun, language: str) -> str:
    run = outcome.run
    if run.exceeded or outcome.verdict == "memory-limit":
        return say(language, f"over-{run.exceeded or 'memory'}", limits=test.case.limits)
    if run.exit_status < 0:
        return say(language, "signal", got=-run.exit_status)
    if run.uncaught:
        return ""
    return say(language, "exit-status", got=run.exit_status, wanted=test.exit_status)


def _what_is_at(lines: list[str], place: Place, rules: Comparison, language: str) -> str:
    rest = lines[place.line][place.column :] if place.line < len(lines) else None
    if not rest:
        if rules.compare == "exact" and place.line < len(lines) - 1:
            return say(language, "line-break")
        ends_all = rest is None or rules.compare != "lines"
        return say(language, "output-end" if ends_all else "line-end")
    if rules.compare == "tokens" and rest.split():
        return f'"{visible(rest.split()[0][:30])}"'
    if rest[0] in " \t":
        return say(language, "space" if rest[0] == " " else "tab")
    looks_odd = rest[0] > "\xff" and rest[0].isprintable()  # it may pass for another
    return f'"{visible(rest[0])}"' + (f" (U+{ord(rest[0]):04X})" if looks_odd else "")
