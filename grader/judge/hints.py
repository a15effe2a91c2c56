"""The usual causes of a failed test."""

from __future__ import annotations

import re
import unicodedata

from grader.judge.compare import lines_of
from grader.model.runs import Comparison, JudgedRun, Test

PROMPT = re.compile(r"""\binput\(\s*[fFrRuU]?(?:"([^"\n{\\]+)|'([^'\n{\\]+))""")
REFUSED = {kind: f"hint-refused-{kind}" for kind in ("process", "network", "file", "stack")}
BY_EXCEPTION = {
    "EOFError": "hint-past-end",
    "encoding": "hint-encoding",
    "ModuleNotFoundError": "hint-module",
}


def hint(test: Test, outcome: JudgedRun, rules: Comparison, source: bytes) -> str | None:
    """The key of a message, if one fits."""
    if outcome.run.refused:
        return REFUSED.get(outcome.run.refused)
    if outcome.verdict != "wrong-output":
        return BY_EXCEPTION.get(outcome.run.uncaught)
    wanted, got = lines_of(test.expected or b"", rules), lines_of(outcome.run.stdout, rules)
    expected, printed = "\n".join(wanted), "\n".join(got)
    for quoted in PROMPT.findall(source.decode(errors="replace")):
        prompt = "".join(quoted).strip()
        if prompt and printed.count(prompt) > expected.count(prompt):
            return "hint-prompt"
    if not printed.strip():
        return "hint-silent"
    if rules.checker:
        return None
    remaining = iter(got)
    causes = {
        "hint-case": expected.lower() == printed.lower(),
        "hint-accents": _unaccented(expected) == _unaccented(printed),
        # In a drawing, a misplaced mark is no matter of spacing.
        "hint-spacing": "".join(expected.split()) == "".join(printed.split())
        and list(map(len, wanted)) != list(map(len, got)),
        "hint-extra": len(got) > len(wanted) and all(line in remaining for line in wanted),
        "hint-early": len(got) < len(wanted) and wanted[: len(got)] == got,
    }
    return next((cause for cause in causes if causes[cause]), None)


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
