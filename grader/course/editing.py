"""Add an assignment to config.yaml by inserting text, so that comments and layout stay."""

import json
import textwrap
from pathlib import Path

import yaml

from grader.course.settings import Setting, load
from grader.files import decode

NEW_COURSE = b"""\
course: My course
language: en      # or pt-BR: for all that students read
# timezone: America/Sao_Paulo   # set yours before you set a deadline
assignments:
"""
NO_DEADLINE = "# deadline: YYYY-MM-DD   # a bare date is the end of that day"


def shipped_settings(config: Path, assignment: str) -> list[str]:
    """The lines of one assignment's settings, less its deadline."""
    setting = dict(dict(load(config, config.name).items())["assignments"].items())[assignment]
    assert setting.node
    lines = config.read_text("utf-8").split("\n")[
        setting.node.start_mark.line : setting.node.end_mark.line
    ]
    kept = [line for line in lines if line.strip() and not line.strip().startswith("deadline:")]
    return textwrap.dedent("\n".join(kept)).split("\n")


def with_assignment(config: bytes, name: str, settings: list[str]) -> bytes:
    text, encoding = decode(config)
    file = Setting("config.yaml", "", yaml.compose(text, yaml.SafeLoader))
    node = dict(file.items())["assignments"].node
    assert node
    if isinstance(node, yaml.MappingNode) and node.flow_style:
        at = node.start_mark.index + 1
        addition = f"{name}: {json.dumps(yaml.safe_load(chr(10).join(settings)))}, "
    else:
        # The mapping ends where the next top-level key, or the file, begins.
        at = node.end_mark.index if isinstance(node, yaml.MappingNode) else len(text)
        before = text[:at].splitlines(keepends=True)
        while at < len(text) and (not before[-1].strip() or before[-1].startswith("#")):
            at -= len(before.pop())  # these introduce that key
        margin = " " * (node.start_mark.column if isinstance(node, yaml.MappingNode) else 2)
        lines = [f"{margin}{name}:", *(f"{margin}  {line}" for line in [*settings, NO_DEADLINE])]
        ending = "\r\n" if "\r\n" in text else "\n"
        addition = ending * (not text[:at].endswith("\n")) + "".join(
            line + ending for line in lines
        )
    return (text[:at] + addition + text[at:]).encode(encoding)
