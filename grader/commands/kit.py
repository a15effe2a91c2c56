"""`grader kit`: the students' zip of open tests."""

from datetime import UTC, datetime
from pathlib import Path

from grader.authoring.expected_outputs import load_and_verify
from grader.files import write_whole
from grader.grading.workspace import DEFAULTS, Options, open_workspace, select_assignments
from grader.kit.build import kit_zip
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.report.text import moment


def kit(course: Course, assignment: str | None = None, options: Options = DEFAULTS) -> list[Path]:
    paths = []
    with open_workspace(course, options) as workspace:
        for name in select_assignments(course, assignment):
            loaded = load_and_verify(workspace, name)
            if not loaded.open_tests and not loaded.assignment.tests_of_student:
                raise UsageError(f"suites/{name}/open has no tests, so there is no kit to make.")
            if not loaded.assignment.is_open(datetime.now(UTC)):
                opens = moment(loaded.assignment.opens, course.timezone)
                workspace.warn(f"{name} opens on {opens}. Keep its kit to yourself until then.")
            packed = [f"{len(loaded.open_tests)} open test(s)", *loaded.statements]
            packed += [f"starter/{path}" for path in loaded.starter]
            packed += [f"given/{path}" for path in loaded.given]
            packed += [f"{loaded.rules.checker_name}, which students can read"] * bool(
                loaded.rules.checker
            )
            workspace.warn(f"The kit of {name} holds the self-check, {', '.join(packed)}.")
            paths.append(course.reports / name / f"arqs-{name}.zip")
            write_whole(paths[-1], kit_zip(loaded, course.language, course.url))
    return paths
