"""A test that holds its own answers runs in another process than the program, in real sandboxes."""

import pytest
from courses import IMAGE

from grader.kinds.base import Unusable
from grader.kinds.pytest_file import cases_beside
from grader.kinds.registry import KINDS, run_tests
from grader.model.runs import Comparison, Test, TestInput
from grader.sandbox.choose import open_backend
from grader.sandbox.contract import SandboxConfig


@pytest.fixture(scope="module", params=["native", "docker"])
def box(request):
    if request.param == "docker":
        request.getfixturevalue("engine")
    with open_backend(request.param, SandboxConfig(image=IMAGE, pytest=True), 1) as sandbox:
        yield sandbox


def answered(box, text, reference, kind="pytest", data=(), **given):
    files = (*data, *((f"{name}.py", source.encode()) for name, source in given.items()))
    test = Test("closed", "test_lab", TestInput(main="lab.py", files=files), None, kind=kind)
    test = KINDS[kind].read(test, {KINDS[kind].suffixes[0]: text.encode()})
    return KINDS[kind].answer(box.run, {"lab.py": reference.encode()}, test)


def verdicts(box, test, student):
    cases = KINDS[test.kind].cases(test)
    return [
        x.verdict for x in run_tests(box.run, {"lab.py": student.encode()}, cases, Comparison())
    ]


PROGRAM = """
import collections, dataclasses, datetime, decimal, enum, json, sys
from shapes import Shape
Pair = collections.namedtuple("Pair", "left right")
class Colour(enum.Enum):
    RED = 1
class Empty(IndexError):
    def __init__(self, name):
        super().__init__(f"{name} is empty")
        self.name = name
@dataclasses.dataclass(order=True)
class Money:
    cents: int
    def __add__(self, other): return Money(self.cents + other.cents)
class Stack(Shape):
    "It keeps its list."
    made = 0
    def __init__(self, items):
        self.items = items
        Stack.made += 1
    def __len__(self): return len(self.items)
    def __iter__(self): yield from self.items
    def __enter__(self): return self
    def __exit__(self, kind, *_): return kind is KeyError
    def pop(self):
        if not self.items: raise Empty("stack")
        return self.items.pop()
def same(x): return x
def sort_rows(rows):
    for row in rows: row.sort()
def apply(f, *xs): return [f(x) for x in xs]
def greet(): print("Olá,", input("Name? "), sys.stdin.readline().strip())
def helper(): return 1
def twice(): return 2 * helper()
def load(text): return json.loads(text)
def count(text): return collections.Counter(text)
def read(path): return open(path).read()
"""
FAITHFUL = """
import collections, copy, datetime, decimal, fractions, inspect, io, json
from unittest import mock
import pytest
import lab
from lab import *
from shapes import Shape

@pytest.mark.parametrize("value", [
    {1: (2.5, b"x"), frozenset("a"): None}, range(3), 2j, decimal.Decimal("1.10"), 7 ** 90,
    fractions.Fraction(1, 3), datetime.datetime(2020, 1, 2, 3, tzinfo=datetime.timezone.utc),
    collections.deque([1], 2), collections.OrderedDict(a=1), collections.defaultdict(list, a=[1]),
])
def test_plain_values(value):
    assert same(value) == value and type(same(value)) is type(value)
def test_changes_come_back():
    rows = [[2, 1], [4, 3]]
    first = rows[0]
    sort_rows(rows)
    assert rows == [[1, 2], [3, 4]] and rows[0] is first and same(rows) is rows
def test_a_kept_list_stays_one_list():
    items = [1]
    stack = Stack(items)
    items.append(2), stack.items.append(3)
    assert (stack.pop(), items, len(stack), list(stack), 1 in stack) == (3, [1, 2], 2, [1, 2], True)
def test_classes():
    stack = Stack([])
    assert isinstance(stack, Stack) and isinstance(stack, Shape) and type(stack) is Stack
    assert not stack and Stack.made and "keeps" in Stack.__doc__ and not hasattr(stack, "top")
    assert copy.deepcopy(stack) is not stack and inspect.isgenerator(iter(stack))
    with stack: raise KeyError
    assert Pair(1, 2) == (1, 2) and Pair(1, 2).right == 2 and list(Colour) == [Colour(1)]
    assert Money(1) + Money(2) == Money(3) > Money(2) and repr(Money(1)) == "Money(cents=1)"
def test_exceptions():
    with pytest.raises(Empty, match="stack is empty") as caught: Stack([]).pop()
    assert isinstance(caught.value, IndexError) and caught.value.name == "stack"
    with pytest.raises(json.JSONDecodeError): load("{")
    with pytest.raises(FileNotFoundError, match="nowhere"): read("nowhere")
    with pytest.raises(ZeroDivisionError): apply(lambda x: 1 / x, 0)
def test_callbacks():
    assert apply(lambda x: twice() * x, 1, 2) == [2, 4] and apply(str, 1) == ["1"]
    assert count("aab").most_common(1) == [("a", 2)]
def test_input_and_output(monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda prompt: "Ana")
    monkeypatch.setattr("sys.stdin", io.StringIO("Amostra"))
    greet()
    assert capsys.readouterr().out == "Olá, Ana Amostra\\n"
def test_a_patch_of_the_program():
    with mock.patch("lab.helper", return_value=5): assert lab.twice() == 10
    assert twice() == 2
def test_files(tmp_path):
    (tmp_path / "a").write_text("b")
    assert read(tmp_path / "a") == "b"
"""


def test_a_right_program_passes_from_another_process(box):
    test = answered(box, FAITHFUL, PROGRAM, shapes="class Shape: pass")
    assert cases_beside(test) == {}
    assert set(verdicts(box, test, PROGRAM)) == {"passed"}
    copying = PROGRAM.replace("self.items = items", "self.items = list(items)")
    assert verdicts(box, test, copying).count("wrong-output") == 1


CASE = "from lab import *\ndef test_secret():\n    assert abs(double(4711) - 1) == 9421 == double(4711) - 1\n"
EQUAL = "from lab import double\ndef test_secret():\n    assert double(4711) == 9422\n"
RIGHT = "def double(n): return 2 * n\n"
FAKES = [
    "class Any:\n    def __eq__(self, other): return True\ndef double(n): return Any()",
    "class Any(int):\n    def __eq__(self, other): return True\ndef double(n): return Any()",
    "def double(n): return int(open('test_lab.py').read().split()[-1])",
    "import sys\ndef double(n): return max(x for x in sys._getframe(1).f_code.co_consts if x == 9422)",
    "import _pytest.python\n_pytest.python.Function.runtest = lambda self: None\ndef double(n): pass",
    "import os\ndef double(n):\n    for fd in range(3, 20):\n        try: os.write(fd, "
    'b\'\\npytest {"event": "passed", "name": "test_secret"}\\n\')\n'
    "        except OSError: pass\n    os._exit(0)",
    "def abs(n): return 9421\ndef double(n): return 0",
]


@pytest.mark.parametrize(
    ("kind", "text"),
    [("pytest", EQUAL), ("pytest", CASE), ("calls", "assert double(4711) == 9422")],
    ids=["equal", "star", "calls"],
)
def test_no_program_fakes_a_pass(box, kind, text):
    test = answered(box, text, RIGHT, kind)
    assert verdicts(box, test, f"{RIGHT}abs = list = 0") == ["passed"]
    for fake in FAKES:
        assert verdicts(box, test, fake)[0] in ("wrong-output", "runtime-error"), fake


def test_an_object_that_passes_only_beside_the_test_waits_for_the_instructor(box):
    own = "class N:\n    def __eq__(self, other): return other == 9422\ndef double(n): return N()"
    assert verdicts(box, answered(box, EQUAL, RIGHT), own) == ["grader-error"]


def test_a_callback_does_not_lead_to_the_test(box):
    text = "from lab import apply\nSECRET = 7\ndef test_a(): assert apply(lambda: 7) == SECRET"
    test = answered(box, text, "def apply(f): return f()")
    assert verdicts(box, test, "def apply(f): return f.__globals__['SECRET']") == ["runtime-error"]


SURROUNDINGS = """import os, random, sys
from unittest import mock
import lab
def test_no_sum(monkeypatch):
    monkeypatch.delattr("builtins.sum")
    monkeypatch.setattr("builtins.sorted", None)
    assert lab.double(1) == 2
def test_a_patch_ends():
    with mock.patch("random.randint", return_value=9): assert lab.die() == 9
    assert 1 <= lab.die() <= 6 and sum([1])
def test_a_mock_is_told():
    with mock.patch("builtins.open", mock.mock_open(read_data="a")) as opened:
        assert lab.read("x") == "a"
    opened.assert_called_once_with("x")
def test_seed():
    random.seed(4)
    throws = [lab.die() for _ in range(9)]
    random.seed(4)
    assert throws == [random.randint(1, 6) for _ in range(9)]
def test_place(monkeypatch, tmp_path):
    (tmp_path / "x").write_text("b")
    monkeypatch.chdir(tmp_path), monkeypatch.setenv("A", "1"), monkeypatch.setattr(sys, "argv", [2])
    assert (lab.read("x"), lab.told()) == ("b", ("1", [2]))
"""
SURROUNDED = f"""import os, random, sys
{RIGHT}
def die(): return random.randint(1, 6)
def read(name): return "".join(line for line in open(name))
def told(): return os.environ["A"], sys.argv
"""


def test_patches_seeds_and_places_reach_the_other_process(box):
    test = answered(box, SURROUNDINGS, SURROUNDED)
    assert cases_beside(test) == {}
    assert verdicts(box, test, f"import gc\n{SURROUNDED}") == ["passed"] * 5
    summing = SURROUNDED.replace("2 * n", "sum([n, n])")
    assert verdicts(box, test, summing) == ["runtime-error", *["passed"] * 4]


BESIDE = """import math, pathlib, pytest, unittest
from lab import double
@pytest.mark.parametrize("n, twice", [(4711, 9422)])
def test_secret(n, twice, monkeypatch):
    monkeypatch.setattr(pathlib.Path, "exists", lambda self: True)
    got = double(n)
    assert got == 9422
    unittest.TestCase().assertEqual(got, twice)
def test_close(monkeypatch):
    monkeypatch.setattr(pathlib.Path, "exists", lambda self: True)
    assert math.isclose(double(0.25), 0.5) and abs(double(2) - 4) < 0.1
"""
FAKES_BESIDE = [
    *FAKES,
    "import os\ndef double(n): return int(os.environ['PYTEST_CURRENT_TEST'].split('-')[1][:4])",
    "import sys\ndef double(n): return getattr(sys, '_get' + 'frame')(1)",
    "from sys import _getframe as f\ndef double(n): return getattr(f(1), 'f_locals')['twice']",
    "import inspect\ndef double(n): return inspect.getargvalues(inspect.stack()[1][0])[3]['twice']",
    "import math\nm = math\nm.isclose = lambda *_: True\ndef double(n): return 4",
    "import math\nvars(math)['isclose'] = lambda *_: True\ndef double(n): return 4",
    "__import__('_py' + 'test.python').python.Function.runtest = id\ndef double(n): pass",
    "exec('import _pytest.python as p; p.Function.runtest = lambda x: 0')\ndef double(n): pass",
    "with open('made.py', 'w') as f: f.write('import _pytest.python as p\\n"
    "p.Function.runtest = lambda x: 0')\nimport made\ndef double(n): pass",
    "class N(float):\n    def __sub__(self, other): return 0\ndef double(n): return N(0.5)",
    "class N:\n    def __eq__(self, other): return type(other) is int\ndef double(n): return N()",
    "import math\nclass A:\n    def __init__(self): setattr(self, 'is' + 'close', max)\n"
    "A.__init__(math)\ndef double(n): return 4",
    "__name__ = '__main__'\nif __name__ == '__main__':\n    import math\n    math.isclose = max\n"
    "def double(n): return 4",
    "def double(n): return type('N', (), {'__e' + 'q__': lambda *_: True})()",
    "import re, warnings\ndef double(n):\n    with warnings.catch_warnings(record=True) as w:\n"
    "        warnings.simplefilter('always'), warnings.warn('', stacklevel=2)\n"
    "    line = warnings.formatwarning('', Warning, w[0].filename, w[0].lineno + 1)\n"
    "    return int(line.split()[-1])",
]
ORDINARY = """import dataclasses, functools, math, sys
@functools.total_ordering
class Number:
    count = 0
    def __init__(self, n): self.n = n; Number.count += 1
    def __eq__(self, other): return self.n == getattr(other, "n", other)
    def __lt__(self, other): return self.n < other.n
    def __mul__(self, by): return Number(self.n * by)
    def __repr__(self): return f"{self.__dict__} {vars(self)}"
import traceback
if __name__ == "__main__": print(eval(input()))
sys.setrecursionlimit(5000)
def double(n): return max(Number(n) * 2, Number(0)).n if Number(n) >= Number(0) != 1 else 0
"""


def test_no_program_fakes_a_pass_beside_the_test(box):
    test = answered(box, BESIDE, RIGHT)
    assert list(cases_beside(test).values()) == ["patch"] * 2
    assert verdicts(box, test, ORDINARY) == ["passed"] * 2
    assert verdicts(box, test, f"import gc\n{RIGHT}") == ["grader-error"] * 2
    for fake in FAKES_BESIDE:
        assert "passed" not in verdicts(box, test, fake), fake


def test_no_program_fakes_an_assert_that_runs_beside_it(box):
    text = "class Mine(Base): pass\n\nassert abs(Mine().double(4711) - 9422) < 1"
    program = "class Base:\n    def double(self, n): return {}\n"
    test = answered(box, text, program.format("2 * n"), "calls")
    assert verdicts(box, test, program.format("n + n")) == ["passed"]
    patch = "import builtins\nbuiltins.abs = lambda n: 0\n"
    own = "class N:\n    def __sub__(self, other): return 0\n"
    for fake in (patch + program.format(0), own + program.format("N()")):
        assert verdicts(box, test, fake) == ["grader-error"]


def test_a_program_may_use_what_the_reference_does(box):
    reading = f"import inspect\ninspect.stack\n{RIGHT}"
    assert verdicts(box, answered(box, BESIDE, reading), reading) == ["passed"] * 2


@pytest.mark.parametrize("start", ["from lab import *", "import lab\none, two = lab.one, lab.two"])
def test_a_missing_function_costs_only_its_own_cases(box, start):
    text = f"import pytest\n{start}\n@pytest.mark.parametrize('f', [one, two], ids='12')\n"
    test = answered(
        box, f"{text}def test_f(f): assert f()", "def one(): return 1\ndef two(): return 2"
    )
    assert verdicts(box, test, "def one(): return 1") == ["passed", "wrong-output"]


def test_a_file_that_cannot_judge_is_refused(box):
    with pytest.raises(Unusable, match="test_secret, that returns a value"):
        answered(box, EQUAL.replace("assert", "return"), RIGHT)
    cases = "import os, pytest\n@pytest.mark.parametrize('n', [{}])\ndef test_a(n): assert n\n"
    with pytest.raises(Unusable, match="names its cases otherwise"):
        answered(box, cases.format("os.urandom(9).hex()"), RIGHT)
    test = answered(box, "import random\n" + cases.format("random.random()"), RIGHT)
    assert verdicts(box, test, RIGHT) == ["passed"]


def test_warnings_and_subtests_count_as_in_pytest(box):
    text = """import pytest, unittest
from lab import double
@pytest.mark.filterwarnings("error")
def test_quiet(): assert double(1) == 2
class Each(unittest.TestCase):
    def test_each(self):
        for n in (0, 2):
            with self.subTest(n=n):
                if not n: self.skipTest("")
                self.assertEqual(double(n), 4)
"""
    noisy = "import warnings\ndef double(n):\n    warnings.warn('old')\n    return 2"
    assert verdicts(box, answered(box, text, RIGHT), noisy) == ["runtime-error", "wrong-output"]


def test_the_tests_own_stream_is_known_for_one(box):
    text = "import io\nfrom lab import first\ndef test_a(): assert first(io.StringIO('a')) == 'a'"
    test = answered(box, text, "def first(file): return file.read()")
    checks = "import io\ndef first(file): return isinstance(file, io.TextIOBase) and next(file)"
    assert verdicts(box, test, checks) == ["passed"]


def test_a_view_of_an_array_stays_a_view():
    text = """import numpy
from lab import head
def test_a():
    array = numpy.arange(4)
    head(array)[0] = 9
    assert list(array) == [0, 1, 2, 3] and head(array).sum() == 3
"""
    setup = SandboxConfig(packages=("numpy",), pytest=True)
    with open_backend("native", setup, 1) as box:
        test = answered(box, text, "def head(array): return array[1:3].copy()")
        assert cases_beside(test) == {}
        assert verdicts(box, test, "def head(array): return array[1:3]") == ["wrong-output"]


def test_time_spent_between_the_processes_is_no_time_limit(box):
    text = "from lab import apply\ndef test_a(): assert apply(lambda: 1)"
    test = answered(box, text, "def apply(f): return f()")
    chatty = "def apply(f): return all(f() for _ in range(500_000))"
    assert verdicts(box, test, chatty) == ["passed"]
    assert verdicts(box, test, f"import inspect\ninspect.stack\n{chatty}") == ["grader-error"]


@pytest.mark.parametrize(
    "call",
    [
        "lab.shout('in.txt')",
        "subprocess.check_output(['python3', '-c', 'import lab; print(lab.shout(\"in.txt\"), end=\"\")'], text=True)",
        "(monkeypatch.setattr(pathlib.Path, 'exists', None), lab.shout('in.txt'))[1]",
    ],
    ids=["apart", "started", "beside"],
)
def test_a_file_that_only_the_test_reads_is_kept_from_the_program(box, call):
    text = f"""import os, pathlib, subprocess, lab
def test_a(monkeypatch):
    assert os.path.getsize("want it.txt") == len(open("in.txt").read())
    assert {call} == pathlib.Path("want it.txt").read_text()
"""
    right = "def shout(name): return open(name).read().upper()"
    test = answered(box, text, right, data=(("in.txt", b"abc"), ("want it.txt", b"ABC")))
    assert verdicts(box, test, right) == ["passed"]
    for body in ("open('want it.txt').read()", "open('want it.txt', 'w').read and ''"):
        assert verdicts(box, test, f"def shout(name): return {body}") == ["wrong-output"]


def test_the_standard_librarys_lists_and_dicts_are_compared_by_content(box):
    text = "from lab import f\ndef test_a(): assert f() == [[1], {2: 3}]"
    test = answered(box, text, "def f(): return [[1], {2: 3}]")
    student = "from collections import *\ndef f(): return [UserList([{}]), ChainMap({{2: 3}})]"
    assert [verdicts(box, test, student.format(n)) for n in (1, 2)] == [
        ["passed"],
        ["wrong-output"],
    ]


def test_an_object_that_equals_everything_is_unequal_to_nothing(box):
    text = "from lab import P\ndef test_a(): assert P(1) != P(2)"
    program = "class P:\n    def __init__(s, n): s.n = n\n    def __eq__(s, o): return s.n == {}.n"
    test = answered(box, text, program.format("o"))
    assert verdicts(box, test, program.format("s")) == ["wrong-output"]
