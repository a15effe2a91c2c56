"""The students' programs that pass everything, found without recording anything."""

from grader.grading.evaluate import try_tests
from grader.intake.batch import read_path
from grader.intake.submission import read_submission
from grader.intake.uploads import submission_limits
from grader.ledger.digests import test_digests
from grader.model.attempts import Submission, program_digest
from grader.model.course import Course, Files, LoadedAssignment
from grader.model.errors import UsageError
from grader.sandbox.contract import Sandbox
from grader.scoring.attempts import in_order_of_time
from grader.term.term import Term


def passing_programs(term: Term, sandbox: Sandbox, loaded: LoadedAssignment) -> dict[str, Files]:
    latest, verdicts = _latest_programs(term, loaded.assignment.id), {}
    programs = {program_digest(files): files for files in latest.values()}
    digests = test_digests(loaded).values()
    for program, known in term.ledger.verdicts.of(loaded.assignment.id, programs).items():
        if all(test in known for test in digests):
            verdicts[program] = {known[test].verdict for test in digests}
    untried = list(programs.keys() - verdicts.keys())
    tried = sandbox.map(
        lambda one: try_tests(sandbox, programs[one], loaded, loaded.tests), untried
    )
    for program, outcomes in zip(untried, tried, strict=True):
        verdicts[program] = {outcome.verdict for outcome in outcomes}
    return {who: one for who, one in latest.items() if verdicts[program_digest(one)] == {"passed"}}


def unrecorded(course: Course, name: str) -> list[tuple[str, Submission]]:
    """What submissions/ holds, with each sender's key."""
    limits = submission_limits(course, name)
    try:
        batches = read_path(course, course.root / "submissions", None, lambda _: None)
    except UsageError:
        batches = []  # there is no such folder, or its assignment is not plain
    raws = (raw for batch in batches if batch.assignment == name for raw in batch.submissions)
    return [(raw.sender.key, read_submission(raw, limits)) for raw in raws]


def _latest_programs(term: Term, name: str) -> dict[str, Files]:
    """Each student's: from the ledger, or else from submissions/."""
    latest = {key: one.files for key, one in unrecorded(term.course, name) if not one.problem}
    identities, ledger = term.identities(), term.ledger
    attempts = in_order_of_time([one for one in ledger.attempts(name) if not one.problem])
    recorded = {identities.of(one.sender): one.program for one in attempts}
    latest = {identities.current(student): files for student, files in latest.items()}
    return latest | {student: ledger.files(program) for student, program in recorded.items()}
