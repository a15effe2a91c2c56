"""The settings that say how tests are run and what they are worth, and rules on the source."""

import builtins
import keyword
import re
from pathlib import PurePosixPath
from typing import Any

import yaml

from grader.course.settings import Reader, Setting, boolean, choice, each, number, text, whole
from grader.languages.registry import is_main_name
from grader.model.course import Part
from grader.model.runs import NONZERO

POINTS = number(0, 1e6)
LIMITS: dict[str, Reader] = {
    "cpu_seconds": number(0.01, 3600),
    "wall_seconds": number(0.01, 7200),
    "memory_mb": number(16, 65536),
    "output_mb": number(0.001, 256),
    "disk_mb": number(0, 4096),
    "threads": whole(1, 1024),
}
CONTAINERS = (list, str, dict, set)
STATEMENTS = (
    "for while if try with def class lambda import yield del in global nonlocal break continue "
    "return assert raise and or not"
).split()


def python_file(setting: Setting) -> str:
    if not re.fullmatch(r"\w[\w .-]*\.py", name := text(setting)):
        raise setting.error(f"must be the name of a Python file, such as lab09.py, not {name!r}.")
    return str(name)


def program_file(setting: Setting) -> str:
    if not is_main_name(name := text(setting).replace("\\", "/").removeprefix("./")):
        examples = "lab09.py, src/lab09.c, lab09.ipynb or a package's folder, shop/"
        raise setting.error(f"must be a program's name, such as {examples}, not {name!r}.")
    return str(name)


def _output(setting: Setting) -> str:
    path = PurePosixPath(text(setting).replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or not path.name or ":" in str(path):
        raise setting.error("must name files inside the program's folder.")
    return str(path)


def _pattern(setting: Setting) -> str:
    try:
        return re.compile(text(setting)).pattern  # type: ignore[no-any-return]
    except (re.error, OverflowError) as error:
        raise setting.error(f"is not a regular expression: {error}.") from None


def _exit_status(setting: Setting) -> int:
    named = isinstance(setting.node, yaml.ScalarNode) and not setting.node.value[:1].isdigit()
    if named and re.sub("[-_ ]", "", text(setting).lower()) != "nonzero":
        raise setting.error("must be a whole number from 0 to 255, or nonzero.")
    return NONZERO if named else int(whole(0, 255)(setting))


def points_by_suite(setting: Setting) -> tuple[tuple[str, float], ...]:
    if isinstance(setting.node, yaml.MappingNode):
        return tuple(setting.read({"open": POINTS, "closed": POINTS}).items())
    return ("open", POINTS(setting)), ("closed", POINTS(setting))


def parts(setting: Setting) -> tuple[Part, ...]:
    readers = {"tests": each(text, split=True), "points": POINTS, "all_or_nothing": boolean}
    found = []
    for name, part in setting.items():
        if not (values := part.read(readers)).get("tests"):
            raise part.error("needs `tests`, such as [open/mean*].")
        found.append(Part(name, **values))
    return tuple(found)


def source_rules(
    setting: Setting, function: str = "", *, compiled: bool = False
) -> list[tuple[str, str]]:
    """Each rule with the function that it binds, if it binds one."""
    if isinstance(setting.node, yaml.MappingNode) and not function:
        return [
            pair
            for name, its in setting.items()
            for pair in source_rules(its, name.removesuffix("()"), compiled=compiled)
        ]
    if isinstance(setting.node, yaml.SequenceNode):
        inner = (setting._replace(node=node) for node in setting.node.value)
        return [pair for one in inner for pair in source_rules(one, function, compiled=compiled)]
    read = _compiled_rule if compiled else _rule
    return [(function, read(setting, word)) for word in text(setting).split(",") if word.strip()]


def _compiled_rule(setting: Setting, written: str) -> str:
    rule = " ".join(written.split()).removesuffix(";").removesuffix("()")
    rule = rule.lower() if rule.lower() in (*STATEMENTS, "recursion", "goto", "switch") else rule
    if header := re.fullmatch(r'(?:#? ?include\b ?[<"]?|<|(?=.*\.h$))([\w./+]+)[>"]?', rule):
        return f"include {header[1]}"
    if not re.fullmatch(r"(import |\.)?[^\W\d]\w*((\.|::)[^\W\d]\w*)*", rule):
        raise setting.error(
            f"has {written.strip()!r}, which is not a rule. Use a name (qsort), a method (.sort), "
            "a header (string.h), an import (import java.util), a keyword (goto) or recursion."
        )
    return rule


def _rule(setting: Setting, written: str) -> str:
    rule = " ".join(written.split()).removesuffix("()")
    rule = (
        rule.lower()
        if rule.lower() in (*STATEMENTS, "recursion", "comprehension", "assignment")
        else rule
    )
    rule = re.sub(r"^(list|str|dict|set)(?=\.)", "", rule)
    known = rule in STATEMENTS or not keyword.iskeyword(rule)
    if not known or not re.fullmatch(r"(import |\.)?[^\W\d]\w*(\.[^\W\d]\w*)*", rule):
        raise setting.error(
            f"has {written.strip()!r}, which is not a rule. Use a name (sorted), a method (.sort), "
            "an import (import numpy), a statement (while), comprehension or recursion."
        )
    if not hasattr(builtins, rule) and any(hasattr(kind, rule) for kind in CONTAINERS):
        raise setting.error(f"has {rule}. Write .{rule} for the method, or MODULE.{rule}.")
    return rule


# These go in the assignment, or in one test's own file.
OF_ANY_TEST: dict[str, Reader] = {
    "main": program_file,
    "outputs": each(_output, split=True),
    "prompts": choice("compare", "ignore"),
    "prints": choice("compare", "ignore"),
    "match": each(_pattern, split=False),
    "exit_status": _exit_status,
    "seed": whole(0, 2**63 - 1),
}
OF_ONE_TEST: dict[str, Reader] = {
    **OF_ANY_TEST,
    "points": POINTS,
    "limits": lambda setting: setting.read(LIMITS),
    "before_cell": text,
    "endless": boolean,
    "first_lines": whole(1, 100000),
}


def as_yaml(settings: dict[str, Any]) -> str:
    if settings.get("exit_status") == NONZERO:
        settings = {**settings, "exit_status": "nonzero"}
    return yaml.safe_dump(settings, allow_unicode=True)
