"""Pygments's lexer for Python, made to pass quickly over all that gets no colour."""

import builtins
import keyword

from pygments.lexer import inherit
from pygments.lexers.python import PythonLexer
from pygments.token import Keyword, Name, Text

# `def`, `class` and the imports stay with Pygments, which colours the names after them.
KEYWORDS = "|".join(sorted(set(keyword.kwlist) - {"def", "class", "import", "from"}))
BUILT_IN = "|".join(name for name in dir(builtins) if name.islower() and name[0] != "_")
SIGN = r"[-+*/%<>=!,:()\[\]{}]|\.[A-Za-z_]\w*"
SPACE = r"""\n|(?<=\S) +| +(?![ "'])"""  # but not a docstring's indent, by which Pygments knows it
PLAIN_NAME = rf"""(?!(?:{"|".join(keyword.kwlist)}|{BUILT_IN})\b)[A-Za-z_]\w*+(?!["'])"""


class QuickPythonLexer(PythonLexer):
    """Pygments tries some forty rules on each name and sign, which a whole class's pages feel."""

    tokens = {  # noqa: RUF012
        "root": [
            (rf"(?:{SIGN}|{SPACE}|{PLAIN_NAME})+", Text),
            (rf"(?:{KEYWORDS})\b", Keyword),
            (rf"(?:{BUILT_IN})\b", Name.Builtin),
            inherit,
        ]
    }
