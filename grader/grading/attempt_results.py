"""Each of one student's attempts with its result, as far as that student may know it."""

import re
from typing import NamedTuple

from grader.grading.queries import held_until, results_in, verdicts_of
from grader.grading.workspace import Workspace
from grader.model.course import LoadedAssignment
from grader.model.results import NumberedAttempt, TestResult
from grader.scoring.attempts import AttemptHistory
from grader.scoring.grades import attempt_grade, met_error, work_of


class AttemptResult(NamedTuple):
    numbered: NumberedAttempt
    # graded, queued, grader-error, superseded if it was never run on these tests, or why refused
    status: str
    results: tuple[TestResult, ...] = ()  # all of them: not for the student
    tests: tuple[tuple[str, str, str], ...] = ()  # suite, name and verdict
    grade: float | None = None

    @property
    def passed(self) -> int:
        return sum(verdict == "passed" for _, _, verdict in self.tests)


def attempt_results(
    workspace: Workspace, loaded: LoadedAssignment, student: str, history: AttemptHistory
) -> list[AttemptResult]:
    name, ledger = loaded.assignment.id, workspace.ledger
    records = ledger.grades_of(name, workspace.identities().keys_of(student))
    recorded = {one.attempt: one for one in records if one.tests}
    seen = max((one.last_attempt or 0 for one in records), default=0)
    newest = max((one.attempt.id for one in history.attempts if one.state == "eligible"), default=0)
    held, found = held_until(workspace, name), []
    for one, results in zip(
        history.attempts, verdicts_of(workspace, loaded, history.attempts), strict=True
    ):
        record = recorded.get(one.attempt.id)
        if one.state != "eligible":
            found.append(AttemptResult(one, one.state))
        elif one.attempt.id > seen and not record and (not results or one.attempt.id == newest):
            found.append(AttemptResult(one, "queued"))  # the newest comes together with the grade
        elif not results and not record:
            found.append(AttemptResult(one, "superseded"))
        elif met_error(results := results or results_in(workspace, name, one, record)):
            found.append(AttemptResult(one, "grader-error"))
        else:
            labels = {test.label for test in results} == {test.label for test in loaded.checks}
            grade = (
                attempt_grade(loaded.assignment, history, work_of(loaded, one, results))
                if labels and not held
                else None
            )
            found.append(
                AttemptResult(one, "graded", results, _for_student(results, bool(held)), grade)
            )
    return found


def _for_student(results: tuple[TestResult, ...], held: bool) -> tuple[tuple[str, str, str], ...]:
    """A closed test's name could tell what it tests, unless it is an open one's renumbered."""
    opened = [(one.suite, one.name, one.verdict) for one in results if one.suite == "open"]
    series = {re.sub(r"\d+$", "#", name) for _, name, _ in opened}
    closed = [
        (
            one.suite,
            one.name if re.sub(r"\d{1,3}$", "#", one.name) in series else str(at),
            one.verdict,
        )
        for at, one in enumerate((one for one in results if one.suite == "closed"), 1)
    ]
    return (*opened, *(() if held else closed))
