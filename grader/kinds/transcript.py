"""Statements and their answers, written as at Python's prompt."""

from __future__ import annotations

import ast
import re
import textwrap
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from grader.kinds.base import Unusable
from grader.kinds.values import NONE, Value, is_literal, parsed, written

HEADER = "# The reference's answers, written by `grader generate`. It prints the lines after a |.\n"
HABITS = "# Its habits:"
DIRECTIVE = re.compile(r"#\s*doctest:([^\n'\"]*)$", re.MULTILINE)
TRACEBACK = "Traceback (most recent call last):"
PROMPT = re.compile(r"( *)>>>(?: |$)(.*)")


class Answer(NamedTuple):
    """What one statement gave, or should give."""

    value: Value = NONE
    printed: str = ""
    raised: tuple[str, ...] = ()  # an exception's class, then the classes that it comes from
    message: str = ""
    places: tuple[tuple[str, int, str], ...] = ()  # the student's frames, as file, line, function
    text: str | None = None  # written by hand, and not saying what is printed and what returned
    pattern: str = ""  # written by hand under a doctest directive, which says how to match it


class Step(NamedTuple):
    statement: str
    answer: Answer


@lru_cache(256)
def read_transcript(data: bytes) -> tuple[Step, ...]:
    """A .calls file, or the .res that was generated from one."""
    text = data.decode()
    generated, lines = text.startswith(HEADER), text.split("\n")
    if not any(map(PROMPT.fullmatch, lines)):
        return tuple(Step(one, Answer()) for one in _statements(textwrap.dedent(text)))
    steps, at = [], 0
    while at < len(lines):
        prompt, at = PROMPT.fullmatch(lines[at]), at + 1
        if not prompt:
            continue  # prose between examples
        start, margin, source, answer = at, len(prompt[1]), [prompt[2]], []
        while at < len(lines) and re.match(r" *\.\.\.( |$)", lines[at]):
            source, at = [*source, lines[at].lstrip()[4:]], at + 1
        while at < len(lines) and lines[at].strip() and not PROMPT.fullmatch(lines[at]):
            answer.append(lines[at][margin:] if not lines[at][:margin].strip() else lines[at])
            at += 1
        code = "\n".join(source)
        statements = [] if "SKIP" in directives(code) else _statements(code, start - 1)
        steps += [Step(one, Answer()) for one in statements[:-1]]
        steps += [Step(one, _answer(one, answer, generated)) for one in statements[-1:]]
    return tuple(steps)


def directives(statement: str) -> set[str]:
    """Return the names of the doctest options that its comments turn on."""
    return {x for line in DIRECTIVE.findall(statement) for x in re.findall(r"\+(\w+)", line)}


def habits_in(expected: bytes) -> list[str] | None:
    """Return the reference's, if they are noted. See habits.py."""
    line = expected.decode()[len(HEADER) :].partition("\n")[0]
    return line[len(HABITS) :].split() if line.startswith(HABITS) else None


def has_answers(steps: tuple[Step, ...]) -> bool:
    return any(step.answer != Answer() for step in steps)


def write_transcript(steps: list[Step], habits: Collection[str] | None = None) -> bytes:
    lines = [] if habits is None else [" ".join([HABITS, *sorted(habits)])]
    for statement, answer in steps:
        lines += prompted(statement)
        printed = answer.printed.split("\n")
        lines += [
            f"| {line}" if line else "|" for line in (printed if printed[-1] else printed[:-1])
        ]
        if answer.raised:
            lines += [TRACEBACK, exception_line(answer).split("\n")[0]]
        elif answer.value != NONE:
            lines.append(written(answer.value))
    return (HEADER + "\n".join(lines) + "\n").encode(errors="backslashreplace")


def prompted(statement: str) -> list[str]:
    first, *rest = statement.split("\n")
    return [f">>> {first}", *(f"... {line}" for line in rest)]


def exception_line(answer: Answer) -> str:
    return f"{answer.raised[0]}: {answer.message}" if answer.message else answer.raised[0]


def _statements(source: str, lines_above: int = 0) -> list[str]:
    """Those that share a line stay together."""
    try:
        body = ast.parse(source).body
    except (SyntaxError, ValueError) as error:
        line = (getattr(error, "lineno", 1) or 1) + lines_above
        advice = "An answer needs `>>> ` before its call."
        raise Unusable(f"(line {line}) is not Python: {error.args[0]}. {advice}") from None
    spans: list[list[int]] = []
    for node in body:
        first = min(one.lineno for one in (node, *getattr(node, "decorator_list", ())))
        if not spans or first > spans[-1][1]:
            spans.append([first, first])
        spans[-1][1] = node.end_lineno or first
    lines = source.split("\n")
    return ["\n".join(lines[first - 1 : last]) for first, last in spans]


def _answer(statement: str, lines: list[str], generated: bool) -> Answer:
    marked = next((at for at, one in enumerate(lines) if one[:2] not in ("| ", "|")), len(lines))
    printed, rest = "".join(f"{line[2:]}\n" for line in lines[:marked]), lines[marked:]
    if TRACEBACK in rest:
        last = next(
            (one for one in rest[rest.index(TRACEBACK) + 1 :] if one[:1].isalpha()), "Exception"
        )
        name, _, message = last.partition(":")
        return Answer(NONE, printed, (name.rpartition(".")[2].strip(),), message.strip())
    value = parsed("\n".join(rest)) if rest else NONE
    if generated or not lines:
        return Answer(value, printed)
    # By hand, a literal is a returned value. Other text may be printed, or be an object's repr.
    text = "".join(f"{line}\n" for line in lines).replace("<BLANKLINE>", "")
    node = ast.parse(statement).body[-1]
    function = getattr(getattr(node, "value", None), "func", None)
    returns = isinstance(node, ast.Expr) and getattr(function, "id", "") != "print"
    pattern = text if directives(statement) & {"ELLIPSIS", "NORMALIZE_WHITESPACE"} else ""
    if returns and rest and is_literal(value):
        return Answer(value, printed, text=text, pattern=pattern)
    return Answer(NONE, printed, text=text, pattern=pattern)
