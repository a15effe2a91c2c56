"""`grader copies`: find copying between students. It runs no program and changes no grade."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from grader.commands.workspace import open_workspace
from grader.copying.kept import KEPT
from grader.files import write_whole
from grader.model.attempts import program_digest
from grader.model.copying import Copies, Pair, Version
from grader.model.course import Course, Files
from grader.model.errors import UsageError
from grader.model.options import DEFAULTS, Options
from grader.report.copies import copies_json
from grader.report.copy_pages import write_copy_pages
from grader.term.term import Term


def copies(
    course: Course,
    assignment: str | None = None,
    against: Sequence[Path] = (),
    options: Options = DEFAULTS,
) -> list[Copies]:
    """Compare each assignment that has programs. `against` holds other terms or solutions."""
    from grader.copying.search import find_copies

    @contextmanager
    def open_other(other: Course) -> Iterator[Term]:
        with open_workspace(other, options._replace(dry_run=True)) as theirs:
            yield theirs.term

    with open_workspace(course, options) as workspace:
        term, names = workspace.term_if_any, course.select(assignment)
        compared = [find_copies(term, workspace.load(name), open_other, against) for name in names]
        found = [comparison for comparison in compared if comparison.students]
        if not found:
            raise UsageError(
                "There is nothing to compare yet. Record a class with `grader run PATH`."
            )
        if not options.dry_run:
            for comparison in found:
                folder = course.reports / comparison.assignment
                write_whole(folder / KEPT, msgspec.msgpack.encode(comparison))
                write_whole(folder / "copies.json", copies_json([comparison]))
            write_copy_pages(term, list(course.assignments))  # a pair may now recur
    return found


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
