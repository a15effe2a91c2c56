"""Read a YAML file of settings against a table of types, naming the place of each mistake."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
import yaml

from grader.files import decode
from grader.model.errors import UsageError

Reader = Callable[["Setting"], Any]
MAX_VALUES, MAX_PATH = 100_000, 400


class Setting(NamedTuple):
    """A place in a file. Scalars stay text until a reader types them: `012` is not octal."""

    file: str
    path: str
    node: yaml.Node | None

    def error(self, problem: str) -> UsageError:
        line = f" (line {self.node.start_mark.line + 1})" if self.node else ""
        return UsageError(f"{self.file}{line}: {self.path or 'the file'} {problem}")

    @property
    def empty(self) -> bool:
        return self.node is None or self.node.tag.endswith(":null")

    def items(self) -> Iterator[tuple[str, Setting]]:
        if self.empty:
            return
        if not isinstance(self.node, yaml.MappingNode):
            raise self.error("must hold settings, each written as `name: value`.")
        seen = set()
        for key, _ in self.node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self.error("has a key that is not a name.")
            if key.value in seen:
                raise self._child(key.value, key).error("is given twice. Keep one.")
            seen.add(key.value)
        merged = yaml.MappingNode(self.node.tag, list(self.node.value), self.node.start_mark)
        yaml.SafeLoader("").flatten_mapping(merged)
        for name, node in {key.value: node for key, node in merged.value}.items():
            yield name, self._child(name, node)

    def read(self, readers: Mapping[str, Reader]) -> dict[str, Any]:
        values = {}
        for name, setting in self.items():
            if name not in readers:
                from difflib import get_close_matches

                close = get_close_matches(name.lower(), readers, 1)
                advice = f"Did you mean {close[0]}?" if close else f"Use: {', '.join(readers)}."
                raise setting.error(f"is not a setting. {advice}")
            if not setting.empty:
                values[name] = readers[name](setting)
        return values

    def as_written(self) -> Any:
        """Return it as dicts, lists and text. Aliases cannot make it larger than MAX_VALUES."""
        values = count()

        def plain(setting: Setting) -> Any:
            if next(values) > MAX_VALUES or len(setting.path) > MAX_PATH:
                raise self.error("is too large.")
            if isinstance(setting.node, yaml.MappingNode):
                return {name: plain(one) for name, one in setting.items() if not one.empty}
            if isinstance(setting.node, yaml.SequenceNode):
                return [
                    plain(setting._child(str(at), x)) for at, x in enumerate(setting.node.value)
                ]
            return None if setting.empty or not setting.node else setting.node.value

        return plain(self)

    def _child(self, name: str, node: yaml.Node) -> Setting:
        return Setting(self.file, f"{self.path}.{name}".lstrip("."), node)


def load(path: Path, shown_as: str) -> Setting:
    try:
        return Setting(shown_as, "", yaml.compose(decode(path.read_bytes())[0], yaml.SafeLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = "Indent with spaces, and quote text that holds a colon."
        raise UsageError(f"{shown_as} (line {line}): {error.problem}. {advice}") from error
    except (yaml.YAMLError, UnicodeError, RecursionError) as error:
        raise UsageError(f"{shown_as}: {error}") from error


def scalar(kind: Any, wanted: str, tidy: Callable[[str], str] = str.strip) -> Reader:
    def read(setting: Setting) -> Any:
        if not isinstance(setting.node, yaml.ScalarNode):
            raise setting.error(f"must be {wanted}.")
        try:
            return msgspec.convert(tidy(setting.node.value), kind, strict=False)
        except msgspec.ValidationError:
            raise setting.error(f"must be {wanted}, not {setting.node.value!r}.") from None

    return read


def choice(*options: str) -> Reader:
    spellings = {option.lower(): option for option in options}
    kind: Any = Literal
    return scalar(
        kind[options],
        " or ".join(options),
        lambda text: spellings.get(text.strip().lower().replace("_", "-"), text),
    )


def number(least: float, most: float, unit: str = "") -> Reader:
    def tidy(text: str) -> str:
        text = text.strip().removesuffix(unit).strip()
        # 0,5 can only be a half, while 1,000 could be one or a thousand.
        text = text if len(text.rpartition(",")[2]) == 3 else text.replace(",", ".")
        return "0" + text if text.startswith(".") else text

    kind = Annotated[float, msgspec.Meta(ge=least, le=most)]
    return scalar(kind, f"a number from {least:g} to {most:g}", tidy)


def whole(least: int, most: int) -> Reader:
    kind = Annotated[int, msgspec.Meta(ge=least, le=most)]
    return scalar(kind, f"a whole number from {least} to {most}")


text = scalar(str, "text")


boolean = scalar(
    bool,
    "true or false",
    lambda text: {"yes": "true", "no": "false"}.get(text.strip().lower(), text.strip().lower()),
)


def each(read: Reader, *, split: bool) -> Reader:
    """A list, or one value. With `split`, commas make a list of that too."""

    def read_all(setting: Setting) -> tuple[Any, ...]:
        node = setting.node
        nodes: list[Any]
        if isinstance(node, yaml.ScalarNode) and split:
            words = [word for word in node.value.split(",") if word.strip()]
            nodes = [yaml.ScalarNode(node.tag, word, node.start_mark) for word in words]
        else:
            nodes = node.value if isinstance(node, yaml.SequenceNode) else [node]
        return tuple(read(setting._replace(node=one)) for one in nodes)

    return read_all


def names(setting: Setting) -> tuple[str, ...]:
    return tuple(" ".join(each(text, split=True)(setting)).split())
