"""Change config.yaml, keeping its comments, quotes and indentation."""

import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml as plain_yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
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
    return with_settings(config, ["assignments"], {name: settings})


def with_settings(config: bytes, place: Sequence[str], settings: Mapping[str, Any]) -> bytes:
    """Give these values to the settings under that path of names. None removes one."""
    text, encoding = decode(config)
    yaml = _yaml()
    course = mapping = yaml.load(text.replace("\r\n", "\n"))
    assignments = course["assignments"]
    if assignments and not assignments.fa.flow_style():
        yaml.indent(mapping=assignments.lc.col - course.lc.col, sequence=4, offset=2)
    for name in place:
        if not mapping.get(name):
            _set(mapping, name, CommentedMap())
        mapping = mapping[name]
    for name, value in settings.items():
        _set(mapping, name, value)
    written = io.StringIO()
    yaml.dump(course, written)
    lost = "".join(f"{comment}\n" for comment in _comments_lost(text, written.getvalue()))
    new_text = (written.getvalue() + lost).replace("\n", "\r\n" if "\r\n" in text else "\n")
    is_kept = new_text.encode(encoding, "replace").decode(encoding) == new_text
    return new_text.encode(encoding if is_kept else "utf-8")


def _set(mapping: CommentedMap, name: str, value: Any) -> None:
    """What introduces the next setting stays below whatever now comes before that."""
    if value is None and name not in mapping:
        return
    names = list(mapping)
    is_a_block = not mapping.fa.flow_style()
    below = ""
    if is_a_block and names:
        below = _take_comment_below(mapping, name if name in mapping else names[-1])
    place = names.index(name) if name in mapping else len(names)
    if value is None:
        del mapping[name]
        place -= 1
    elif isinstance(value, dict) and value and isinstance(mapping.get(name), CommentedMap):
        for inner in {**value, **mapping[name]}:
            _set(mapping[name], inner, value.get(inner))
    else:
        mapping[name] = _commented(value)
    if below and place >= 0:
        _put_comment_below(mapping, list(mapping)[place], below)


def _commented(value: Any) -> Any:
    if isinstance(value, dict) and not isinstance(value, CommentedMap):
        return CommentedMap({name: _commented(one) for name, one in value.items()})
    return value


def _last_line(mapping: CommentedMap, name: str) -> tuple[CommentedMap, str]:
    """Return the innermost setting with which this one ends, and the mapping that holds it."""
    while isinstance(value := mapping[name], CommentedMap) and value and not value.fa.flow_style():
        mapping, name = value, list(value)[-1]
    return mapping, name


def _put_comment_below(mapping: CommentedMap, name: str, below: str) -> None:
    mapping, name = _last_line(mapping, name)
    places = mapping.ca.items.setdefault(name, [None] * 4)
    if isinstance(mapping[name], list) and not isinstance(mapping[name], CommentedSeq):
        mapping[name] = CommentedSeq(mapping[name])
        mapping[name].fa.set_flow_style()
    places[2] = places[2] or CommentToken("\n", CommentMark(0))
    places[2].value += below


def _comments_lost(before: str, after: str) -> list[str]:
    """Return those that went with a setting that was removed."""
    return [comment for comment in _comments(before) if comment not in after]


def _comments(text: str) -> list[str]:
    values = [x for x in plain_yaml.scan(text) if isinstance(x, plain_yaml.ScalarToken)]
    starts = [0, *(value.end_mark.index for value in values)]
    ends = [*(value.start_mark.index for value in values), len(text)]
    between = (text[start:end] for start, end in zip(starts, ends, strict=True))
    return [comment.rstrip() for part in between for comment in re.findall("#.*", part)]


def _take_comment_below(mapping: CommentedMap, name: str) -> str:
    """The library keeps the lines that introduce the next setting with the value before them."""
    mapping, name = _last_line(mapping, name)
    if not (token := mapping.ca.items.get(name, [None] * 3)[2]):
        return ""
    beside, _, below = token.value.partition("\n")
    token.value = f"{beside}\n"
    if not beside:
        mapping.ca.items[name][2] = None
    return str(below)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _AsWritten, True, 4096
    return yaml
