"""`grader copies`: find copying between students. It runs no program and changes no grade."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from grader.grading.workspace import DEFAULTS, Options, open_workspace, select_assignments
from grader.model.attempts import program_digest
from grader.model.copying import Copies, Pair, Version
from grader.model.course import Course, Files
from grader.model.errors import UsageError


def copies(
    course: Course,
    assignment: str | None = None,
    against: Sequence[Path] = (),
    options: Options = DEFAULTS,
) -> list[Copies]:
    """For each assignment that has programs. `against` holds earlier terms, or other solutions."""
    from grader.copying.search import compare_and_report

    with open_workspace(course, options) as workspace:
        if found := compare_and_report(workspace, select_assignments(course, assignment), against):
            return found
    raise UsageError("There is nothing to compare yet. Record a class with `grader run PATH`.")


def compare_programs(
    programs: Mapping[str, Files],
    *,
    starter: Files | None = None,
    reference: Files | None = None,
    every_pair: bool = False,
) -> list[Pair]:
    """With no course: `programs` is by student. Only `every_pair` lists all the clear pairs."""
    from grader.copying.compare import compare
    from grader.copying.work import Known, Work

    works = [Work((who,), [(Version(program_digest(x)), x)]) for who, x in programs.items()]
    known = Known([starter or {}], [reference or {}])
    return compare("", works, known, every_pair=every_pair).pairs
