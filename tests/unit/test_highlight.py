import html
import random
import re

from grader.report.highlight import highlighted


def test_c_is_coloured_and_a_name_is_blotted_only_in_comments_and_strings():
    source = [
        "#include <stdio.h>",
        "/* by Ana",
        "Ana */ int Ana(void) {",
        'puts("Ana\\"<"); return 1; }',
    ]
    assert highlighted("c", source, re.compile("Ana")) == [
        '<span class="k">#include &lt;stdio.h&gt;</span>',
        '<span class="c">/* by ███</span>',
        '<span class="c">███ */</span> <span class="k">int</span> <span class="f">Ana</span>(<span class="k">void</span>) {',
        'puts(<span class="s">"███\\"&lt;"</span>); <span class="k">return</span> <span class="n">1</span>; }',
    ]


def test_colouring_c_loses_no_text():
    chance, parts = random.Random(1), [*"\"'\\/*#<>(){}\n 1é", "int", "class", "include", "f"]
    for _ in range(500):
        lines = "".join(chance.choices(parts, k=30)).split("\n")
        drawn = highlighted(chance.choice(["c", "cpp"]), lines, None)
        assert [html.unescape(re.sub("<.*?>", "", line)) for line in drawn] == lines
