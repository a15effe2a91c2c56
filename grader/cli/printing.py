"""Paths and changes of grade, as the commands print them."""

import sys
from pathlib import Path

from grader.model.results import AssignmentGrades
from grader.report.text import changes_by_cause, changes_list

MAX_ROWS = 40  # that a terminal gets unasked


def near(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def print_changes(assessments: list[AssignmentGrades], *, to_stderr: bool = False) -> None:
    file = sys.stderr if to_stderr else sys.stdout
    for moves in (one.moves for one in assessments if one.moves):
        shown = changes_by_cause if file.isatty() and len(moves) > MAX_ROWS else changes_list
        print(f"\n{shown(moves)}", file=file)
