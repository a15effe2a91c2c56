"""The students' programs that pass everything, found without recording anything."""

from grader.grading.evaluate import run_tests
from grader.grading.import_submissions import policy_of
from grader.grading.workspace import LEDGER, Workspace
from grader.intake.batch import read_path
from grader.intake.submission import read_submission
from grader.model.attempts import digest
from grader.model.course import Files, LoadedAssignment
from grader.model.errors import UsageError
from grader.scoring.attempts import in_order


def passing_programs(workspace: Workspace, loaded: LoadedAssignment) -> dict[str, Files]:
    """Each student's latest program: from the ledger, or else from submissions/."""
    course, name = workspace.course, loaded.assignment.id
    latest: dict[str, Files] = {}
    try:
        batches = read_path(course, course.root / "submissions", None, lambda _: None)
    except UsageError:
        batches = []  # there is no such folder, or its assignment is not plain
    for raw in (raw for one in batches if one.assignment == name for raw in one.submissions):
        if not (submission := read_submission(raw, policy_of(loaded))).problem:
            latest[submission.sender.key] = submission.files
    if (course.root / LEDGER).exists():
        identities = workspace.identities()
        latest = {identities.current(student): files for student, files in latest.items()}
        attempts = [
            one for one in workspace.ledger.attempts() if one.assignment == name and not one.problem
        ]
        recorded = {identities.of(one.sender): one.program for one in in_order(attempts)}
        latest |= {
            student: workspace.ledger.files(program) for student, program in recorded.items()
        }
    by_digest = {digest(files, "", ""): files for files in latest.values()}
    results = run_tests(workspace, loaded, list(by_digest), by_digest.__getitem__, "students")
    return {
        student: files
        for student, files in latest.items()
        if all(test.verdict == "passed" for test in results[digest(files, "", "")])
    }
