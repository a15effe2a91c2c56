"""Tell whose notebooks these are."""

from grader.languages.notebooks import cells_of, is_notebook
from grader.model.course import Files
from grader.model.errors import UsageError
from grader.moving import nbgrader, otter
from grader.moving.moved import Moved


def move(files: Files) -> Moved:
    names = [name for name in sorted(files) if is_notebook(name) and "/" not in name]
    notebooks = {name: cells_of(name, files[name]) or [] for name in names}
    if marked := {x: cells for x, cells in notebooks.items() if any(map(nbgrader.marks_of, cells))}:
        return nbgrader.move(marked, files)
    found = [otter.move_notebook(name, cells, files) for name, cells in notebooks.items() if cells]
    moved = list(filter(None, found))
    if moved[1:]:
        raise UsageError(f"There are several assignments here. Give one, such as {names[0]}.")
    if not moved:
        raise UsageError(
            f"{names[0]} is not a notebook with nbgrader's or Otter's tests. To write your own "
            "tests, give it with --reference. Nothing was written."
        )
    return moved[0]
