"""Add an assignment to config.yaml, keeping its comments, quotes and indentation."""

import io
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import CommentMark
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.tokens import CommentToken

from grader.files import decode

NEW_COURSE = b"""\
course: My course
language: en      # or pt-BR: for all that students read
# timezone: America/Sao_Paulo   # set yours before you set a deadline
assignments:
"""


class _AsWritten(VersionedResolver):
    """Numbers and dates stay text, so that `3.10` is written back as it was."""

    def add_version_implicit_resolver(
        self, version: Any, tag: Any, regexp: Any, first: Any
    ) -> None:
        if tag.endswith((":null", ":merge")):
            super().add_version_implicit_resolver(version, tag, regexp, first)


def shipped_settings(config: Path, assignment: str) -> dict[str, Any]:
    """One assignment's settings, less its deadline."""
    settings = _yaml().load(config.read_text("utf-8"))["assignments"][assignment]
    return {name: value for name, value in settings.items() if name != "deadline"}


def with_assignment(config: bytes, name: str, settings: dict[str, Any]) -> bytes:
    text, encoding = decode(config)
    yaml = _yaml()
    course = yaml.load(text.replace("\r\n", "\n"))
    assignments = course["assignments"] = course["assignments"] or CommentedMap()
    if assignments and not assignments.fa.flow_style():
        yaml.indent(mapping=assignments.lc.col - course.lc.col, sequence=4, offset=2)
    added = CommentedMap(settings)
    if not assignments.fa.flow_style() and (below := _take_comment_below(assignments)):
        last = list(added)[-1]
        added.ca.items[last] = [None, None, CommentToken(f"\n{below}", CommentMark(0)), None]
    assignments[name] = added
    written = io.StringIO()
    yaml.dump(course, written)
    return written.getvalue().replace("\n", "\r\n" if "\r\n" in text else "\n").encode(encoding)


def _take_comment_below(settings: CommentedMap) -> str:
    """The library keeps the lines that introduce the next setting with the value before them."""
    while isinstance(settings, CommentedMap) and settings:
        last = list(settings)[-1]
        token = settings.ca.items.get(last, [None] * 3)[2]
        settings = settings[last]
        if token and not (isinstance(settings, CommentedMap) and not settings.fa.flow_style()):
            beside, _, below = token.value.partition("\n")
            token.value = f"{beside}\n"
            return str(below)
    return ""


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _AsWritten, True, 4096
    return yaml
