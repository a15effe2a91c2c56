"""How feedback is counted, kept and drawn."""

import re
import zlib
from html import unescape

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.judge.blocks import in_a_terminal
from grader.judge.compare import same
from grader.judge.feedback import Explanation
from grader.ledger.feedback import pack_feedback, unpack_feedback
from grader.locales import LANGUAGES, catalogue, say
from grader.model.results import Feedback
from grader.model.runs import Comparison, JudgedRun, Run
from grader.report.listing import listings
from grader.report.side_by_side import compared

OUTPUTS = st.text("ab <&\t\né", max_size=30).map(str.encode)


def blocks_for(expected, printed, **rules):
    explanation = Explanation("main.py", b"", "en", False)
    explanation.difference(expected, printed, Comparison(**rules))
    return explanation.blocks


def marked(expected, printed, **rules):
    sides = compared(blocks_for(expected, printed, **rules)[0])
    return [[re.sub("</?i>", "", line) for line, differs in lines if differs] for _, lines in sides]


@pytest.mark.parametrize(
    ("expected", "printed", "rules", "marks"),
    [
        (b"@.@\n...\n@.@", b"...\n...\n@.@", {}, [["<b>@</b>.<b>@</b>"], ["<b>.</b>.<b>.</b>"]]),
        (b"a\nb", b"a\ndebug\nb", {}, [[], ["<b>debug</b>"]]),
        (b"Total: 3", b"Total:  3", {}, [["Total: <b></b>3"], ["Total: <b> </b>3"]]),
        (
            b"1.0 2.0",
            b"1.01  7",
            {"compare": "tokens", "tolerance": 0.1},
            [["1.0 <b>2.0</b>"], ["1.01  <b>7</b>"]],
        ),
    ],
)
def test_just_what_differs_is_marked(expected, printed, rules, marks):
    assert marked(expected, printed, **rules) == marks


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(OUTPUTS, OUTPUTS, st.sampled_from(["lines", "exact", "tokens"]))
def test_any_difference_is_marked_and_kept_with_its_text_unchanged(expected, printed, compare):
    if same(expected, printed, Comparison(compare)):
        return
    blocks = blocks_for(expected, printed, compare=compare)
    assert any(marked(expected, printed, compare=compare))
    for text, lines in compared(blocks[0]):
        assert [unescape(re.sub("</?[bi]>", "", line)) for line, _ in lines] == text.lines
    feedback = Feedback(JudgedRun("wrong-output", Run()), {"en": blocks})
    assert unpack_feedback(pack_feedback(feedback)) == feedback


def test_the_lines_that_format_2_stored_still_show():
    lines = ["Expected:", "3", "^"]
    stored = {"verdict": "wrong-output", "message": "", "run": {}, "brief": {"en": lines}}
    feedback = unpack_feedback(zlib.compress(msgspec.msgpack.encode(stored)))
    assert in_a_terminal(feedback.blocks("en", whole=True), "en") == lines


def test_counts_take_the_form_that_fits():
    said = [say(language, "slip-line", days=days) for language in LANGUAGES for days in (1, 2)]
    assert [line.split(maxsplit=2)[2] for line in said] == [
        *("1 slip day.", "2 slip days.", "1 dia de tolerância.", "2 dias de tolerância."),
    ]
    assert not [x for language in LANGUAGES for x in catalogue(language).values() if "(s)" in x]


@pytest.mark.parametrize("name", ["main.py", "main.c", "main.cpp", "Main.java"])
def test_highlighting_keeps_every_line_as_text(name):
    lines = ["", "return '<b>'; /* é", '"""', "", "*/ # & </code>", "   "]
    for encoding in ("utf-8-sig", "cp1252"):
        (listing,) = listings({name: "\r\n".join(lines).encode(encoding)}, name)
        assert [unescape(re.sub("</?span[^>]*>", "", x)) for x in listing.lines] == lines
        assert '<span class="k">return</span>' in listing.lines[1] and "<b>" not in listing.lines[1]
