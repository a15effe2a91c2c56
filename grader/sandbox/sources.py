"""The code in inside/ as text, which is how it reaches the students' interpreter."""

from functools import cache
from pathlib import Path

DRIVERS = ("call_driver", "pytest_driver", "rules_driver")


@cache
def inside_module(name: str) -> tuple[str, str]:
    source = Path(__file__).with_name("inside") / f"{name}.py"
    return f"grader.sandbox.inside.{name}", source.read_text("utf-8")


def launcher() -> list[tuple[str, str]]:
    """The modules that start a test in a process of its own, with the drivers."""
    return [inside_module(name) for name in (*DRIVERS, "refusals", "launch", "unconfined")]
