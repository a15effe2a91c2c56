"""More tests by call: an assignment's own, with small seeded edits to their literals."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from grader.kinds.base import ReferenceFails, Unusable
from grader.kinds.registry import KINDS
from grader.kinds.transcript import read_transcript
from grader.model.course import Files
from grader.model.runs import Test
from grader.sandbox.contract import Sandbox

MAX_EDITS = 3


def near_calls(
    sandbox: Sandbox, reference: Files, seed: Test, count: int, numbers: Sequence[float]
) -> list[Test]:
    """With the reference's answers. One is dropped if it raises where the seed does not."""
    steps, random, kind = read_transcript(seed.expected or b""), Random(seed.source), KINDS["calls"]
    original, found = "\n".join(step.statement for step in steps), []
    sources = dict.fromkeys(_edited(original, random, numbers) for _ in range(count))
    for source in sources.keys() - {ast.unparse(ast.parse(original))}:
        test = kind.read(
            seed._replace(suite="closed", name="", expected=None), {"calls": f"{source}\n".encode()}
        )
        with suppress(ReferenceFails, Unusable):
            test = kind.answer(sandbox.run, reference, test)
            raised = [
                [one.answer.raised for one in its]
                for its in (steps, read_transcript(test.expected or b""))
            ]
            found += [test] if raised[0] == raised[1] else []
    return found


def _edited(source: str, random: Random, numbers: Sequence[float]) -> str:
    tree = ast.parse(source)
    for _ in range(random.randint(1, MAX_EDITS)):
        calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
        nodes = [node for call in calls for argument in call.args for node in ast.walk(argument)]
        in_order = [node for node in nodes if isinstance(node, ast.List) and _is_sorted(node)]
        if editable := [node for node in nodes if isinstance(node, ast.Constant | ast.List)]:
            others = [n.value for n in nodes if isinstance(n, ast.Constant)]
            _edit(random.choice(editable), random, [*numbers, *others])
        for node in in_order:  # the statement may promise a sorted list
            node.elts.sort(key=ast.literal_eval)
    return ast.unparse(tree)


def _edit(node: ast.Constant | ast.List, random: Random, values: Sequence[object]) -> None:
    """A value keeps its type and its sign, and is never emptied."""
    if isinstance(node, ast.List):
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
