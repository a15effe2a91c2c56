"""An assignment's statement as students get it: with its pictures, and without notes to staff."""

from __future__ import annotations

import html
import posixpath
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from grader.files import decode
from grader.model.course import Files

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
# The ways to write what readers are not to see. Of an element, this is only its opening tag.
ATTRIBUTE = r"""\s+([\w-]+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s"'<>]+))?"""
NOTE = re.compile(
    r"<!--.*?(?:-->|\Z)"
    r"""|\[[^]\n]*\]:[ \t]*(?:#|<>)\s*(?:\(.*?\)|".*?"|'.*?')[ \t\r]*$"""
    rf"|<(?P<element>[A-Za-z]\w*)(?P<attributes>(?:{ATTRIBUTE})+)\s*/?>",
    re.MULTILINE | re.DOTALL,
)
MARKER = "\ue000"  # a character that no text has
BRACKETED = re.compile(r"\\\((.+?)\\\)")
TAG = re.compile(r"</?([A-Za-z][\w-]*)[^<>]*>|<")
SOURCE = re.compile(r'<img [^>]*?\bsrc="([^"]*)"')
# Any other, as in vector<int>, is text.
TAGS = set(
    "a b blockquote br caption center code details div em font h1 h2 h3 h4 h5 h6 hr i img kbd "
    "li ol p pre s small span strong sub summary sup table tbody td th thead tr u ul var".split()
)
MATHML = set(
    "math menclose merror mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle "
    "msub msubsup msup mtable mtd mtext mtr munder munderover".split()
)
MATHML_ATTRIBUTES = set(
    "accent columnalign display displaystyle fence form linethickness lspace mathvariant maxsize "
    "minsize movablelimits notation rspace scriptlevel stretchy width".split()
)
ATTRIBUTES = {
    **dict.fromkeys(MATHML, MATHML_ATTRIBUTES),
    **{cell: {"align", "colspan", "rowspan"} for cell in ("td", "th")},
    "a": {"href", "title"},
    "img": {"alt", "height", "src", "title", "width"},
    "ol": {"start"},
}
PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>
body {{ font: 1rem/1.55 system-ui, sans-serif; max-width: 46rem; margin: auto; padding: 1rem }}
img {{ max-width: 100%; background: white }}
pre, math[display=block] {{ overflow-x: auto }}
pre {{ padding: .7rem; background: #8882; border-radius: 6px }}
table {{ border-collapse: collapse }}
th, td {{ border: 1px solid #8886; padding: .3rem .6rem }}
</style>
<main>
{body}
</main>
"""


def statement_html(statements: Files, language: str) -> str:
    """Return it in that language, if there is a translation. It is safe to put in a page."""
    for code in (f".{language}", f".{language.replace('-', '_')}", f".{language[:2]}", ""):
        if f"statement{code}.md" in statements:
            return _rendered(statements[f"statement{code}.md"])
        if f"statement{code}.txt" in statements:
            return f"<pre>{html.escape(_text(statements[f'statement{code}.txt']))}</pre>"
    return ""


def for_the_kit(statements: Files, title: str, language: str) -> dict[str, bytes]:
    """Each one in Markdown comes with a page that shows it, unless the instructor made one."""
    files = {}
    for name, content in statements.items():
        files[name] = content
        if name.endswith(".md") and _without_notes(text := _text(content)) != text:
            files[name] = _without_notes(text).encode("utf-8-sig")
        if name.endswith(".html"):  # It is the instructor's own page, with no Markdown in it.
            files[name] = re.sub(rb"(?s)<!--.*?-->", b"", content)
        if name.endswith(".md"):
            own = name[len("statement.") : -len(".md")].replace("_", "-") or language
            page = PAGE.format(language=own, title=html.escape(title), body=_rendered(content))
            files.setdefault(name.removesuffix("md") + "html", page.encode())
    return files


def pictures_in(statements: Files) -> dict[str, str]:
    """Return each picture's address as it is written, with the path that this means."""
    written = [x for name, x in statements.items() if name.endswith(".md") and _may_have_one(x)]
    found = (html.unescape(x) for content in written for x in SOURCE.findall(_rendered(content)))
    return {x: posixpath.normpath(unquote(x)) for x in found if not x.startswith("data:")}


def pictures_among(statements: Files, files: Files) -> dict[str, bytes]:
    """Only a picture that a statement shows can leave the reference's folder."""
    paths = (path for path in pictures_in(statements).values() if path.lower().endswith(PICTURES))
    by_lower_case = {path.lower(): content for path, content in files.items()}  # as on Windows
    return {x: files.get(x, by_lower_case[x.lower()]) for x in paths if x.lower() in by_lower_case}


def lacking_pictures(statements: Files, pictures: Files) -> str:
    """Tell the instructor of those that students will not see."""
    lacking = [
        x for x, path in pictures_in(statements).items() if path not in {*pictures, *statements}
    ]
    advice = "Save each picture beside the statement, or in a folder below it."
    return f"The statement cannot show {', '.join(lacking)}. {advice}" if lacking else ""


def _may_have_one(content: bytes) -> bool:
    """Most statements have no picture, and are spared the parser's start."""
    return bool(re.search(rb"!\0?\[|<\0?[iI]\0?[mM]", content))


def _text(content: bytes) -> str:
    """A statement that cannot be read well must not stop the grading."""
    try:
        return decode(content)[0]
    except UnicodeError:
        return content.decode(errors="replace")


def _without_notes(text: str) -> str:
    """A note stays only where it is part of a sample of code."""
    start = 0
    while note := NOTE.search(text, start):
        start = note.start()
        if (note["element"] and not _is_hidden(note["attributes"])) or _is_code(text, start):
            start += 1
        else:
            text = text[:start] + text[_end_of(note) :]
    return text


def _is_hidden(attributes: str) -> bool:
    return any(
        name == "hidden" or (name == "style" and "display:none" in value.replace(" ", ""))
        for name, value in re.findall(ATTRIBUTE, attributes.lower())
    )


def _is_code(text: str, at: int) -> bool:
    blocks = _markdown().parse(text[:at] + MARKER + text[at:])
    tokens = (token for block in blocks for token in (block, *(block.children or ())))
    return any(
        MARKER in x.content for x in tokens if x.type in ("fence", "code_block", "code_inline")
    )


def _end_of(note: re.Match[str]) -> int:
    """A hidden element ends at the tag that closes it, or else with its paragraph."""
    if not note["element"] or note["element"].lower() in ("img", "br", "hr"):
        return note.end()
    depth, tags = 1, re.compile(f"<(/?){note['element']}\\b[^<>]*>", re.IGNORECASE)
    for tag in tags.finditer(note.string, note.end()):
        depth += -1 if tag[1] else 1
        if not depth:
            return tag.end()
    blank = re.compile(r"\n\s*\n").search(note.string, note.end())
    return blank.start() if blank else len(note.string)


@lru_cache(64)
def _rendered(content: bytes) -> str:
    import nh3

    body = _markdown().render(_without_notes(_text(content)))
    body = body.replace(' style="text-align:', ' align="')
    return nh3.clean(
        body,
        tags=TAGS | MATHML,
        attributes=ATTRIBUTES,
        url_schemes={"http", "https", "mailto", "data"},
        attribute_filter=lambda tag, _, value: (
            None if tag == "a" and "data:" in value.lower() else value
        ),
        set_tag_attribute_values={"pre": {"tabindex": "0"}},  # so that the keyboard can scroll it
    )


@cache
def _markdown() -> MarkdownIt:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    def known_tags(_: object, tokens: Sequence[Any], at: int, *more: object) -> str:
        return TAG.sub(
            lambda tag: tag[0] if (tag[1] or "").lower() in TAGS else html.escape(tag[0]),
            tokens[at].content,
        )

    # With no space or digit beside a sign, "$5 or $7" stays a matter of money.
    markdown = MarkdownIt("js-default", {"html": True}).use(
        dollarmath_plugin,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
        renderer=_formula,
    )
    markdown.inline.ruler.before("math_inline", "currency", _currency)
    markdown.inline.ruler.before("math_inline", "bracketed", _bracketed_formula)
    for rule in ("html_block", "html_inline"):
        markdown.add_render_rule(rule, known_tags)
    return markdown


def _currency(state: StateInline, silent: bool) -> bool:
    """A sign right after a letter, as in R$, starts no formula."""
    if state.src[state.pos] != "$" or not state.src[state.pos - 1 : state.pos].isalpha():
        return False
    state.pending += "" if silent else "$"
    state.pos += 1
    return True


def _bracketed_formula(state: StateInline, silent: bool) -> bool:
    if not (found := BRACKETED.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("math_inline", "math", 0).content = found[1]
    state.pos = found.end()
    return True


def _formula(latex: str, options: dict[str, Any]) -> str:
    from latex2mathml.converter import convert

    try:
        return str(convert(latex, display="block" if options["display_mode"] else "inline"))
    except Exception:  # Each of its many errors is a class of its own.
        return f"<code>{html.escape(latex)}</code>"
