"""A source as statements, in a form that the usual disguises leave unchanged.

Variables and keys lose their names, `a > b` and `not a <= b` become `b < a`, `x += 1` becomes
`x = x + 1`, and a counting loop becomes its start, its condition and its step.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from tree_sitter import Node

from grader.languages.base import Grammar

MAX_DEPTH = 150  # what is nested deeper is compared as it is spelt
EITHER_WAY = {"+": "+", "*": "*", "&": "&", "|": "|", "^": "^", "==": "==", "!=": "=="}
EITHER_WAY |= dict.fromkeys(("and", "or", "&&", "||"), "and")  # flipping turns one into the other
SAME_AS = {"not in": "in", "is not": "is", ">=": "<"}
REVERSED = (">", "<=")

# A shape, and the variables that fill it from left to right.
Expression = tuple[int, tuple[bytes, ...]]


class Statement(NamedTuple):
    shape: int  # with the pattern in which its variables recur
    variables: tuple[bytes, ...]
    parts: list[int]  # the shapes of the expressions in it
    under: int  # the index of the condition that it depends on, or -1
    function: int  # the line on which its function starts, or 0
    line: int
    end_line: int


@lru_cache(1 << 12)
def code(word: str) -> int:
    """Unlike hash(), the same in every process."""
    return crc32(word.encode())


VARIABLE, OWN, ZERO, ONE = code("variable"), code("own name"), (code("0"), ()), (code("1"), ())


def statements_of(
    source: bytes, root: Node, grammar: Grammar, own: Collection[bytes]
) -> tuple[list[Statement], list[bytes]]:
    """And its comments. `own` holds the names of the program's functions and fields."""
    reader = _Reader(source, grammar, own)
    reader.statement(root, -1, 0, 0)
    return reader.found, reader.comments


class _Reader:
    def __init__(self, source: bytes, grammar: Grammar, own: Collection[bytes]) -> None:
        self.source, self.roles, self.own = source, grammar.roles, own
        self.found: list[Statement] = []
        self.parts: list[int] = []
        self.comments: list[bytes] = []

    def statement(self, node: Node, under: int, function: int, depth: int) -> None:
        role, inner, last = self.roles.get(node.type, ""), node.named_children, []
        field = node.child_by_field_name
        if role in ("comment", "text"):  # a text by itself is a comment
            self.comments.append(self.source[node.start_byte : node.end_byte])
        if role in ("comment", "text", "imports", "filler", "name"):
            return
        if depth > MAX_DEPTH:
            inner = []
            self.add(self.expression(node, depth), node, under, function)
        elif role in ("function", "type"):
            body = field("body")
            inner = [x for x in inner if x == body or self.roles.get(x.type) == "comment"]
            function = node.start_point[0] + 1 if role == "function" else function
        elif role == "declaration":
            inner = [
                one
                for one in inner
                if one.child_by_field_name("value") or self.roles.get(one.type) == "type"
            ]
        elif role in ("branch", "loop") and (condition := field("condition")):
            before = [one for one in inner if one.end_byte <= condition.start_byte]
            for one in before:
                self.statement(one, under, function, depth + 1)
            under = self.add(
                self.joined("if", self.of([condition], depth)), condition, under, function
            )
            last = node.children_by_field_name("update")
            inner = [one for one in inner[len(before) + 1 :] if one not in last]
        elif role == "each":
            inner = []
            self.each(node, under, function, depth)
        elif role == "assignment" and inner and (pairs := self.unpacked(node)):
            inner = []
            for pair in pairs:
                self.add(self.joined("=", self.of(pair, depth)), node, under, function)
        elif role == "result" and (values := self.of(inner, depth)):
            inner = []  # as if it were put in a variable, which it is once the function is gone
            self.add(self.joined("=", [(VARIABLE, (b"",)), *values]), node, under, function)
        elif role == "wrapper" and len(inner) == 1 and self.roles.get(inner[0].type) != "name":
            pass
        elif role not in ("block", "branch", "loop") and not node.is_error:
            inner = []
            self.add(self.expression(node, depth), node, under, function)
        for one in (*inner, *last):
            self.statement(one, under, function, depth + 1)

    def unpacked(self, node: Node) -> list[tuple[Node, Node]]:
        """`a, b = 1, 2` is two statements."""
        left, right = node.named_children[0], node.named_children[-1]
        if self.roles.get(left.type) == self.roles.get(right.type) == "several":
            return list(zip(left.named_children, right.named_children, strict=False))
        return []

    def each(self, node: Node, under: int, function: int, depth: int) -> None:
        body, step = node.child_by_field_name("body"), None
        head = [one for one in node.named_children if body and one.end_byte <= body.start_byte]
        head = [one for one in head if self.roles.get(one.type) != "comment"][-2:]
        if len(head) == 2:
            called = head[1].child_by_field_name("function")
            arguments = head[1].child_by_field_name("arguments")
            counts = called and arguments and called.text == b"range"
            bounds = self.of(arguments.named_children, depth) if counts and arguments else []
            if bounds:
                start, stop, by = [*[ZERO][len(bounds) - 1 :], *bounds, ONE][:3]
                counter = self.expression(head[0], depth)
                self.add(self.joined("=", [counter, start]), head[1], under, function)
                test, step = self.joined("if", [self.operation("<", counter, stop)]), (counter, by)
            else:
                test = self.joined("each", self.of(head, depth))
            under = self.add(test, head[1], under, function)
        for one in node.named_children:
            if not body or one.start_byte >= body.start_byte:
                self.statement(one, under, function, depth + 1)
        if step:
            self.add(
                self.joined("=", [step[0], self.operation("+", *step)]), head[1], under, function
            )

    def add(self, expression: Expression, node: Node, under: int, function: int) -> int:
        lines = node.start_point[0] + 1, node.end_point[0] + 1
        variables = tuple(dict.fromkeys(expression[1]))
        self.found.append(
            Statement(_with_pattern(expression), variables, self.parts, under, function, *lines)
        )
        self.parts = []
        return len(self.found) - 1

    def of(self, nodes: Iterable[Node], depth: int) -> list[Expression]:
        return [
            self.expression(one, depth + 1)
            for one in nodes
            if self.roles.get(one.type) not in ("comment", "filler")
        ]

    def expression(self, node: Node, depth: int) -> Expression:
        role = self.roles.get(node.type)
        if role == "name":
            return VARIABLE, (self.source[node.start_byte : node.end_byte],)
        if role == "text" or depth > MAX_DEPTH or not node.child_count:
            word = self.source[node.start_byte : node.end_byte]
            return (OWN if word in self.own else crc32(word.strip(b"'\""))), ()
        inner = node.named_children
        if role == "entry" and inner:
            return self.joined(node.type, [self.key(one, depth) for one in inner])
        if role == "wrapper" and inner:
            return self.expression(inner[-1], depth + 1)
        if role in ("call", "member") and inner:
            return self.joined(role, self.access(node, inner, depth))
        operands = self.of(inner, depth)
        if role not in ("operator", "prefix", "assignment", "step") or not operands:
            return self.joined(node.type, operands)
        sign = next((one.type for one in node.children if not one.is_named), "")
        if role == "prefix":
            return operands[0] if sign in ("!", "not") else self.joined(sign, operands)
        if role == "operator":
            if len(operands) == 2:
                return self.operation(sign, *operands)
            return self.joined(sign, operands)
        target, value = operands[0], ONE if role == "step" else operands[-1]
        if sign not in ("=", ":", ""):
            value = self.operation(sign[:-1], target, value)
        return self.joined("=", [target, value])

    def key(self, node: Node, depth: int) -> Expression:
        """The text in `team["points"]` is a name, which a copier may change."""
        word = self.source[node.start_byte : node.end_byte].strip(b"'\"")
        if self.roles.get(node.type) == "text" and word.isascii() and word.decode().isidentifier():
            return OWN, ()
        return self.expression(node, depth + 1)

    def access(self, node: Node, inner: list[Node], depth: int) -> list[Expression]:
        """The name of a library's function or member stays, since a copier cannot change it."""
        named = node.child_by_field_name("name") or node.child_by_field_name("function")
        named = named or inner[-1]
        operands = self.of((one for one in inner if one != named), depth)
        shape, variables = self.expression(named, depth + 1)
        if shape == VARIABLE:
            return [(OWN if variables[0] in self.own else crc32(variables[0]), ()), *operands]
        return [(shape, variables), *operands]

    def operation(self, sign: str, left: Expression, right: Expression) -> Expression:
        if sign in REVERSED:
            return self.joined("<", [right, left])
        if sign in EITHER_WAY:
            return self.joined(EITHER_WAY[sign], [left, right][:: 1 if left[0] <= right[0] else -1])
        return self.joined(SAME_AS.get(sign, sign), [left, right])

    def joined(self, word: str, operands: list[Expression]) -> Expression:
        shapes, variables = [code(word)], list[bytes]()
        for shape, own in operands:
            shapes.append(shape)
            variables += own
        whole = hash(tuple(shapes)), tuple(variables)
        self.parts.append(_with_pattern(whole))
        return whole


def _with_pattern(expression: Expression) -> int:
    shape, variables = expression
    return hash((shape, *map(variables.index, variables[:MAX_DEPTH])))
