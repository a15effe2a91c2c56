"""The usual causes of a failed test."""

from __future__ import annotations

import re
import unicodedata

from grader.judge.compare import lines_of, same
from grader.model.runs import UNREADABLE, Comparison, JudgedRun, Run, Test

PROMPT = re.compile(r"""\binput\(\s*[fFrRuU]?(?:"([^"\n{\\]+)|'([^'\n{\\]+))""")
ABSENT = re.compile(r"name '(\w+)' is not defined|^(?!'NoneType').* has no attribute '(\w+)'")
DEFINED = re.compile(r"\b(?:def|class) +(\w+)")
ARITY = re.compile(r"([\w.]+)\(\) (takes|missing|got an unexpected|got multiple)")
PASTED = re.compile(r"U\+(00A0|201[89CD])|stray .\\(302|342)")  # as Python and gcc name them
SEVERAL_NUMBERS = re.compile(rb"(base 10|to float): '-?[\d.]+ +-?\d")
MAX_PROMPTS = 20  # each costs a pass over the output
REFUSED = {kind: f"hint-refused-{kind}" for kind in ("process", "network", "file", "stack")}
BY_EXCEPTION = {
    "EOFError": "hint-past-end",
    "encoding": "hint-encoding",
    "ModuleNotFoundError": "hint-module",
}


def hint(
    test: Test, outcome: JudgedRun, rules: Comparison, source: bytes, *, is_compiled: bool = False
) -> str | None:
    """The key of a message, if one fits."""
    if outcome.run.refused:
        return REFUSED.get(outcome.run.refused)
    if is_compiled and _is_garbled_by(source, outcome.run):
        return "hint-encoding"
    if outcome.verdict in UNREADABLE and PASTED.search(outcome.run.stderr.decode(errors="replace")):
        return "hint-pasted"
    if outcome.run.uncaught == "ValueError" and SEVERAL_NUMBERS.search(outcome.run.stderr):
        return "hint-split"
    if outcome.verdict != "wrong-output":
        return BY_EXCEPTION.get(outcome.run.uncaught)
    wanted, got = lines_of(test.expected or b"", rules), lines_of(outcome.run.stdout, rules)
    expected, printed = "\n".join(wanted), "\n".join(got)
    prompts = ["".join(quoted) for quoted in PROMPT.findall(source.decode(errors="replace"))]
    prompts = list(dict.fromkeys(prompts))[:MAX_PROMPTS]
    extra = [one for one in prompts if printed.count(one.strip()) > expected.count(one.strip())]
    if extra and not test.match and not is_compiled and rules.compare != "numbers":
        bare = re.sub(
            "|".join(map(re.escape, prompts)), "", outcome.run.stdout.decode(errors="replace")
        )
        if rules.has_prompts is False or same(test.expected or b"", bare.encode(), rules):
            return "hint-prompt"
        if rules.has_prompts:
            return "hint-other-prompt"
    if not printed.strip():
        return None if is_compiled else "hint-silent"
    if rules.compare == "numbers" and not test.match and not rules.checker:
        return "hint-numbers"
    if rules.checker or test.match or rules.compare == "words":
        return None
    remaining = iter(got)
    causes = {
        "hint-case": expected.lower() == printed.lower(),
        "hint-accents": _unaccented(expected) == _unaccented(printed),
        # In a drawing, a misplaced mark is no matter of spacing.
        "hint-spacing": "".join(expected.split()) == "".join(printed.split())
        and list(map(len, wanted)) != list(map(len, got)),
        "hint-extra": len(got) > len(wanted) > 0 and all(line in remaining for line in wanted),
        "hint-early": len(got) < len(wanted) and wanted[: len(got)] == got,
    }
    return next((cause for cause in causes if causes[cause]), None)


def hint_on_exception(
    kind: str, message: str, inside: bool, source: bytes
) -> tuple[str | None, dict[str, str]]:
    """A message's key and values, for a call that raised `inside` the student's code or not."""
    absent = ABSENT.search(message) if kind in ("NameError", "AttributeError") else None
    if absent and not inside:
        from difflib import get_close_matches

        name = absent[1] or absent[2]
        defined = {one.lower(): one for one in DEFINED.findall(source.decode(errors="replace"))}
        close = [defined[one] for one in get_close_matches(name.lower(), defined, 1)]
        if close == [name]:
            return "hint-out-of-reach", {"name": name}
        return "hint-misspelt" if close else "hint-absent", {"name": name, "found": "".join(close)}
    if kind == "TypeError" and not inside and (arity := ARITY.match(message)):
        return "hint-parameters", {"name": arity[1]}
    return "hint-past-end" if kind == "EOFError" else None, {}


def _is_garbled_by(source: bytes, run: Run) -> bool:
    """Is the source not UTF-8, and does that show in the output or in the compiler's errors?"""
    return "\ufffd" in source.decode(errors="replace") and (
        "\ufffd" in run.stdout.decode(errors="replace") or b"\\ufffd" in run.stderr
    )


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
