"""The code in inside/ as text, which is how it reaches the students' interpreter."""

from functools import cache
from pathlib import Path

from grader.languages.registry import LANGUAGES

DRIVERS = ("call_driver", "pytest_driver", "rules_driver")
# In the order that they import one another.
FOR_COMPILING = (
    *(f"languages.{name}" for name in ("base", *LANGUAGES, "registry")),
    *("model.runs", "sandbox.orders", "sandbox.toolchain"),
)


def inside_module(name: str) -> tuple[str, str]:
    return module(f"sandbox.inside.{name}")


@cache
def module(name: str) -> tuple[str, str]:
    source = Path(__file__).parents[1] / f"{name.replace('.', '/')}.py"
    return f"grader.{name}", source.read_text("utf-8")


def launcher() -> list[tuple[str, str]]:
    """The modules that start a test in a process of its own, with the drivers."""
    return [inside_module(name) for name in (*DRIVERS, "refusals", "launch", "unconfined")]
