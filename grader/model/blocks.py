"""A failed test's explanation as structure, which the terminal and the pages each draw.

The order of these fields is the ledger's format. All their text is safe to show.
"""

from typing import List, NamedTuple, Optional, Tuple


class Place(NamedTuple):
    """Counted from zero, in lines and characters."""

    line: int
    column: int


class Text(NamedTuple):
    """Some lines of an input, an output or a message."""

    title: str
    lines: List[str]
    above: int = 0  # how many lines are left out
    below: int = 0
    mark: Optional[Place] = None  # the first difference, among these lines


class Block(NamedTuple):
    """One part of an explanation.

    Its `kind` is sentence or hint, which have `words`, or else one that has `texts`: data, message,
    compiler, or a pair that is compared by lines or by tokens. Releases before 0.3 kept only a
    terminal's lines, which are of the kind `drawn`.
    """

    kind: str
    words: str = ""
    texts: Tuple[Text, ...] = ()
