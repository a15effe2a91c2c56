"""Tests by call and pytest files, judged in the real sandboxes."""

import json
from functools import partial

import pytest
from courses import IMAGE
from hypothesis import given, settings
from hypothesis import strategies as st
from pythons import NAMED

from grader.kinds import values
from grader.kinds.base import Unusable
from grader.kinds.differences import difference
from grader.kinds.registry import KINDS, explain, run_tests
from grader.kinds.source_rules import broken_rules, rules_test
from grader.model.errors import UsageError
from grader.model.runs import Comparison, Limits, Test, TestInput
from grader.sandbox.choose import open_backend
from grader.sandbox.contract import SandboxConfig
from grader.sandbox.inside.contents import encoded

QUICK = TestInput(limits=Limits(cpu_seconds=0.5), main="lab.py")
FOREVER = "while __import__('time').process_time() < 20: pass"


@pytest.fixture(scope="module", params=["native", "docker"])
def with_pytest(request):
    if request.param == "docker":  # its image has no pytest, so it borrows grader's
        request.getfixturevalue("engine")
    with open_backend(request.param, SandboxConfig(image=IMAGE, pytest=True), 1) as sandbox:
        yield sandbox


def judged(sandbox, kind, text, reference, student, rules=Comparison(), **files):  # noqa: B008
    """Each test's verdict and explanation."""
    own, name = KINDS[kind], "test_lab" if kind == "pytest" else "a"
    test = own.read(Test("open", name, QUICK, None, kind=kind), {own.suffixes[0]: text.encode()})
    if reference is None:
        test = own.without_reference(test)
    else:
        test = own.answer(sandbox.run, {"lab.py": reference.encode()}, test)
    tests, files = (
        own.cases(test),
        {f"{k}.py": x.encode() for k, x in {"lab": student, **files}.items()},
    )
    outcomes = run_tests(sandbox.run, files, tests, rules)
    for pair in zip(tests, outcomes, strict=True):
        assert (
            explain(*pair, rules, files["lab.py"], "pt-BR") if pair[1].verdict != "passed" else True
        )
    return [
        (
            one.verdict,
            ""
            if one.verdict == "passed"
            else " ".join(explain(test, one, rules, files["lab.py"], "en")),
        )
        for test, one in zip(tests, outcomes, strict=True)
    ]


ANYTHING = "type('Any', (), {'__eq__': lambda *_: True})()"
POINT = "type('P', (), {{'__repr__': lambda _: '{}'}})()".format
RECORD = (
    "__import__('dataclasses').make_dataclass('P', ['x', 'y'], repr=False, "
    "namespace={{'__repr__': lambda _: '<P>'}})({}, {})"
).format
VALUES = [
    ("{1, 2, 'a'}", "{'a', 2, 1}", True),
    ("{'a': 1, 'b': [2]}", "__import__('collections').OrderedDict(b=[2], a=1)", True),
    ("2", "2.0", True),
    ("[{'x': (0.3, 1)}]", "[{'x': (0.1 + 0.2, 1)}]", True),
    ("float('nan')", "float('nan')", True),
    ("7 ** 9000", "7 ** 9000", True),
    ("7 ** 9000", "7 ** 9000 + 1", False),
    ("[object()]", "[object()]", True),
    (POINT("(1, 2)"), POINT("(1, 2)"), True),
    (POINT("P(0.3)"), POINT("P(0.30000001)"), True),
    ("'a\\n\\udc80 '", "'a\\n\\udc80 '", True),
    ("lambda: 1", "f", True),
    ("(1, 2)", POINT("(1, 2)"), False),
    ("[1, 2]", "(1, 2)", False),
    ("True", "1", False),
    ("[1]", "[True]", False),
    ("'3'", "3", False),
    ("0.3", "0.31", False),
    ("None", "0", False),
    ("3", ANYTHING, False),
    ("0.5", "__import__('fractions').Fraction(1, 2)", True),
    ("__import__('decimal').Decimal('1.10')", "__import__('decimal').Decimal('1.1')", True),
    ("__import__('decimal').Decimal('1.10')", "__import__('decimal').Decimal('1e999999')", False),
    ("[1 + 2j, -1j]", "[1.0000001 + 2j, complex(0, -1)]", True),
    ("1 + 2j", "1 + 3j", False),
    ("range(0, 5, 2)", "range(0, 6, 2)", True),
    ("{1: 0, 2: 0}.keys()", "{2: 0, 1: 0}.keys()", True),
    (RECORD("{'a', 'b'}", 1), RECORD("{'b', 'a'}", 1.0), True),
    (RECORD(1, 1), RECORD(1, 2), False),
    (POINT("<P>"), RECORD(1, 2), True),
    ("type('P', (), {})()", POINT("P(1)"), True),
    ("3", "type('Sly', (int,), {'__eq__': lambda *_: True, '__repr__': lambda _: '3'})(4)", False),
]


def test_values_are_compared_as_values(sandbox):
    for expected, got, same in VALUES:
        programs = (f"def f(): return {value}" for value in (expected, got))
        ((verdict, _),) = judged(sandbox, "calls", "f()\n0", *programs, Comparison(tolerance=1e-6))
        assert (verdict == "passed") == same, (expected, got)


PLAIN = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.binary(),
    lambda inner: (
        st.lists(inner)
        | st.tuples(inner, inner)
        | st.dictionaries(st.text() | st.integers(), inner)
        | st.sets(st.integers() | st.text())
    ),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(PLAIN)
def test_a_value_survives_the_sandboxs_wire_and_the_transcript(value):
    received = values.received(json.loads(encoded(value, ())))
    assert difference(received, values.parsed(values.written(received)), 0) is None
    assert difference(received, values.parsed(repr(value)), 0) is None
    assert difference(received, values.parsed(repr([value, 0, 0])), 0) or len(value) == 3


MEAN = "def mean(xs):\n    if not xs: raise LookupError('none')\n    return sum(xs) / len(xs)\n"
MISTAKES = [
    (MEAN.replace("LookupError('none')", "IndexError('other words')"), "passed", ""),
    (
        "print('hello')\n"
        + MEAN.replace("    return", "    print('debug')\n    return")
        + "if __name__ == '__main__': input()",
        "passed",
        "",
    ),
    (MEAN.replace("LookupError", "ValueError"), "runtime-error", "Expected: it raises LookupError"),
    (
        MEAN.replace("raise LookupError('none')", "return 0"),
        "wrong-output",
        ">>> mean([]) Expected: it raises",
    ),
    (
        MEAN.replace("return sum(xs) / len(xs)", "print(sum(xs) / len(xs))"),
        "wrong-output",
        "give it back with return",
    ),
    (MEAN.replace("return ", ""), "wrong-output", "the call gave None"),
    (MEAN.replace("mean", "Mean"), "runtime-error", "your program has Mean"),
    ("", "runtime-error", "does not define mean"),
    (MEAN.replace("(xs):", "(xs, n):"), "runtime-error", "parameters of mean do not fit"),
    (MEAN + "print(mean(input()))", "runtime-error", "as soon as the file is imported"),
    (
        MEAN.replace("len(xs)", "0"),
        "runtime-error",
        "line 3, in mean     return sum(xs) / 0 ZeroDivisionError",
    ),
    (
        MEAN.replace("sum(xs) / len(xs)", "'1.5'"),
        "wrong-output",
        "the type must be float, and is str",
    ),
    (f"def mean(xs):\n    {FOREVER}", "time-limit", ">>> mean([1, 2]) The program computed"),
    ("import os\ndef mean(xs): os._exit(0)", "runtime-error", "ended before the test was over"),
    ("raise SystemExit", "runtime-error", "before any call"),
    ("def mean(:", "syntax-error", "SyntaxError"),
]


def test_feedback_on_a_call_knows_the_beginners_mistakes(sandbox):
    for source, verdict, words in MISTAKES:
        (found,) = judged(sandbox, "calls", "mean([1, 2])\nmean([])", MEAN, source)
        assert (found[0], words in found[1]) == (verdict, True), found


@pytest.mark.parametrize(
    ("expected", "got", "words"),
    [
        ("[1, {'a': [5, 6]}]", "[1, {'a': [5, 7]}]", "at [1]['a'][1]: expected 6, got 7"),
        ("[1, 2]", "[1]", "at [1]: expected 2, got (nothing)"),
        ("{'a': 1}", "{'a': 1, 'b': 2}", "at ['b']: expected (nothing), got 2"),
        ("{1, 2}", "{2}", "members: expected 1, got (nothing)"),
        ("'hello'", "'help'", "at [3]: expected 'lo', got 'p'"),
    ],
)
def test_the_first_difference_is_named(sandbox, expected, got, words):
    programs = (f"def f(): return {value}" for value in (expected, got))
    assert words in judged(sandbox, "calls", "f()", *programs)[0][1]


def test_printing_counts_where_the_reference_prints(sandbox):
    reference = "def show(n):\n    print(n)\n    print()\n    print('| done')"
    check = partial(judged, sandbox, "calls", ">>> for n in (1, 2):\n...     show(n)", reference)
    assert check(reference)[0][0] == "passed"
    assert "line 1, column 1" in check(reference.replace("print(n)", "print(-n)"))[0][1]


def test_neither_an_object_equal_to_everything_nor_an_absent_function_passes(sandbox):
    reference = "def f(n):\n    if n: return [n]\n    raise Exception"
    for text in ("f(1) == [1]", "assert f(1) == [1]", "1 in f(1)"):
        assert judged(sandbox, "calls", text, reference, reference)[0][0] == "passed"
        assert (
            judged(sandbox, "calls", text, reference, f"def f(n): return [{ANYTHING}]")[0][0]
            == "wrong-output"
        )
    assert judged(sandbox, "calls", "f(0)", reference, "")[0][0] == "runtime-error"


DOCTEST = """Some prose.

    >>> count(2)
    2
    1
    'done'
    >>> Point(1, 2)
    (1, 2)
    >>> print(Point(3, 4))
    (3, 4)
    >>> {2: 1.0, 1: Point}[2]
    1
    >>> count(-1)
    Traceback (most recent call last):
      ...
    ValueError: negative
"""
COUNT = """class Point:
    def __init__(self, *xy): self.xy = xy
    def __repr__(self): return str(self.xy)
def count(n):
    if n < 0: raise ValueError
    for at in range(n, 0, -1): print(at)
    return 'done'
"""


def test_a_doctest_is_a_calls_file_with_or_without_a_reference(sandbox):
    for reference in (COUNT, None):
        assert judged(sandbox, "calls", DOCTEST, reference, COUNT) == [("passed", "")]
        for right, wrong in (
            ("print(at)", "print(n)"),
            ("'done'", "'end'"),
            ("self.xy)", "self.xy[::-1])"),
        ):
            assert (
                judged(sandbox, "calls", DOCTEST, reference, COUNT.replace(right, wrong))[0][0]
                == "wrong-output"
            )
    with pytest.raises(Unusable, match="disagrees with the reference"):
        judged(sandbox, "calls", DOCTEST.replace("'done'", "'over'"), COUNT, COUNT)
    with pytest.raises(Unusable, match="fails with the reference at `cuont"):
        judged(sandbox, "calls", "cuont(1)", COUNT, COUNT)
    with pytest.raises(Unusable, match="takes 1 positional argument"):
        judged(sandbox, "calls", "count(1, 2)", COUNT, COUNT)


def test_a_calls_expected_value_never_enters_the_sandbox():
    test = KINDS["calls"].read(Test("open", "a", QUICK, None), {"calls": b">>> f()\n'SECRET'\n"})
    assert b"SECRET" in test.source
    assert "SECRET" not in repr(test.case)


CASES = """import unittest
import pytest
from lab import double, half

@pytest.mark.parametrize("n", [1, 2])
def test_double(n):
    assert double(n) == 2 * n

def test_half(capsys, tmp_path):
    with pytest.raises(Exception):
        half("text")

@pytest.mark.skip
def test_later():
    assert False

class Both(unittest.TestCase):
    def test_each(self):
        for n in (1, 2):
            with self.subTest(n=n):
                self.assertEqual(double(n), n + n)
"""
DOUBLE, HALF = "def double(n): return 2 * n\n", "def half(n): return n / 2\n"


@pytest.mark.parametrize(
    ("student", "verdicts", "words"),
    [
        (DOUBLE + HALF, "....", ""),
        (DOUBLE, "..w.", "does not define half"),
        ("def double(n): return 2\n" + HALF, ".w.w", "assert 2 == (2 * 2)"),
        (
            f"def double(n):\n    if n == 1:\n        {FOREVER}\n    return 2 * n\n" + HALF,
            "t..t",
            "computed for more",
        ),
        (
            "import os\ndef double(n): return 2 if n == 1 else os._exit(0)\n" + HALF,
            ".r.r",
            "ended before",
        ),
        ("import pytest\ndef double(n): pytest.skip()\n" + HALF, "rr.r", ""),
        ("import pytest\ndef double(n): pytest.exit('', 0)\n" + HALF, "rr.r", ""),
        (DOUBLE + HALF + "raise SystemExit(0)", "rrrr", "ended before"),
        (DOUBLE + HALF + "input()", "rrrr", "as soon as the file is imported"),
        ("def double(:", "ssss", "SyntaxError"),
    ],
)
def test_each_pytest_case_stands_alone(with_pytest, student, verdicts, words):
    found = judged(with_pytest, "pytest", CASES, DOUBLE + HALF, student)
    assert (
        "".join("." if verdict == "passed" else verdict[0] for verdict, _ in found) == verdicts
    ), found
    assert words in " ".join(text for _, text in found)
    assert 'File "/' not in " ".join(text for _, text in found)


def test_a_students_conftest_or_pytest_has_no_effect(with_pytest):
    passing = (
        "import pytest\n@pytest.hookimpl(tryfirst=True)\ndef pytest_pyfunc_call(): return True"
    )
    files = {"conftest": passing, "pytest": "raise SystemExit", "test_lab": "def test_half(): pass"}
    found = judged(
        with_pytest, "pytest", CASES, DOUBLE + HALF, "def double(n): return 0\n" + HALF, **files
    )
    assert [verdict == "passed" for verdict, _ in found] == [False, False, True, False]


@pytest.mark.parametrize("python", NAMED)
def test_another_python_borrows_pytest_or_is_told_to_install_it(python):
    with open_backend("native", SandboxConfig(python), 1) as sandbox:
        too_old = sandbox.python.startswith("3.8")
    if too_old:
        with pytest.raises(UsageError, match="pip install pytest"):
            open_backend("native", SandboxConfig(python, pytest=True), 1)
        return
    with open_backend("native", SandboxConfig(python, pytest=True), 1) as sandbox:
        assert {
            one[0] for one in judged(sandbox, "pytest", CASES, DOUBLE + HALF, DOUBLE + HALF)
        } == {"passed"}


RULES = [
    ("forbid", "", ".count", "class T:\n    def f(self): self.count = 0; return self.count", 0),
    ("forbid", "", ".count", "class T:\n    def f(s): s.count = 0\n[].count(1)", 3),
    ("forbid", "", ".sort", "import helper\nhelper.sort([])", 0),
    ("forbid", "", ".sort", "import enum\nclass O(enum.Enum):\n    sort = 1\nO.sort", 0),
    ("forbid", "", ".sort", "parser.add_argument('--sort')\nprint(arguments.sort)", 0),
    ("forbid", "", ".sort", "print('sort it')\n[].sort()", 2),
    ("forbid", "", ".sort", "f = [].sort\nf()", 1),
    ("forbid", "", "sorted", "from helper import *\nsorted([])", 0),
    ("forbid", "", "sum", "def f():\n    global sum\n    sum = 0\nf()\nprint(sum)", 0),
    ("forbid", "", "min", "try: 1\nexcept OSError as min: print(min)", 0),
    ("forbid", "", "max", "[max := n for n in [1]]\nprint(max)", 0),
    ("forbid", "", "recursion", "def sqrt(x):\n    from math import sqrt\n    return sqrt(x)", 0),
    ("forbid", "", "sorted", "x = 1\nprint(sorted([x]))", 2),
    ("forbid", "", "sorted", "def f(xs):\n    key = sorted\n    return key(xs)", 2),
    ("forbid", "", "sorted", "import builtins as b\nb.sorted([])", 2),
    ("forbid", "", "sorted", "# sorted([])\nprint('sorted')\ndef f(sorted): return sorted", 0),
    ("forbid", "", "sorted", "def f(xs): return sorted(xs)\ndef sorted(xs): return xs", 0),
    ("forbid", "", "max", "max = 0\nfor n in [1]:\n    if n > max: max = n\nprint(max)", 0),
    ("forbid", "", "max", "max = max([1])", 1),
    ("forbid", "", "sum", "def f(xs):\n    sum = 0\n    return [sum + x for x in xs]", 0),
    ("forbid", "", "math.sqrt", "from math import sqrt as root\nroot(4)", 2),
    ("forbid", "", "sqrt", "from math import *\nimport math\nmath.sqrt(4)", 3),
    ("forbid", "", ".sort", "xs = []\nxs.sort()", 2),
    ("forbid", "", ".sort", "class A:\n    def sort(self): pass\nA().sort()", 0),
    ("forbid", "", "import numpy", "import os\nfrom numpy.linalg import norm", 2),
    ("forbid", "", "import numpy", "import numpyish", 0),
    ("forbid", "", "while", "import helper", 2),
    ("forbid", "", "while", "import offered", 0),
    ("forbid", "", "if", "if __name__ == '__main__': pass", 0),
    ("forbid", "", "in", "for x in [1]:\n    print(x in [1])", 2),
    ("forbid", "f", "for", "def g(): return [x for x in 'a']\ndef f(): return g()", 1),
    ("forbid", "f", "for", "def g(): return [x for x in 'a']\ndef f(g): return g()", 0),
    ("forbid", "f", "while", "from helper import spin\ndef f(): spin()", 2),
    ("forbid", "", "recursion", "def f(): g()\ndef g(): f()", 1),
    (
        "forbid",
        "",
        "recursion",
        "class S:\n    def pop(self): return self.items.pop()\n    def new(self): return S()",
        0,
    ),
    (
        "require",
        "f",
        "recursion",
        "def f(n):\n    def go(n): return n and go(n - 1)\n    return go(n)",
        0,
    ),
    ("require", "f", "recursion", "f = lambda n: n and f(n - 1)", 0),
    ("require", "f", "recursion", "def g(): g()\ndef f(n): return n", 2),
    ("require", "f", "recursion", "def other(): pass", 0),
    ("forbid", "", "list", "def f(xs: list[int]) -> list:\n    n: list = 0", 0),
    ("forbid", "", "list", "x = 1\nx = [x]", 2),
    ("forbid", "", "import", "from __future__ import annotations", 0),
    ("forbid", "f", "assignment", "f = lambda n: n", 0),
    ("forbid", "f", "assignment", "def f(): x = 1\ndef f(): return 1", 0),
    ("require", "f", "recursion", "def f():\n    def g(): g()\n    return 1", 1),
    ("require", "", "while", "print('while')", 1),
]


def test_rules_on_the_source(sandbox):
    loop = b"def spin():\n    while False: pass\nsort = sorted = spin"
    for verb, function, rule, source, line in RULES:
        files = {
            "main.py": source.encode(),
            "helper.py": loop,
            "offered.py": loop,
            "scratch.py": loop,
        }
        test = rules_test([(verb, function, rule)], ["main.py"], {"offered.py": loop})
        (outcome,) = run_tests(sandbox.run, files, [test], Comparison())
        assert [one.line for one in broken_rules(outcome.message)] == ([line] if line else []), (
            source
        )


RECURSION = [
    ("class T:\n    def __init__(s): list(map(type(s), []))\ndef f(): T()", "in doubt"),
    ("class A:\n    def f(s): pass\nclass B(A):\n    def f(self): A.f(self)", "absent"),
    ("def f():\n    f.calls += 1", "in doubt"),
    (
        "class A:\n    def f(self): self.g()\n    def g(s): 1\nclass B(A):\n    def g(self): self.f()",
        "in doubt",
    ),
    ("class T:\n    def __init__(self, n): self.left = n and T(n - 1)", "present"),
    ("class T:\n    def size(self): return 1 + self.left.size()", "in doubt"),
    ("def f(x): return sum(map(f, x))", "in doubt"),
    ("def f(x): return [f(y) for y in x]", "present"),
    ("f = lambda self, n: n and self(self, n - 1)\nf(f, 3)", "in doubt"),
    ("def f(x): return TABLE[x](x)\nTABLE = {1: f}", "in doubt"),
    ("def f(): return 1\nold = f\ndef f(): return old()", "absent"),
]


def test_only_a_certain_breach_of_a_rule_on_recursion_costs(sandbox):
    for source, recursion in RECURSION:
        broken = []
        for verb in ("forbid", "require"):
            test = rules_test([(verb, "", "recursion")], ["main.py"], {})
            (outcome,) = run_tests(sandbox.run, {"main.py": source.encode()}, [test], Comparison())
            broken += [rule.verb for rule in broken_rules(outcome.message)]
        assert (
            broken == {"present": ["forbid"], "absent": ["require"], "in doubt": []}[recursion]
        ), source


def test_a_program_that_python_cannot_parse_breaks_no_rule(sandbox):
    test = rules_test([("forbid", "", "while")], ["main.py"], {})
    files = {"main.py": b"if 0: pass\n" + b"elif 0: pass\n" * 8000}
    assert run_tests(sandbox.run, files, [test], Comparison())[0].verdict == "passed"


def test_a_built_in_name_is_pythons_unless_the_reference_has_its_own(sandbox):
    reference = "def max(xs): return 0\ndef odd(): yield 1\n"
    check = partial(judged, sandbox, "calls", "max([0])\nsum(odd())\nlist(odd())", reference)
    assert check(f"{reference}list = []\ndef sum(a, b): pass")[0][0] == "passed"
    assert "does not define max" in check("def odd(): yield 1")[0][1]


def test_doctests_directives_bind_the_reference_and_the_student(sandbox):
    text = (
        ">>> f(1)  # doctest: +ELLIPSIS\n0.333...\n"
        ">>> [f(0),\n...  f(3)]  # doctest: +NORMALIZE_WHITESPACE\n[0.0,\n   1.0]\n"
        ">>> f(\n... None)  # doctest: +ELLIPSIS, +SKIP\n"
    )
    for reference in ("def f(n): return n / 3", None):
        for digits, verdict in ((3, "passed"), (2, "wrong-output")):
            student = f"def f(n): return round(n / 3, {digits})"
            assert judged(sandbox, "calls", text, reference, student)[0][0] == verdict


def test_a_test_that_compares_nothing_is_refused_with_the_cure(sandbox):
    with pytest.raises(Unusable, match=r"compares nothing.*`P\(\).x`"):
        judged(sandbox, "calls", "P()", "class P: pass", "")


TABLES = [
    ("np.arange(2000)", "np.arange(2000.0) + 1e-9", ""),
    ("np.arange(2000)", "np.arange(2000) * (np.arange(2000) != 900)", "at [900]: expected 900"),
    ("np.zeros((0, 3))", "np.zeros((0, 2))", "at .shape[1]"),
    ("np.eye(2)", "[[1, 0], [0, 1]]", ""),
    ("np.array([np.nan, 1j])", "np.array([np.nan, 1j])", ""),
    ("np.float32(0.5)", "0.5", ""),
    (
        "pd.DataFrame({'a': range(99), 'b': None})",
        "pd.DataFrame({'a': np.arange(99.0), 'b': np.nan})",
        "",
    ),
    (
        "pd.DataFrame({'a': range(99)})",
        "pd.DataFrame({'a': range(99)}).replace(50, 0)",
        "at [50][0]",
    ),
    ("pd.DataFrame({'a': [1]})", "pd.DataFrame({'b': [1]})", "at .columns[0]"),
    (
        "pd.Series([1], pd.to_datetime(['2020-01-01']))",
        "pd.Series([1], [pd.Timestamp(2020, 1, 1)])",
        "",
    ),
    ("pd.Series([1], ['a'])", "pd.Series([1], ['b'])", "at .index[0]"),
    ("Holder(np.arange(2000))", "Holder(np.arange(2000) * (np.arange(2000) != 900))", "Expected"),
]


@pytest.mark.slow
def test_arrays_and_tables_are_compared_whole(monkeypatch):
    monkeypatch.setitem(globals(), "QUICK", TestInput(limits=Limits(20, 1024), main="lab.py"))
    head = "import numpy as np, pandas as pd\nclass Holder:\n"
    head += "    def __init__(s, x): s.x = x\n    def __repr__(s): return f'<{s.x!r}>'\n"
    with open_backend("native", SandboxConfig(packages=("numpy", "pandas")), 1) as sandbox:
        for expected, got, words in TABLES:
            programs = (f"{head}def f(): return {value}" for value in (expected, got))
            ((verdict, said),) = judged(
                sandbox, "calls", "f()", *programs, Comparison(tolerance=1e-6)
            )
            assert (verdict == "passed", words in said) == (not words, True), (
                expected,
                said[-300:],
            )
