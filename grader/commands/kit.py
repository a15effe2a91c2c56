"""`grader kit`: the students' zip of open tests."""

from datetime import UTC, datetime
from pathlib import Path

from grader.commands.workspace import open_workspace
from grader.files import write_whole
from grader.kit.build import kit_zip, what_students_lack
from grader.locales import counted
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.options import DEFAULTS, Options
from grader.views.figures import moment


def kit(course: Course, assignment: str | None = None, options: Options = DEFAULTS) -> list[Path]:
    paths = []
    with open_workspace(course, options) as workspace:
        for name in course.select(assignment):
            loaded = workspace.verified(name)
            if not loaded.open_tests and not loaded.assignment.tests_of_student:
                raise UsageError(f"suites/{name}/open has no tests, so there is no kit to make.")
            if not loaded.assignment.is_open(datetime.now(UTC)):
                opens = moment(loaded.assignment.opens, course.timezone)
                workspace.warn(f"{name} opens on {opens}. Keep its kit to yourself until then.")
            packed = [f"{counted(len(loaded.open_tests), 'open test')}", *loaded.statements]
            packed += loaded.pictures
            for lacking in what_students_lack(loaded):
                workspace.warn(f"{name}: {lacking}")
            packed += [f"starter/{path}" for path in loaded.starter]
            packed += [f"given/{path}" for path in loaded.given]
            if loaded.rules.checker:
                packed.append(f"{loaded.rules.checker_name}, which students can read")
            workspace.warn(f"The kit of {name} holds the self-check, {', '.join(packed)}.")
            paths.append(course.reports / name / f"arqs-{name}.zip")
            write_whole(paths[-1], kit_zip(loaded, course.language, course.url))
    return paths
