"""`executa-testes` as an installed command: in a kit, an old SuSy package or a course."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from grader.kit.build import kit_of
from grader.kit.script.folder import Kit, Problem, has_tests, read_kit
from grader.kit.script.main import SelfCheck
from grader.languages.registry import is_source
from grader.model.errors import GraderError
from grader.sandbox.sources import launcher


def main() -> int:
    parser = ArgumentParser(prog="executa-testes", add_help=False, allow_abbrev=False)
    parser.add_argument("-a", "--assignment")
    parser.add_argument("--config", type=Path)
    known, rest = parser.parse_known_args()
    here = Path.cwd()
    beside = next((Path(word).resolve().parent for word in rest if is_source(word)), here)

    def load() -> Kit:
        for folder in [] if known.config else [here, beside]:
            if has_tests(folder):
                return read_kit(folder)
        return _from_course(known.config, known.assignment, beside)

    try:
        return SelfCheck("executa-testes", launcher()).main(rest, here, load)
    except GraderError as error:
        print(error, file=sys.stderr)
        return error.exit_status


def _from_course(config: Path | None, assignment: str | None, program_folder: Path) -> Kit:
    from grader.course.config import find_config, load_course
    from grader.course.suites import load_assignment

    try:
        config = config or find_config()
    except GraderError:
        raise Problem("no-tests", path=Path.cwd()) from None
    course = load_course(config)
    inside = program_folder.is_relative_to(course.root)
    parts = program_folder.relative_to(course.root).parts[1:2] if inside else ()
    implied = next((part for part in parts if part in course.assignments), course.default)
    loaded = load_assignment(
        course.root, course.assignments[course.select_one(assignment or implied)]
    )
    if not (loaded.open_tests or loaded.assignment.tests_of_student) or any(
        test.expected is None for test in loaded.open_tests
    ):
        raise GraderError(
            f"{loaded.assignment.id} lacks open tests or their outputs. Run `grader generate`."
        )
    return kit_of(loaded, course.language, course.url)
