"""Two outputs as lines of HTML, with what differs marked and with spaces that can be seen."""

import re
from difflib import SequenceMatcher
from html import escape

from grader.judge.compare import common_length
from grader.model.blocks import Block, Text

Spans = dict[int, list[tuple[int, int]]]  # by line, the columns that differ
SPACES = re.compile(" +")
TOKEN = re.compile(r"\S*")


def compared(block: Block) -> list[tuple[Text, list[tuple[str, bool]]]]:
    """Return each text with its lines, and whether each line differs."""
    if block.kind == "lines":
        spans = list(_differences(*block.texts))
    else:  # Of tokens, only the first is known to differ by more than is forgiven.
        spans = list(map(_first_token, block.texts))
    return [
        (text, [(_drawn(line, own.get(at, [])), at in own) for at, line in enumerate(text.lines)])
        for text, own in zip(block.texts, spans, strict=True)
    ]


def _first_token(text: Text) -> Spans:
    if not text.mark or text.mark.line >= len(text.lines):
        return {}
    token = TOKEN.match(text.lines[text.mark.line], text.mark.column)
    return {text.mark.line: [token.span()] if token else []}


def _differences(ours: Text, theirs: Text) -> tuple[Spans, Spans]:
    """The lines before the first difference are known to be equal."""
    left: Spans = {}
    right: Spans = {}
    if not ours.mark or not theirs.mark:
        return left, right
    top, their_top = ours.mark.line, theirs.mark.line
    a, b = ours.lines[top:], theirs.lines[their_top:]
    if len(a) + ours.below == len(b) + theirs.below:  # as in a grid, where lines repeat
        shared = min(len(a), len(b))
        changes = [("replace", 0, shared, 0, shared)]
    else:
        changes = [x for x in SequenceMatcher(None, a, b, False).get_opcodes() if x[0] != "equal"]
    for _, start, end, their_start, their_end in changes:
        paired = min(end - start, their_end - their_start)
        for at, their_at in zip(range(start, end), range(their_start, their_end), strict=False):
            if a[at] != b[their_at]:
                left[top + at], right[their_top + their_at] = _within(a[at], b[their_at])
        # A line may have its match among those that were left out of the other text.
        if their_end < len(b) or not theirs.below:
            left |= {top + at: [(0, len(a[at]))] for at in range(start + paired, end)}
        if end < len(a) or not ours.below:
            extra = range(their_start + paired, their_end)
            right |= {their_top + at: [(0, len(b[at]))] for at in extra}
    return left, right


def _within(a: str, b: str) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    if len(a) == len(b):
        signs = "".join("=" if ours == theirs else "x" for ours, theirs in zip(a, b, strict=True))
        spans = [run.span() for run in re.finditer("x+", signs)]
        return spans, spans
    start = common_length(a, b)
    end = common_length(a[start:][::-1], b[start:][::-1])
    return [(start, len(a) - end)], [(start, len(b) - end)]


def _drawn(line: str, spans: list[tuple[int, int]]) -> str:
    drawn, done = "", 0
    for start, end in spans:
        drawn += f"{_spaced(line[done:start])}<b>{_spaced(line[start:end])}</b>"
        done = end
    return drawn + _spaced(line[done:])


def _spaced(text: str) -> str:
    return SPACES.sub(r"<i>\g<0></i>", escape(text, quote=False))
