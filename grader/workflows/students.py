"""The students' programs that pass everything, found without recording anything."""

from grader.intake.delivery import read_path
from grader.intake.program import unwrap
from grader.model.attempts import digest
from grader.model.course import Files, Task
from grader.model.errors import UsageError
from grader.scoring.attempts import in_order
from grader.workflows.desk import LEDGER, Desk
from grader.workflows.record import policy_of
from grader.workflows.testing import run_tests


def passing_programs(desk: Desk, task: Task) -> dict[str, Files]:
    """Each student's latest program: from the ledger, or else from submissions/."""
    course, name = desk.course, task.assignment.id
    latest: dict[str, Files] = {}
    try:
        deliveries = read_path(course, course.root / "submissions", None, lambda _: None)
    except UsageError:
        deliveries = []  # there is no such folder, or its assignment is not plain
    for parcel in (
        parcel for one in deliveries if one.assignment == name for parcel in one.parcels
    ):
        if not (upload := unwrap(parcel, policy_of(task))).problem:
            latest[upload.sender.key] = upload.files
    if (course.root / LEDGER).exists():
        identities = desk.identities()
        latest = {identities.current(student): files for student, files in latest.items()}
        attempts = [
            one for one in desk.ledger.attempts() if one.assignment == name and not one.problem
        ]
        recorded = {identities.of(one.sender): one.program for one in in_order(attempts)}
        latest |= {student: desk.ledger.files(program) for student, program in recorded.items()}
    by_digest = {digest(files, "", ""): files for files in latest.values()}
    results = run_tests(desk, task, list(by_digest), by_digest.__getitem__, "students")
    return {
        student: files
        for student, files in latest.items()
        if all(test.verdict == "passed" for test in results[digest(files, "", "")])
    }
