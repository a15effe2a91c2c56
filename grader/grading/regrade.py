"""Grade one assignment from the ledger, and record the grades that changed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.identity import Identities
from grader.grading.evaluate import fingerprints, run_tests
from grader.grading.workspace import Workspace
from grader.model.attempts import Event, digest
from grader.model.course import Assignment, LoadedAssignment, Student
from grader.model.results import GradeChange, GradeRecord, Integrity, StudentGrade
from grader.model.runs import natural
from grader.scoring.attempts import place
from grader.scoring.changes import cause_of
from grader.scoring.grades import score


class AssignmentGrades(NamedTuple):
    task: LoadedAssignment
    sandbox: str
    results: list[StudentGrade]
    moves: list[GradeChange]


def assess(workspace: Workspace, loaded: LoadedAssignment) -> AssignmentGrades:
    course, ledger, assignment = workspace.course, workspace.ledger, loaded.assignment
    identities = workspace.identities()
    attempts = defaultdict(list)
    for attempt in ledger.attempts():
        if attempt.assignment == assignment.id:
            attempts[identities.of(attempt.sender)].append(attempt)
    decisions = decisions_by_student(ledger.entries(), identities)
    decided = [student for name, student in decisions if name == assignment.id]
    # Until someone has handed it in, nobody is missing from an assignment.
    students = {*attempts, *decided, *course.roster} if attempts else set()
    excused = ledger.excused()
    histories = {
        student: place(
            assignment,
            course.timezone,
            attempts[student],
            decisions[assignment.id, student],
            excused,
        )
        for student in sorted(students, key=natural)
    }
    programs = [one.attempt.program for each in histories.values() for one in each.to_grade]
    verdicts = run_tests(workspace, loaded, programs, ledger.files, "grading")
    results = [
        score(
            assignment,
            student,
            history,
            decisions[assignment.id, student],
            verdicts,
            len(loaded.tests),
        )
        for student, history in histories.items()
    ]
    moves = _record_marks(workspace, loaded, results, identities)
    levels: Mapping[str, Integrity] = {}
    if workspace.options.integrity:
        from grader.grading.hardcoding import examine

        counted = {one.counted.attempt.program: one.tests for one in results if one.counted}
        levels = examine(workspace, loaded, counted)
    for at, result in enumerate(results):
        person = course.roster.get(result.student) or Student(
            "", identities.names.get(result.student, "")
        )
        program = result.counted.attempt.program if result.counted else ""
        results[at] = replace(
            result,
            integrity=levels.get(program, result.integrity),
            name=person.name,
            section=person.section,
            unmatched=identities.is_unmatched(result.student),
        )
    return AssignmentGrades(loaded, workspace.sandbox(loaded).name, results, moves)


def decisions_by_student(
    entries: Sequence[Event], identities: Identities
) -> dict[tuple[str, str], list[Event]]:
    """By (assignment, student). Anyone may be looked up."""
    decisions = defaultdict(list)
    for entry in entries:
        if entry.kind in ("fraud", "clear", "adjust"):
            decisions[entry.assignment, identities.current(entry.sender or entry.student)].append(
                entry
            )
    return decisions


def by_present_id(marks: Iterable[GradeRecord], identities: Identities) -> dict[str, GradeRecord]:
    return {identities.current(mark.student): mark for mark in marks if mark.status != "withdrawn"}


def settings_digest(assignment: Assignment) -> str:
    """Of the settings that a grade depends on. Its title and weight are not among them."""
    return digest(replace(assignment, title="", weight=0))


def _record_marks(
    workspace: Workspace,
    loaded: LoadedAssignment,
    results: Sequence[StudentGrade],
    identities: Identities,
) -> list[GradeChange]:
    assignment, now = loaded.assignment, datetime.now(UTC)
    prints = {label: value[:8] for label, value in fingerprints(loaded).items()}
    python, settings = digest(workspace.sandbox(loaded).python)[:8], settings_digest(assignment)
    recorded = {mark.student: mark for mark in workspace.ledger.latest_marks(assignment.id)}
    earlier = by_present_id(recorded.values(), identities)
    marks, moves = [], []
    for result in results:
        mark = GradeRecord(
            assignment.id,
            result.student,
            result.status,
            result.counted.attempt.id if result.counted else None,
            result.earned,
            assignment.max_grade,
            {
                label: (prints[label], test.verdict)
                for label, test in zip(prints, result.tests, strict=False)
            },
            python,
            settings,
            tuple(entry.id for entry in result.decisions),
        )
        before = earlier.get(result.student)
        last = recorded.pop(result.student, None)
        if last is None or replace(last, at=None, cause="") != mark:
            cause = cause_of(before, mark) if before else "first graded"
            marks.append(replace(mark, at=now, cause=cause))
            if before and before.earned != mark.earned:
                moves.append(
                    GradeChange(assignment.id, result.student, before.earned, mark.earned, cause)
                )
    # These have left the table: their import was undone, or the roster now knows them by an id.
    marks += [
        replace(mark, status="withdrawn", earned=None, tests={}, at=now, cause="no attempt stands")
        for mark in recorded.values()
        if mark.status != "withdrawn"
    ]
    if marks:
        with workspace.ledger.writing():
            workspace.ledger.add_marks(marks)
    return moves
