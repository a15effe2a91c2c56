"""grader's own pytest, for a students' interpreter or an image that has none. It is pure Python."""

from functools import cache
from pathlib import Path

from grader.model.errors import UsageError


@cache
def pytest_files(python: tuple[int, int]) -> dict[str, bytes]:
    """By path. Raises UsageError if that version of Python cannot run it."""
    if python < (3, 11):  # older ones need more packages than grader's own Python has
        raise UsageError(
            f"This assignment needs pytest, and the students' Python {python[0]}.{python[1]} has "
            "none. Install it there with `python -m pip install pytest`, or in the Docker image."
        )
    from grader.sandbox.inside.packages import locate

    files = {}
    for top in (Path(path) for _, paths in locate(["pytest"]).values() for path in paths):
        for file in [top] if top.is_file() else top.rglob("*.py"):
            if file.suffix == ".py":
                files[file.relative_to(top.parent).as_posix()] = file.read_bytes()
    return files
