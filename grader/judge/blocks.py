"""Cut a text down for an explanation's block, and draw blocks in a terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from grader.judge.excerpt import HEIGHT, WIDTH, excerpts, visible
from grader.locales import say
from grader.model.blocks import Block, Place, Text

MAX_COLUMNS = 300
CUT = "..."


def window(
    title: str, lines: Sequence[str], mark: Place | None = None, *, whole: bool = False
) -> Text:
    """Keep the lines and the columns around the mark. `whole` leaves no line out."""
    height = len(lines) if whole else HEIGHT
    top = max(0, min(mark.line - height // 2, len(lines) - height)) if mark else 0
    left = mark.column - WIDTH if mark and mark.column > MAX_COLUMNS - WIDTH else 0
    start = CUT if left else ""
    shown = [
        start + visible(line[left : left + MAX_COLUMNS]) + CUT * (len(line) > left + MAX_COLUMNS)
        for line in lines[top : top + height]
    ]
    if mark:
        before = lines[mark.line][left : mark.column] if mark.line < len(lines) else ""
        mark = Place(mark.line - top, len(start + visible(before)))
    return Text(title, shown, top, len(lines) - top - len(shown), mark)


def in_a_terminal(blocks: Sequence[Block], language: str) -> list[str]:
    lines: list[str] = []
    for block in blocks:
        lines += textwrap.wrap(block.words, WIDTH)
        for text, own in zip(block.texts, _in_columns(block, language)):
            lines += textwrap.wrap(text.title, WIDTH)
            lines += [say(language, "lines-left-out", count=text.above)] if text.above else []
            lines += own
            lines += [say(language, "lines-left-out", count=text.below)] if text.below else []
    return lines


def _in_columns(block: Block, language: str) -> list[list[str]]:
    """Data is cut at the terminal's edge, and messages are folded there."""
    texts = [text.lines for text in block.texts]
    if block.kind == "drawn":
        return texts
    if block.kind in ("message", "compiler"):
        return [[x for line in lines for x in _folded(line, block.kind)] for lines in texts]
    return excerpts(texts, language, [text.mark for text in block.texts], whole=True)


def _folded(line: str, kind: str) -> list[str]:
    if kind == "compiler" and line[:1] != " ":  # which quoted source, and the mark under it, have
        return textwrap.wrap(line, WIDTH)
    return [line[at : at + WIDTH] for at in range(0, len(line), WIDTH)]
