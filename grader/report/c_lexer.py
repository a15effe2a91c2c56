"""Lexers for C and C++ that find only what gets a colour.

Pygments's own try each statement as the start of a function, which a whole class's pages feel.
"""

from typing import Any

from pygments.lexer import RegexLexer
from pygments.token import Comment, Keyword, Name, Number, String, Text

IN_C = """auto bool break case char const continue default do double else enum extern float for
    goto if inline int long register return short signed size_t sizeof static struct switch typedef
    union unsigned void volatile while""".split()
IN_CPP = """catch class constexpr delete explicit false friend namespace new nullptr operator
    override private protected public template this throw true try typename using virtual""".split()


def _rules(keywords: list[str]) -> dict[str, list[Any]]:
    keyword = rf"(?:{'|'.join(keywords)})\b"
    before_a_body = r"(?=\([^(){};]*+\)\s*+\{)"
    return {
        "root": [
            (r"//.*|/\*(?s:.*?)(?:\*/|\Z)", Comment),
            (r"#[ \t]*include[ \t]*<[^>\n]*>", Comment.Preproc),
            (r"#[ \t]*\w*", Comment.Preproc),
            (r""" "(?:\\(?s:.)|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'? """.strip(), String),
            (r"\d[\w.']*", Number),
            (keyword, Keyword),
            (rf"\w++{before_a_body}", Name.Function),
            (rf"""(?:[^\w/#"']|(?!\d|{keyword})\w++(?!\())++|\w+|/""", Text),
        ]
    }


class QuickCLexer(RegexLexer):
    tokens = _rules(IN_C)


class QuickCppLexer(RegexLexer):
    tokens = _rules(IN_C + IN_CPP)
