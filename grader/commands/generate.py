"""`grader generate`."""

from grader.authoring.expected_outputs import accepted_outputs, answered_by_reference, save_outputs
from grader.commands.workspace import open_workspace
from grader.kinds.registry import by_file, of_the_program
from grader.model.course import Course
from grader.model.errors import UsageError
from grader.model.options import DEFAULTS, Options


def generate(
    course: Course, assignment: str | None = None, options: Options = DEFAULTS
) -> dict[str, list[str]]:
    """Write every expected output. Returns, by assignment, the tests whose output changed."""
    changed = {}
    with open_workspace(course, options) as workspace:
        for loaded in map(workspace.load, course.select(assignment)):
            name = loaded.assignment.id
            tests = by_file(of_the_program(loaded.tests))
            if loaded.reference is None:
                tests = [test for test in tests if test.expected is None]
                if not tests and assignment:
                    main = loaded.assignment.main
                    raise UsageError(f"There is no reference/{name}/{main} to generate from.")
                if not tests:
                    workspace.warn(
                        f"{name} has no reference, so its expected outputs stay as they are."
                    )
                    continue
            fresh = answered_by_reference(workspace.runner, loaded, tests)
            # An output that is still accepted stays, though the reference may vary.
            may_vary = loaded.reference and (loaded.rules.checker or any(t.match for t in tests))
            valid = accepted_outputs(workspace.runner, loaded) if may_vary else set()
            different = [
                new
                for old, new in zip(tests, fresh, strict=True)
                if (old.expected, old.outputs) != (new.expected, new.outputs)
                and not (old.label in valid and (loaded.rules.checker or old.match))
            ]
            save_outputs(workspace.runner, loaded, different)
            changed[name] = [test.label for test in different]
    return changed
