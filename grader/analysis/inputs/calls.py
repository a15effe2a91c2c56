"""More tests by call: an assignment's own, with small seeded edits to their literals."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from grader.analysis.inputs.near import NearInputs
from grader.kinds.base import ReferenceFails, Unusable, run_inputs
from grader.kinds.calls import with_answers
from grader.kinds.registry import KINDS, kind_of
from grader.kinds.transcript import read_transcript
from grader.model.course import LoadedAssignment
from grader.model.runs import Test, TestInput
from grader.sandbox.contract import Sandbox

MAX_EDITS = 3
TRIES = 3  # for each that is wanted, since edits repeat
NEAR_VALUES = 60
Sequences = ast.List | ast.Tuple


def near_calls(
    sandbox: Sandbox,
    loaded: LoadedAssignment,
    seed: Test,
    start: int,
    stop: int,
    numbers: Sequence[float],
) -> list[Test]:
    """A part of a fixed series, with the reference's answers.

    One is dropped if it raises where the seed does not, or something else. Edits also aim at
    `numbers`.
    """
    steps, random, kind = read_transcript(seed.expected or b""), Random(seed.source), KINDS["calls"]
    original = spelled_out(loaded, seed).source.decode().rstrip()
    near = _near_arguments(loaded, original)
    edited = dict.fromkeys(_edited(original, random, numbers, near) for _ in range(TRIES * stop))
    blank = seed._replace(suite="closed", name="", expected=None)
    sources = [one for one in edited if one != original][start:stop]
    tests = [kind.read(blank, {"calls": f"{source}\n".encode()}) for source in sources]
    runs = run_inputs(sandbox.run, loaded.reference or {}, [test.case for test in tests], False)
    found = []
    for test, run in zip(tests, runs, strict=True):
        with suppress(ReferenceFails, Unusable):
            test = with_answers(test, run)
            raised = [step.answer.raised for step in read_transcript(test.expected or b"")]
            if all(x in ((), step.answer.raised) for x, step in zip(raised, steps, strict=True)):
                found.append(test)
    return found


def spelled_out(loaded: LoadedAssignment, test: Test) -> Test:
    """With the value of each of the instructor's examples that a call names: it is input too."""
    if not kind_of(test).makes_calls:
        return test
    tree = ast.parse("\n".join(step.statement for step in read_transcript(test.expected or b"")))
    examples, instructors = {}, {**(loaded.reference or {}), **loaded.given}
    for source in (text for name, text in instructors.items() if name.endswith(".py")):
        with suppress(SyntaxError, ValueError):
            for node in ast.parse(source).body:
                if isinstance(node, ast.Assign) and isinstance(node.value, Sequences):
                    examples[ast.unparse(node.targets[0])] = node.value
    for name in ast.walk(tree):
        if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store):
            examples.pop(name.id, None)  # the test has one of its own
    for call in [node for node in ast.walk(tree) if isinstance(node, ast.Call)]:
        call.args = [examples.get(ast.unparse(one), one) for one in call.args]
    return test._replace(source=f"{ast.unparse(tree)}\n".encode())


def own_words(loaded: LoadedAssignment) -> set[str]:
    """Return the words that the reference has in quotes, such as the days of the week."""
    text = b"\n".join((loaded.reference or {}).values()).decode(errors="replace").lower()
    return {word for _, word in re.findall(r"""(["'])(\w+)\1""", text)}


def _near_arguments(loaded: LoadedAssignment, source: str) -> dict[tuple[str, str], list[object]]:
    """Return values near each plain argument, learnt from what the open tests give in its place."""
    given = defaultdict(list)
    for test in (one for one in loaded.open_tests if kind_of(one).makes_calls):
        for step in read_transcript(test.source):
            for place, node in _plain_arguments(ast.parse(step.statement)):
                given[place].append(ast.literal_eval(node))
    near: dict[tuple[str, str], list[object]] = {}
    for place, node in _plain_arguments(ast.parse(source)):
        value = ast.literal_eval(node)
        is_text = isinstance(value, str)
        peers = [
            x for x in given[place] if isinstance(x, str) == is_text and not isinstance(x, bool)
        ]
        inputs = NearInputs([TestInput(str(x).encode()) for x in peers], names=own_words(loaded))
        edits = inputs.around(TestInput(str(value).encode()), NEAR_VALUES, 1) if peers else ()
        texts = [case.stdin.decode() for case, _ in edits]
        found: list[object] = [not value] if isinstance(value, bool) else []
        with suppress(ValueError):
            found = found or [text if is_text else type(value)(text) for text in texts]
        near[place, repr(value)] = found
    return near


def _plain_arguments(tree: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """Yield each number, text or truth value that is an argument, with a name for its place."""
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        function = getattr(call.func, "id", getattr(call.func, "attr", ""))
        for place, node in (*enumerate(call.args), *((x.arg, x.value) for x in call.keywords)):
            inner = node.operand if isinstance(node, ast.UnaryOp) else node
            if isinstance(inner, ast.Constant) and isinstance(inner.value, str | int | float):
                yield f"{function} {place}", node


def _edited(
    source: str,
    random: Random,
    numbers: Sequence[float],
    near: Mapping[tuple[str, str], Sequence[Any]],
) -> str:
    tree = ast.parse(source)
    arguments = [(x, near[at, repr(ast.literal_eval(x))]) for at, x in _plain_arguments(tree)]
    arguments = [(node, values) for node, values in arguments if values]
    learnt = {inner for node, _ in arguments for inner in ast.walk(node)}
    changed: dict[ast.expr, ast.expr] = {}
    for _ in range(random.randint(1, MAX_EDITS)):
        calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
        nodes = [node for call in calls for argument in call.args for node in ast.walk(argument)]
        in_order = [node for node in nodes if isinstance(node, ast.List) and _is_sorted(node)]
        # Where `numbers` are aimed at, values beyond those of the open tests are wanted too.
        editable = [x for x in nodes if _is_editable(x) and (numbers or x not in learnt)]
        if arguments and (not editable or random.random() < 0.5):
            argument, values = random.choice(arguments)
            changed[argument] = ast.Constant(random.choice(values))
        elif editable:
            others = [n.value for n in nodes if isinstance(n, ast.Constant)]
            _edit(random.choice(editable), random, [*numbers, *others])
        for node in in_order:  # the statement may promise a sorted list
            node.elts.sort(key=ast.literal_eval)
    for call in [node for node in ast.walk(tree) if isinstance(node, ast.Call)]:
        call.args = [changed.get(one, one) for one in call.args]
        for keyword in call.keywords:
            keyword.value = changed.get(keyword.value, keyword.value)
    return ast.unparse(tree)


def _is_editable(node: ast.AST) -> bool:
    """A tuple of plain values is a record, whose length is fixed. A tuple of records is a list."""
    if isinstance(node, ast.Tuple):
        return len(node.elts) > 0 and all(isinstance(one, Sequences) for one in node.elts)
    return isinstance(node, ast.Constant | ast.List)


def _edit(node: Any, random: Random, values: Sequence[object]) -> None:
    """A value keeps its type and its sign, and is never emptied."""
    if isinstance(node, Sequences):
        at = random.randrange(len(node.elts) or 1)
        copies = random.choice((0, 2)) if len(node.elts) > 1 else 2
        node.elts[at : at + 1] = [
            ast.parse(ast.unparse(x), mode="eval").body for x in node.elts[at : at + 1] * copies
        ]
        return
    value: Any = node.value
    options: list[Any] = [one for one in values if type(one) is type(value) and one]
    if isinstance(value, int | float) and not isinstance(value, bool):
        options += [value + 1, value * 2, *([value - 1] if value > 1 else [])]
        options = [one for one in options if one > 0]
    elif isinstance(value, str) and len(value) > 1:
        at = random.randrange(len(value))
        options += [value[:at] + value[at] * copies + value[at + 1 :] for copies in (0, 2)]
    node.value = random.choice(options or [value])


def _is_sorted(node: ast.List) -> bool:
    with suppress(ValueError, TypeError):
        values = ast.literal_eval(node)
        return len(values) > 1 and bool(values == sorted(values))
    return False
