"""`grader generate`."""

from grader.grading.expected_outputs import accepted_outputs, answered_by_reference, save_outputs
from grader.grading.workspace import DEFAULTS, Options, open_workspace, select_assignments
from grader.model.course import Course
from grader.model.errors import UsageError


def generate(
    course: Course, assignment: str | None = None, options: Options = DEFAULTS
) -> dict[str, list[str]]:
    """Write every expected output. Returns, by assignment, the tests whose output changed."""
    changed = {}
    with open_workspace(course, options) as workspace:
        for loaded in map(workspace.load, select_assignments(course, assignment)):
            name = loaded.assignment.id
            if loaded.reference is None:
                if assignment or any(test.expected is None for test in loaded.tests):
                    raise UsageError(f"There is no reference/{name}/main.py to generate from.")
                workspace.warn(
                    f"{name} has no reference, so its expected outputs stay as they are."
                )
                continue
            fresh = answered_by_reference(workspace, loaded, loaded.tests)
            # An output that a checker still accepts stays, though the reference may vary.
            valid = accepted_outputs(workspace, loaded) if loaded.rules.checker else set()
            different = [
                new
                for old, new in zip(loaded.tests, fresh, strict=True)
                if old.expected != new.expected and old.label not in valid
            ]
            save_outputs(workspace, loaded, different)
            changed[name] = [test.label for test in different]
    return changed
